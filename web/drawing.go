package web

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"

	"golang.org/x/image/vector"
)

// canvas is the width and the height of a drawing.
const canvas = 100

// A drawing is a list of shapes, back to front, that renders alike as SVG and as PNG.
type drawing []shape

// A shape is a filled polygon with rounded corners.
type shape struct {
	fill     color.RGBA
	rounding float32 // how far along each side a corner's curve reaches
	corners  []point
}

type point struct{ x, y float32 }

func rectangle(left, top, right, bottom float32) []point {
	return []point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// towards returns the point at a distance from p on the way to q.
func (p point) towards(q point, distance float32) point {
	dx, dy := q.x-p.x, q.y-p.y
	share := distance / float32(math.Hypot(float64(dx), float64(dy)))
	return point{p.x + dx*share, p.y + dy*share}
}

// scaled returns the shape resized about the centre of the canvas.
func (s shape) scaled(by float32) shape {
	const centre = canvas / 2
	corners := make([]point, len(s.corners))
	for i, p := range s.corners {
		corners[i] = point{centre + (p.x-centre)*by, centre + (p.y-centre)*by}
	}
	return shape{s.fill, s.rounding * by, corners}
}

// A pen follows an outline.
type pen interface {
	MoveTo(x, y float32)
	LineTo(x, y float32)
	QuadTo(controlX, controlY, x, y float32)
	ClosePath()
}

// trace leads a pen round the shape, with every coordinate multiplied by zoom.
func (s shape) trace(p pen, zoom float32) {
	n := len(s.corners)
	reach := p.MoveTo
	for i, corner := range s.corners {
		from := corner.towards(s.corners[(i+n-1)%n], s.rounding)
		to := corner.towards(s.corners[(i+1)%n], s.rounding)
		reach(from.x*zoom, from.y*zoom)
		p.QuadTo(corner.x*zoom, corner.y*zoom, to.x*zoom, to.y*zoom)
		reach = p.LineTo
	}
	p.ClosePath()
}

func (d drawing) png(pixels int) ([]byte, error) {
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	for _, s := range d {
		outline := vector.NewRasterizer(pixels, pixels)
		s.trace(outline, float32(pixels)/canvas)
		outline.Draw(picture, picture.Bounds(), image.NewUniform(s.fill), image.Point{})
	}
	var encoded bytes.Buffer
	err := png.Encode(&encoded, picture)
	return encoded.Bytes(), err
}

func (d drawing) svg() []byte {
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d">`, canvas)
	for _, s := range d {
		var outline svgPath
		s.trace(&outline, 1)
		svg = fmt.Appendf(svg, `<path fill="#%02x%02x%02x" d="%s"/>`, s.fill.R, s.fill.G, s.fill.B, outline)
	}
	return append(svg, "</svg>\n"...)
}

// An svgPath is a pen that writes SVG path data.
type svgPath []byte

func (p *svgPath) MoveTo(x, y float32) { *p = fmt.Appendf(*p, "M%.4g %.4g", x, y) }
func (p *svgPath) LineTo(x, y float32) { *p = fmt.Appendf(*p, "L%.4g %.4g", x, y) }
func (p *svgPath) ClosePath()          { *p = append(*p, 'Z') }

func (p *svgPath) QuadTo(controlX, controlY, x, y float32) {
	*p = fmt.Appendf(*p, "Q%.4g %.4g %.4g %.4g", controlX, controlY, x, y)
}
