package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

var placeholder = regexp.MustCompile(`\{[^{}]*\}`)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestEveryLanguageHasTheSameKeysAndPlaceholders(t *testing.T) {
	english := Default()
	for _, c := range All() {
		for key := range english.entries {
			if !c.Has(key) {
				t.Errorf("%s lacks %s", c.code, key)
			}
		}
		for key := range c.entries {
			forms := c.forms(key)
			if !english.Has(key) {
				t.Errorf("%s has %s, which English has not", c.code, key)
				continue
			}
			if key == pluralRulesKey {
				continue
			}
			if forms["other"] == "" {
				t.Errorf("%s: %s has no text to fall back on", c.code, key)
			}
			want := placeholders(english.forms(key)["other"])
			for form, text := range forms {
				if got := placeholders(text); !slices.Equal(got, want) {
					t.Errorf("%s: %s (%s) has the placeholders %v, want %v", c.code, key, form, got, want)
				}
				if strings.ContainsAny(placeholder.ReplaceAllString(text, ""), "{}") {
					t.Errorf("%s: %s (%s) has unpaired braces", c.code, key, form)
				}
			}
		}
	}
}

func TestCountedTextsHaveEveryPluralForm(t *testing.T) {
	for _, c := range All() {
		for key := range c.entries {
			forms := c.forms(key)
			if key == pluralRulesKey || len(forms) == 1 {
				continue
			}
			if !strings.Contains(forms["other"], "{count}") {
				t.Errorf("%s: %s has plural forms but no count", c.code, key)
			}
			for form := range c.forms(pluralRulesKey) {
				if forms[form] == "" {
					t.Errorf("%s: %s lacks the form %q", c.code, key, form)
				}
			}
		}
	}
}

func TestPluralRulesAreThoseOfCLDR(t *testing.T) {
	names := map[plural.Form]string{
		plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
	}
	for _, c := range All() {
		tag := language.MustParse(c.Text("language.tag"))
		for n := range 1200 {
			want := names[plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0)]
			if got := c.pluralForm(n); got != want {
				t.Fatalf("%s: %d takes the form %q, want %q", c.code, n, got, want)
			}
		}
	}
}

// A key is written out in the source, or built there from a prefix that ends
// in a dot and parts that are each written out.
func TestEveryKeyIsUsedAndEveryUsedKeyExists(t *testing.T) {
	literals := sourceLiterals(t)
	written := func(part string) bool {
		_, err := strconv.Atoi(part)
		return literals[part] || literals["."+part] || err == nil
	}
	groups := map[string]bool{}
	for key := range Default().entries {
		parts := strings.Split(key, ".")
		groups[parts[0]] = true
		used := literals[key]
		for i := 1; i < len(parts); i++ {
			prefix := strings.Join(parts[:i], ".") + "."
			used = used || literals[prefix] && !slices.ContainsFunc(parts[i:], func(part string) bool { return !written(part) })
		}
		if !used {
			t.Errorf("nothing uses %s", key)
		}
	}
	keyLike := regexp.MustCompile(`^([a-z]+)(\.[a-z0-9-]+)+$`)
	fileName := regexp.MustCompile(`\.(wasm|js|json|css)$`)
	for _, literal := range slices.Sorted(maps.Keys(literals)) {
		match := keyLike.FindStringSubmatch(literal)
		if match != nil && groups[match[1]] && !fileName.MatchString(literal) && !Default().Has(literal) {
			t.Errorf("no catalog has %s", literal)
		}
	}
}

func sourceLiterals(t *testing.T) map[string]bool {
	t.Helper()
	literals := map[string]bool{}
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".tools" || entry.Name() == ".git"):
			return filepath.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				text, _ := strconv.Unquote(literal.Value)
				literals[text] = true
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return literals
}

// forms maps plural forms to texts. A plain text is the form "other".
func (c *Catalog) forms(key string) map[string]string {
	if text, plain := c.entries[key].(string); plain {
		return map[string]string{"other": text}
	}
	forms := map[string]string{}
	stored, _ := c.entries[key].(map[string]any)
	for form, text := range stored {
		forms[form], _ = text.(string)
	}
	return forms
}
