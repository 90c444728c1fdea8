package cli

import (
	"os"
	"os/exec"
	"runtime"
)

// openBrowser shows a page in the default browser. Without a desktop it does nothing.
func openBrowser(url string) error {
	var cmd *exec.Cmd
	switch {
	case runtime.GOOS == "darwin":
		cmd = exec.Command("open", url)
	case runtime.GOOS == "windows":
		cmd = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	case os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "":
		cmd = exec.Command("xdg-open", url)
	default:
		return nil
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	// xdg-open may live as long as the browser does.
	go func() { _ = cmd.Wait() }()
	return nil
}
