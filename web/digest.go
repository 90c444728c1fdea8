package web

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
)

// digest is a short hash of the names and contents of trees of embedded files.
func digest(trees ...fs.FS) string {
	sum := sha256.New()
	for _, tree := range trees {
		// Embedded files can always be read.
		_ = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(tree, name)
			fmt.Fprintf(sum, "%q %x\n", name, sha256.Sum256(data))
			return err
		})
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil))
}
