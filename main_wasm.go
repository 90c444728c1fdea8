// Minesweeper, compiled to WebAssembly, is the game in the page.
// The command and the server stay out of this build: they would nearly double the download.
package main

import "minesweeper/components"

func main() {
	components.Run()
}
