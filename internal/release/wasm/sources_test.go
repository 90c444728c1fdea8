package wasm

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const moduleRoot = "../../.."

// listFiles returns the files that go list prints in a format, relative to the module.
func listFiles(t *testing.T, env []string, format string, flags ...string) []string {
	t.Helper()
	list := exec.Command("go", slices.Concat([]string{"list", "-f", format}, flags, []string{"minesweeper"})...)
	list.Env = append(list.Environ(), env...)
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(strings.ReplaceAll("\n"+string(out), "\nminesweeper/", "\n"))
}

func TestTheCommandCarriesWhatThePageIsCompiledFrom(t *testing.T) {
	const own = `{{if and .Module .Module.Main}}`
	const each = `{{println (print $.ImportPath "/" .)}}{{end}}`
	carried := listFiles(t, nil, `{{range .EmbedFiles}}`+each)
	needed := listFiles(t, []string{"GOOS=js", "GOARCH=wasm"}, own+`{{range .GoFiles}}`+each+`{{range .EmbedFiles}}`+each+`{{end}}`, "-deps")
	if !slices.Contains(needed, "main_wasm.go") {
		t.Fatalf("go list gave %q", needed)
	}
	for _, name := range needed {
		// This lets go test see changes to what only the subprocess has read.
		if _, err := fs.ReadDir(os.DirFS(moduleRoot), path.Dir(name)); err != nil {
			t.Error(err)
		}
		if !slices.Contains(carried, name) {
			t.Errorf("main.go does not embed %s", name)
		}
	}
	for _, name := range carried {
		if strings.Contains(name, "/testdata/") {
			t.Errorf("main.go embeds %s", name)
		}
	}
}

func TestEachPackageThatIsInlinedIsInThePage(t *testing.T) {
	linked := listFiles(t, []string{"GOOS=js", "GOARCH=wasm"}, "_{{.ImportPath}}/", "-deps")
	for _, pattern := range inlined {
		tree, all := strings.CutSuffix(pattern, "/...")
		matches := func(pkg string) bool { return pkg == "_"+tree+"/" || all && strings.HasPrefix(pkg, "_"+tree+"/") }
		if !slices.ContainsFunc(linked, matches) {
			t.Errorf("%s matches no package of the page", pattern)
		}
	}
}
