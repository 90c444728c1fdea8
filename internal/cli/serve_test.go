package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"regexp"
	"testing"
)

func TestServePrintsItsAddressAndStopsCleanly(t *testing.T) {
	isolateCache(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- Run(ctx, []string{"serve", "--addr", "127.0.0.1:0"}, Env{Stdout: stdout, Stderr: t.Output(), Sources: tinyModule("")})
	}()

	line, _ := bufio.NewReader(printed).ReadString('\n')
	printed.Close()
	url := regexp.MustCompile(`http://127\.0\.0\.1:[1-9]\d*/`).FindString(line)
	if url == "" {
		t.Fatalf("printed %q, want an address", line)
	}
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("GET %s: %s", url, response.Status)
	}

	stop()
	if got := <-status; got != exitDone {
		t.Errorf("exit status %d, want %d", got, exitDone)
	}
}

func TestServeExplainsABusyPort(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	addr := busy.Addr().String()
	run(t, nil, "serve", "--addr", addr).want(t, exitFailed, addr+" is already in use")
}

func TestPageURLIsOneABrowserCanOpen(t *testing.T) {
	for ip, want := range map[string]string{"::1": "http://[::1]:80/", "::": "http://localhost:80/", "0.0.0.0": "http://localhost:80/"} {
		if got := pageURL(&net.TCPAddr{IP: net.ParseIP(ip), Port: 80}); got != want {
			t.Errorf("listening on %s: got %s, want %s", ip, got, want)
		}
	}
}
