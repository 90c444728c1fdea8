package web

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// get takes headers as pairs of name and value.
func get(site *Site, target string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, target, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	site.Handler().ServeHTTP(response, request)
	return response
}

func TestHandlerSetsTypesAndCaching(t *testing.T) {
	const forever = "public, max-age=31536000, immutable"
	site := newTestSite(t, "wasm")
	for _, test := range []struct{ name, contentType, caching string }{
		{"?from=a-friend", "text/html", "no-cache"},
		{shellName, "text/html", "no-cache"},
		{workerName, "text/javascript", "no-cache"},
		{manifestName, "application/manifest+json", "no-cache"},
		{site.find("app.wasm").Name, "application/wasm", forever},
		{site.find("style.css").Name, "text/css", forever},
		{site.find("icon-192.png").Name, "image/png", forever},
	} {
		response := get(site, "/"+test.name)
		contentType, caching := response.Header().Get("Content-Type"), response.Header().Get("Cache-Control")
		if response.Code != http.StatusOK || !strings.HasPrefix(contentType, test.contentType) || caching != test.caching {
			t.Errorf("/%s: got %d, %s, %s; want 200, %s, %s", test.name, response.Code, contentType, caching, test.contentType, test.caching)
		}
	}
	if code := get(site, "/app.000000000000.wasm").Code; code != http.StatusNotFound {
		t.Errorf("a file of another build: got %d, want 404", code)
	}
}

func TestHandlerCompressesOnRequest(t *testing.T) {
	site := newTestSite(t, "wasm")
	for accepted, want := range map[string]bool{"": false, "br": false, "gzip; q=0": false, "br, gzip": true, "gzip;q=0.5": true} {
		response := get(site, "/"+site.find("app.wasm").Name, "Accept-Encoding", accepted)
		if got := response.Header().Get("Content-Encoding") == "gzip"; got != want {
			t.Fatalf("Accept-Encoding %q: compressed is %t, want %t", accepted, got, want)
		}
		var body io.Reader = response.Body
		if want {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatal(err)
			}
		}
		if data, err := io.ReadAll(body); err != nil || string(data) != "wasm" {
			t.Errorf("Accept-Encoding %q: got %q, %v", accepted, data, err)
		}
	}
}

func TestHandlerRevalidatesTheShell(t *testing.T) {
	site := newTestSite(t, "one")
	tag := get(site, "/").Header().Get("ETag")
	if code := get(site, "/", "If-None-Match", tag).Code; code != http.StatusNotModified {
		t.Errorf("the same build: got %d, want 304", code)
	}
	if code := get(newTestSite(t, "two"), "/", "If-None-Match", tag).Code; code != http.StatusOK {
		t.Errorf("a new build: got %d, want 200", code)
	}
}
