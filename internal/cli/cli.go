// Package cli is the minesweeper command. Each subcommand has its own file.
package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/cobra"
)

const (
	exitDone   = 0
	exitFailed = 1 // bad input, or a job that cannot be done
	exitUsage  = 2
)

// Env is what the command takes from the process around it.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Sources        fs.FS  // the module that the page is compiled from, if the binary carries no wasm
	Version        string // names the build
}

// A usageError is a mistake on the command line that a subcommand finds itself.
type usageError struct{ error }

// Run carries out a command line, without the program's name, and returns the exit status.
func Run(ctx context.Context, args []string, env Env) int {
	root := &cobra.Command{
		Use:           "minesweeper",
		Short:         "Minesweeper for the browser and the terminal",
		Version:       env.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(autoplayCommand(env), buildCommand(env), convertCommand(env), generateCommand(env), inspectCommand(env), playCommand(env), reviewCommand(env), serveCommand(env), solveCommand(env))
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetIn(env.Stdin)
	var help bytes.Buffer // or the version; cobra does not report a failure to print them
	root.SetOut(&help)
	root.SetErr(env.Stderr)

	// Cobra's errors have no type, but they all come before a subcommand starts.
	started := false
	for _, cmd := range root.Commands() {
		run := cmd.RunE
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			started = true
			return run(cmd, args)
		}
	}

	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		started = true
		_, err = help.WriteTo(env.Stdout)
	}
	if err == nil {
		return exitDone
	}
	fmt.Fprintln(env.Stderr, "minesweeper:", err)
	if started && !errors.As(err, new(usageError)) {
		return exitFailed
	}
	fmt.Fprintf(env.Stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
	return exitUsage
}
