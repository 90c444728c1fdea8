//go:build crossbrowser && unix

package crossbrowser

import (
	"net"
	"os/exec"
	"sync"
	"syscall"
	"testing"
	"time"
)

// patience bounds every wait. It is long because a wait that succeeds ends at once.
const patience = 90 * time.Second

func poll(done func() bool) bool {
	for deadline := time.Now().Add(patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// freePort returns a port of the loopback interface that nothing listens on.
func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return port
}

// startServer runs a program and waits until it listens on a loopback port.
// The program and its children are killed by stop, or when the test ends.
func startServer(t *testing.T, cmd *exec.Cmd, port string) (stop func()) {
	t.Helper()
	cmd.Stderr = t.Output()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.WaitDelay = time.Second // a daemon that it started may hold its output open
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v; docs/contributing.md says what to install", err)
	}
	stop = sync.OnceFunc(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait() // it reports the kill
	})
	t.Cleanup(stop)

	listening := poll(func() bool {
		conn, err := net.Dial("tcp", "127.0.0.1:"+port)
		return err == nil && conn.Close() == nil
	})
	if !listening {
		t.Fatalf("%s does not listen on port %s", cmd.Path, port)
	}
	return stop
}
