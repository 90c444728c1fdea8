package web

import (
	"io/fs"
	"regexp"
)

// forReaders is the comments and the indentation, which would be a quarter of
// the first screen. No string in the styles or scripts may look like either.
var forReaders = regexp.MustCompile(`(?s:/\*.*?\*/)|(?m:^[ \t]*(//.*)?)`)

// concatenate joins the styles or scripts that match a pattern, in the order of their names.
func concatenate(fsys fs.FS, pattern string) ([]byte, error) {
	names, err := fs.Glob(fsys, pattern)
	if err != nil {
		return nil, err
	}
	var joined []byte
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		joined = append(append(joined, forReaders.ReplaceAll(data, nil)...), '\n')
	}
	return joined, nil
}
