package controller

import (
	"path"
	"slices"
	"strings"

	"minesweeper/internal/imagesize"
	"minesweeper/internal/job"
	"minesweeper/internal/locale"
	"minesweeper/internal/mode"
	"minesweeper/internal/picture"
)

// otherPictures are refused as such, and not as texts.
var otherPictures = []string{".gif", ".bmp", ".heic", ".heif", ".avif", ".tif", ".tiff"}

// fetchPicture blocks while it reads a file's header, and returns nil if that is no picture's.
func fetchPicture(file mode.File) mode.Later {
	width, height, isPicture := imagesize.Of(file)
	if !isPicture && !slices.Contains(otherPictures, strings.ToLower(path.Ext(file.Name()))) {
		return nil
	}
	refuseAs := func(cause locale.Message, ev *mode.Event) { refuse(locale.Say("file.bad-picture", "cause", cause), ev) }
	return func(ev *mode.Event) {
		switch {
		case !isPicture:
			refuseAs(locale.Say("file.other-picture"), ev)
		case width == 0 || height == 0:
			refuseAs(locale.Say("file.damaged-picture"), ev)
		case picture.CheckSize(width, height) != nil:
			refuseAs(locale.Say("file.vast-picture", "width", width, "height", height, "limit", picture.MaxPixels/1_000_000), ev)
		default:
			ev.Request(mode.Decode{File: file, Decoded: func(decoded job.Picture, ev *mode.Event) {
				if decoded == nil {
					refuseAs(locale.Say("file.damaged-picture"), ev)
				} else {
					ev.Then(mode.Analyse{Picture: decoded})
				}
			}})
		}
	}
}
