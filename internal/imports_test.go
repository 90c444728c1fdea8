// Package internal_test checks the module's architecture.
package internal_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	module = "minesweeper"
	goApp  = "github.com/maxence-charriere/go-app"
)

// layers lists the parts of the module from the top down. A package belongs
// to the first that holds it, and imports nothing from those before.
var layers = []string{"internal/cli", "web", "components", "internal", "engine"}

// layer returns -1 for package main, which is above them all.
func layer(pkg string) int {
	return slices.IndexFunc(layers, func(dir string) bool { return within(pkg, module+"/"+dir) })
}

func within(pkg string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return pkg == tree || strings.HasPrefix(pkg, tree+"/") })
}

func TestImportsPointDown(t *testing.T) {
	for _, s := range sources(t) {
		if s.pkg != module && layer(s.pkg) < 0 {
			t.Errorf("%s is in no layer", s.name)
		}
		for _, imported := range s.imports {
			if within(imported, module) && layer(imported) < layer(s.pkg) {
				t.Errorf("%s imports %s, which is above it", s.name, imported)
			}
		}
	}
}

func TestOnlyPackageBrowserImportsSyscallJS(t *testing.T) {
	for _, s := range sources(t) {
		if s.imports["js"] == "syscall/js" && !within(s.pkg, module+"/internal/browser") {
			t.Errorf("%s imports syscall/js", s.name)
		}
	}
}

func TestTheEngineIsPure(t *testing.T) {
	for _, s := range sources(t) {
		if !within(s.pkg, module+"/engine") {
			continue
		}
		for _, imported := range s.imports {
			if within(imported, goApp, "syscall", "crypto/rand") {
				t.Errorf("%s imports %s", s.name, imported)
			}
		}
		for node := range ast.Preorder(s.syntax) {
			if use, ok := node.(*ast.SelectorExpr); ok {
				if pkg, ok := use.X.(*ast.Ident); ok && isImpure(s.imports[pkg.Name], use.Sel.Name) {
					t.Errorf("%s uses %s.%s; time and randomness must be arguments", s.name, pkg.Name, use.Sel.Name)
				}
			}
		}
	}
}

// isImpure reports whether a name of the standard library reads the clock or the global random source.
func isImpure(pkg, name string) bool {
	switch pkg {
	case "time":
		return slices.Contains([]string{"Now", "Since", "Until", "Sleep", "After", "AfterFunc", "Tick", "NewTimer", "NewTicker"}, name)
	case "math/rand", "math/rand/v2":
		return !strings.HasPrefix(name, "New") && !slices.Contains([]string{"Rand", "Source", "PCG", "ChaCha8", "Zipf"}, name)
	default:
		return false
	}
}

func TestTheWasmHoldsNoCommandOrServer(t *testing.T) {
	sources(t) // go test would not notice changes to files that only a subprocess reads
	list := exec.Command("go", "list", "-deps", module)
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for pkg := range strings.FieldsSeq(string(out)) {
		if within(pkg, module+"/web", module+"/internal/cli", "github.com/spf13") {
			t.Errorf("the wasm imports %s", pkg)
		}
	}
}

// A source is a Go file that is not a test.
type source struct {
	name, pkg string
	imports   map[string]string // by the name that the file uses
	syntax    *ast.File
}

// sources parses the whole module, whatever its build constraints.
func sources(t *testing.T) []source {
	t.Helper()
	var all []source
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (entry.Name()[0] == '.' || entry.Name() == "node_modules" || entry.Name() == "testdata"):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		s, err := parse(name)
		all = append(all, s)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func parse(name string) (source, error) {
	syntax, err := parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.SkipObjectResolution)
	if err != nil {
		return source{}, err
	}
	imports := map[string]string{}
	for _, spec := range syntax.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
		local := path.Base(strings.TrimSuffix(imported, "/v2"))
		if spec.Name != nil && spec.Name.Name != "_" {
			local = spec.Name.Name
		}
		imports[local] = imported
	}
	return source{name, path.Join(module, path.Dir(name)), imports, syntax}, nil
}
