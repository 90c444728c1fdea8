//go:build crossbrowser && unix

package crossbrowser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"testing"
)

type object = map[string]any

// A session is a browser with an empty profile, driven by the W3C WebDriver protocol.
type session struct {
	t   *testing.T
	url string
}

func newSession(t *testing.T, driver string, capabilities object) *session {
	t.Helper()
	port := freePort(t)
	cmd := exec.Command(driver, "--host=127.0.0.1", "--port="+port)
	home := t.TempDir()
	cmd.Env = append(cmd.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "LANG=C.UTF-8")
	startServer(t, cmd, port)

	s := &session{t, "http://127.0.0.1:" + port + "/session"}
	var created struct {
		SessionID    string
		Capabilities struct{ BrowserName, BrowserVersion string }
	}
	s.post("", object{"capabilities": object{"alwaysMatch": capabilities}}, &created)
	s.url += "/" + created.SessionID
	t.Log(created.Capabilities.BrowserName, created.Capabilities.BrowserVersion)
	t.Cleanup(func() {
		if err := s.send(http.MethodDelete, "", nil, nil); err != nil {
			t.Log("closing the browser:", err)
		}
	})
	return s
}

// send makes a request of the driver, and decodes the answer's value into result, unless that is nil.
func (s *session) send(method, path string, body object, result any) error {
	var encoded bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&encoded).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, s.url+path, &encoded)
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Close = true
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()

	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&answer); {
	case err != nil:
		return fmt.Errorf("%s %s: %w", method, path, err)
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s %s: %s", method, path, answer.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (s *session) post(path string, body object, result any) {
	s.t.Helper()
	if err := s.send(http.MethodPost, path, body, result); err != nil {
		s.t.Fatal(err)
	}
}

// eval returns the value of a JavaScript expression in the page.
func eval[T any](s *session, expression string) (value T) {
	s.t.Helper()
	s.post("/execute/sync", script(expression), &value)
	return value
}

func script(expression string) object {
	return object{"script": "return " + expression, "args": []any{}}
}

func (s *session) open(url string) {
	s.t.Helper()
	s.post("/url", object{"url": url}, nil)
}

// reload returns once the old page has gone. The driver's own refresh is a
// forced one in Firefox, which goes round the service worker.
func (s *session) reload() {
	s.t.Helper()
	eval[any](s, `void (document.oldPage = true, setTimeout(() => location.reload()))`)
	s.waitFor(`!document.oldPage`)
}

// waitFor tries again after an error, since a script fails if its page is replaced.
func (s *session) waitFor(condition string) {
	s.t.Helper()
	var err error
	if !poll(func() (holds bool) {
		err = s.send(http.MethodPost, "/execute/sync", script("Boolean("+condition+")"), &holds)
		return holds
	}) {
		s.t.Fatalf("waited in vain for %s; the last error was %v", condition, err)
	}
}

// The mouse's buttons.
const (
	left  = 0
	right = 2
)

// click moves the mouse to the element that an expression gives, and clicks there.
func (s *session) click(button int, element string) {
	s.t.Helper()
	s.waitFor(element)
	s.perform(object{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "origin": eval[object](s, element), "x": 0, "y": 0},
		{"type": "pause", "duration": 400}, // or it could be the second half of a double click
		{"type": "pointerDown", "button": button},
		{"type": "pointerUp", "button": button},
	}})
}

func (s *session) press(key string) {
	s.t.Helper()
	s.perform(object{"type": "key", "id": "keyboard", "actions": []object{
		{"type": "keyDown", "value": key},
		{"type": "keyUp", "value": key},
	}})
}

func (s *session) perform(source object) {
	s.t.Helper()
	s.post("/actions", object{"actions": []object{source}}, nil)
}

// screenshot returns a PNG of the window.
func (s *session) screenshot() (png []byte, err error) {
	// WebKit would give the last frame that it drew, however old.
	twoFrames := script(`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))`)
	if err := s.send(http.MethodPost, "/execute/sync", twoFrames, nil); err != nil {
		return nil, err
	}
	err = s.send(http.MethodGet, "/screenshot", nil, &png)
	return png, err
}
