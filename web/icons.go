package web

import (
	"errors"
	"image/color"
)

// icons are the sizes and shapes of the game's icon that platforms ask for.
type icons struct {
	// Vector goes inside the shell.
	Vector                        []byte
	Small, Large, Maskable, Apple file
}

func (i icons) files() []file {
	return []file{i.Small, i.Large, i.Maskable, i.Apple}
}

func newIcons() (icons, error) {
	var failed error
	bitmap := func(name string, d drawing, pixels int) file {
		data, err := d.png(pixels)
		failed = errors.Join(failed, err)
		return hashed(name, data)
	}
	rounded := flagOnTile(24, 1)
	// Android and iOS cut their own shape from a full square. Android keeps
	// only a central circle, 80% wide, for certain.
	drawn := icons{
		Vector:   rounded.svg(),
		Small:    bitmap("icon-192.png", rounded, 192),
		Large:    bitmap("icon-512.png", rounded, 512),
		Maskable: bitmap("icon-maskable.png", flagOnTile(0, 0.8), 512),
		Apple:    bitmap("icon-apple.png", flagOnTile(0, 0.95), 180),
	}
	return drawn, failed
}

// flagOnTile draws a planted flag, scaled about the centre of a tile with rounded corners.
func flagOnTile(rounding, scale float32) drawing {
	var (
		blue   = color.RGBA{R: 0x4a, G: 0x7b, B: 0xb7, A: 0xff}
		yellow = color.RGBA{R: 0xff, G: 0xd1, B: 0x66, A: 0xff}
		white  = color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

		tile    = shape{blue, rounding, rectangle(0, 0, canvas, canvas)}
		pennant = shape{yellow, 3, []point{{39, 18}, {82, 37}, {39, 56}}}
		pole    = shape{white, 3.5, rectangle(34, 17, 41, 80)}
		foot    = shape{white, 4, rectangle(23, 75, 58, 83)}
	)
	return drawing{tile, pennant.scaled(scale), pole.scaled(scale), foot.scaled(scale)}
}
