package web

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Handler serves the site at the root, compressed for clients that accept it.
func (s *Site) Handler() http.Handler {
	mux := http.NewServeMux()
	for _, f := range s.files {
		handler := fileHandler(f)
		mux.Handle("GET /"+f.Name, handler)
		if f.Name == shellName {
			mux.Handle("GET /{$}", handler)
		}
	}
	return mux
}

func fileHandler(f file) http.HandlerFunc {
	compressed := sync.OnceValue(func() []byte { return compress(f.Data) })
	caching := "no-cache"
	if f.immutable {
		caching = "public, max-age=31536000, immutable"
	}
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		body, tag := f.Data, f.hash()
		if acceptsGzip(r) && f.contentType() != "image/png" {
			body, tag = compressed(), tag+"-gzip"
			header.Set("Content-Encoding", "gzip")
		}
		header.Set("Cache-Control", caching)
		header.Set("Content-Type", f.contentType())
		header.Set("ETag", strconv.Quote(tag))
		header.Set("Vary", "Accept-Encoding")
		header.Set("X-Content-Type-Options", "nosniff")
		http.ServeContent(w, r, f.Name, time.Time{}, bytes.NewReader(body))
	}
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		coding, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if strings.EqualFold(coding, "gzip") {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}

func compress(data []byte) []byte {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	// Writing to a bytes.Buffer cannot fail.
	_, _ = w.Write(data)
	_ = w.Close()
	return compressed.Bytes()
}
