//go:build !wasm

// Minesweeper serves the game to a browser, or writes it out as a static site.
// Run it with --help for the subcommands.
package main

import (
	"context"
	"embed"
	"os"

	"minesweeper/internal/cli"
)

// sources is all that the page is compiled from. A command built without make
// carries no wasm, and compiles these on first use.
//
//go:embed go.mod go.sum main_wasm.go components engine internal
var sources embed.FS

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Env{
		Stdin:   os.Stdin,
		Stdout:  os.Stdout,
		Stderr:  os.Stderr,
		Sources: sources,
	}))
}
