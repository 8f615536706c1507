package render

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// Font returns Go Regular, the font of axes and booklets. It is compiled in, so reading it cannot fail.
var Font = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(goregular.TTF)
	return parsed
})

// Face returns the font at a size in pixels.
func Face(pixels float64) font.Face {
	face, _ := opentype.NewFace(Font(), &opentype.FaceOptions{Size: pixels, DPI: 72, Hinting: font.HintingFull})
	return face
}
