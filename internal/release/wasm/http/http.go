// Package http takes the place of net/http in the page.
//
// go-app imports net/http for its server, which the page never runs. The linker
// drops the server, but not what the real package and TLS set up at start.
// This declares just enough for go-app to compile. Nothing imports it by this path.
package http

import (
	"errors"
	"io"
	"net/url"
)

// The constants are those of net/http.
const (
	MethodGet = "GET"

	StatusOK                  = 200
	StatusNotModified         = 304
	StatusNotFound            = 404
	StatusInternalServerError = 500
)

var errAbsent = errors.New("net/http is left out of the page: see internal/release/wasm")

// A Request has the fields that go-app reads.
type Request struct {
	Host   string
	URL    *url.URL
	Header Header
	TLS    *struct{}
}

// A Response has the fields that go-app reads.
type Response struct {
	StatusCode int
	Header     Header
	Body       io.ReadCloser
}

// A Header is never made.
type Header interface {
	Get(key string) string
	Set(key, value string)
}

// A ResponseWriter is never made.
type ResponseWriter interface {
	io.Writer
	Header() Header
	WriteHeader(status int)
}

// A Handler is never called.
type Handler interface {
	ServeHTTP(ResponseWriter, *Request)
}

// A Dir names a directory.
type Dir string

// FileServer returns no handler.
func FileServer(Dir) Handler { return nil }

// NotFound panics.
func NotFound(ResponseWriter, *Request) { panic(errAbsent) }

// Get fails.
func Get(string) (*Response, error) { return nil, errAbsent }
