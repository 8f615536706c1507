package masks_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"maze/internal/masks"
	"maze/model"

	"golang.org/x/image/bmp"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// isL reports whether a mask is dark in every corner but the top right.
func isL(mask *model.Mask) bool {
	return mask.Covers(0.05, 0.05) && mask.Covers(0.05, 0.95) && mask.Covers(0.95, 0.05) && !mask.Covers(0.95, 0.95)
}

func TestALetterIsUprightAndCropped(t *testing.T) {
	if !isL(must(masks.Text("  L\n"))) {
		t.Error("it is no L")
	}
}

func TestALongTextIsNoThinStrip(t *testing.T) {
	for _, text := range []string{"Doğum günün kutlu olsun İpek", "Καλημέρα κόσμε", "С днём рождения", strings.Repeat("m", 100)} {
		if aspect := must(masks.Text(text)).Aspect(); aspect < 1 || aspect > 4 {
			t.Errorf("%q is %.1f times as wide as high", text, aspect)
		}
	}
}

func TestAnAccentMayBeTypedApart(t *testing.T) {
	if name := must(masks.Text("g\u0306")).Name(); name != "ğ" {
		t.Errorf("the mask shows %q", name)
	}
}

func TestATextThatCannotBeShownIsRefused(t *testing.T) {
	for text, want := range map[string]string{"a迷": "'迷'", " \t": "no letters", strings.Repeat("a", 101): "at most 100"} {
		if _, err := masks.Text(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

func TestAStrokeIsThreeCellsWideAtTheUsualSize(t *testing.T) {
	mask := must(masks.Text("HHHHH"))
	for _, grid := range []model.Grid{model.Square, model.Hex, model.Triangle} {
		rows, cols := masks.UsualSize(grid, mask)
		m := must(model.Spec{Algorithm: model.Prim, Grid: grid, Mask: mask, Rows: rows, Cols: cols}.Blank())
		cells := 0
		for _, walls := range m.Row(rows / 4) {
			if walls != model.Masked {
				cells++
			}
		}
		const stems = 10
		if cells < 3*stems || cells > 9*stems {
			t.Errorf("%s: %d stems have %d cells in a row", grid, stems, cells)
		}
	}
}

func saved(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "mask")
	must(0, os.WriteFile(path, content, 0o600))
	return path
}

func pictureOfL(background color.Color) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, 100, 100))
	draw.Draw(picture, picture.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	navy := image.NewUniform(color.NRGBA{B: 128, A: 255})
	draw.Draw(picture, image.Rect(16, 8, 32, 72), navy, image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(16, 56, 48, 72), navy, image.Point{}, draw.Src)
	return picture
}

func TestTheDarkPartOfAnImageIsTheMask(t *testing.T) {
	onWhite := pictureOfL(color.White)
	for name, encode := range map[string]func(io.Writer) error{
		"png":         func(w io.Writer) error { return png.Encode(w, onWhite) },
		"transparent": func(w io.Writer) error { return png.Encode(w, pictureOfL(color.Transparent)) },
		"jpeg":        func(w io.Writer) error { return jpeg.Encode(w, onWhite, nil) },
		"gif":         func(w io.Writer) error { return gif.Encode(w, onWhite, nil) },
		"bmp":         func(w io.Writer) error { return bmp.Encode(w, onWhite) },
	} {
		var file bytes.Buffer
		must(0, encode(&file))
		mask := must(masks.Image(saved(t, file.Bytes())))
		if !isL(mask) || math.Abs(mask.Aspect()-0.5) > 0.02 {
			t.Errorf("%s: it is no L, or its aspect of %.2f is wrong", name, mask.Aspect())
		}
	}
}

func TestAnImageThatIsNoMaskIsRefused(t *testing.T) {
	var empty bytes.Buffer
	must(0, png.Encode(&empty, image.NewNRGBA(image.Rect(0, 0, 9, 9))))
	for content, want := range map[string]string{empty.String(): "nothing dark", empty.String()[:40]: "cannot be read", "words": "no PNG"} {
		if _, err := masks.Image(saved(t, []byte(content))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
	headerOfHugeGIF := "GIF89a\xff\xff\xff\xff\x00\x00\x00"
	if _, err := masks.Image(saved(t, []byte(headerOfHugeGIF))); !errors.Is(err, model.ErrTooLarge) {
		t.Errorf("a huge image: %v", err)
	}
}
