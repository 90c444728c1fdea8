package web

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"path"
	"strings"
)

// A file is one file of a site.
type file struct {
	Name string
	Data []byte

	sum       [sha256.Size]byte
	immutable bool // the name changes whenever the data does
}

// fixed returns a file whose name is the same in every build.
func fixed(name string, data []byte) file {
	return file{Name: name, Data: data, sum: sha256.Sum256(data)}
}

// hashed returns a file named after its content: app.wasm becomes app.0123456789ab.wasm.
func hashed(name string, data []byte) file {
	f := fixed(name, data)
	ext := path.Ext(name)
	f.Name = strings.TrimSuffix(name, ext) + "." + f.hash() + ext
	f.immutable = true
	return f
}

// plainName undoes the naming of hashed.
func plainName(name string) string {
	stem, _, _ := strings.Cut(name, ".")
	return stem + path.Ext(name)
}

func (f file) hash() string {
	return hex.EncodeToString(f.sum[:6])
}

// integrity is the file's checksum in the form that fetch verifies.
func (f file) integrity() string {
	return "sha256-" + base64.StdEncoding.EncodeToString(f.sum[:])
}

// contentType does not ask package mime, whose answers depend on the machine.
func (f file) contentType() string {
	switch path.Ext(f.Name) {
	case ".html":
		return "text/html; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".json":
		return "application/json"
	case ".txt":
		return "text/plain; charset=utf-8"
	case ".wasm":
		return "application/wasm"
	case ".webmanifest":
		return "application/manifest+json"
	case ".png":
		return "image/png"
	default:
		return "application/octet-stream"
	}
}
