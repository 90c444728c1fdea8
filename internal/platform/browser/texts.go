package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Texts is the catalogs that the boot script has fetched, as locale.Supply takes them.
func Texts() (codes []string, lookUp func(code, key string) any) {
	texts := host().Get("texts")
	return keysOf(texts), func(code, key string) any {
		switch entry := texts.Get(code).Get(key); entry.Type() {
		case app.TypeString:
			return entry.String()
		case app.TypeObject:
			forms := map[string]any{}
			for _, form := range keysOf(entry) {
				forms[form] = entry.Get(form).String()
			}
			return forms
		default:
			return nil
		}
	}
}

func keysOf(object app.Value) []string {
	listed := app.Window().Get("Object").Call("keys", object)
	keys := make([]string, listed.Length())
	for i := range keys {
		keys[i] = listed.Index(i).String()
	}
	return keys
}
