// Bundle compiles the game into web/bundle, which a build with the tag "bundle" embeds.
// Make runs it from the root of the module.
package main

import (
	"context"
	"fmt"
	"os"

	"minesweeper/internal/release/wasm"
)

func main() {
	if err := wasm.Compile(context.Background(), ".", "web/bundle", os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}
