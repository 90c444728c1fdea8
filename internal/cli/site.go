package cli

import (
	"context"

	"minesweeper/web"
)

func loadSite(ctx context.Context, env Env) (*web.Site, error) {
	program, err := web.LoadProgram(ctx, env.Sources, env.Stderr)
	if err != nil {
		return nil, err
	}
	program.Version = env.Version
	return web.NewSite(program)
}
