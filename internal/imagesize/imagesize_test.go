package imagesize

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"golang.org/x/image/webp"
)

func TestOfAgreesWithTheDecoders(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 301, 17))
	var asPNG, asJPEG bytes.Buffer
	if png.Encode(&asPNG, picture) != nil || jpeg.Encode(&asJPEG, picture, nil) != nil {
		t.Fatal("cannot encode")
	}
	// A camera's file has a thumbnail, with a frame of its own, inside an earlier segment.
	const exif = "\xff\xd8\xff\xff\xe1\x00\x0b\xff\xc0\x00\x11\x08\x00\x01\x00\x01"
	riff := func(chunk string) string { return "RIFF\x40\x00\x00\x00WEBP" + chunk + strings.Repeat("\x00", 40) }
	for name, file := range map[string]string{
		"PNG": asPNG.String(), "JPEG": asJPEG.String(), "JPEG with a thumbnail": exif + asJPEG.String()[2:],
		"lossy WebP":    riff("VP8 \x20\x00\x00\x00\x10\x00\x00\x9d\x01\x2a\x2d\x01\x11\x00"),
		"lossless WebP": riff("VP8L\x20\x00\x00\x00\x2f\x2c\x01\x04\x00"),
		"extended WebP": riff("VP8X\x0a\x00\x00\x00\x10\x00\x00\x00\x2c\x01\x00\x10\x00\x00"),
	} {
		if config, err := webp.DecodeConfig(strings.NewReader(file)); strings.HasSuffix(name, "WebP") && (err != nil || config.Width != 301 || config.Height != 17) {
			t.Errorf("%s is %v to its decoder (%v)", name, config, err)
		}
		if width, height, ok := Of(strings.NewReader(file)); width != 301 || height != 17 || !ok {
			t.Errorf("%s: %d by %d, %v", name, width, height, ok)
		}
	}
}

func TestOfTellsDamagedPicturesFromOtherFiles(t *testing.T) {
	for file, want := range map[string]bool{
		"": false, "4x1x1\nH1HH": false, "RIFF\x00\x00\x00\x00WAVE": false,
		"\x89PNG\r\n\x1a\n": true, "\xff\xd8\xff\xe0\xff\xff": true, "\xff\xd8" + strings.Repeat("\xff", 5000): true, "RIFF\x00\x00\x00\x00WEBP": true,
	} {
		if width, _, ok := Of(strings.NewReader(file)); width != 0 || ok != want {
			t.Errorf("%.20q: width %d, %v", file, width, ok)
		}
	}
}
