package imagefile

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // each of these teaches image.Decode a format
	_ "image/jpeg"
	"io"
	"runtime/debug"

	_ "golang.org/x/image/bmp" // and so does this

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
)

const (
	// MostPixels is the size of the largest image, written or read.
	MostPixels = 64_000_000
	// Decoding a JPEG can take 24 bytes a pixel.
	mostJPEGPixels = 16_000_000
	// A PNG with 16 bits a channel takes 8.
	mostDeepPixels = 36_000_000
)

// IsPNG reports whether a file's first bytes are a PNG's. The very first is left to the decoder, so that
// a PNG that was passed on as text is called damaged.
func IsPNG(head []byte) bool {
	return len(head) > 0 && bytes.HasPrefix(head[1:], []byte("PNG\r\n\x1a"))
}

// IsGIF reports whether a file's first bytes are a GIF's.
func IsGIF(head []byte) bool {
	return bytes.HasPrefix(head, []byte("GIF87a")) || bytes.HasPrefix(head, []byte("GIF89a"))
}

// IsJPEG reports whether a file's first bytes are a JPEG's.
func IsJPEG(head []byte) bool { return bytes.HasPrefix(head, []byte("\xff\xd8\xff")) }

// IsBMP reports whether a file's first bytes are a BMP's. The zeros after its size tell it from a text.
func IsBMP(head []byte) bool {
	return len(head) >= 8 && string(head[:2]) == "BM" && string(head[6:8]) == "\x00\x00"
}

var errShaped = errors.New("the image shows a maze that is no plain rectangle, and cannot be read again: save such a maze as json")

var errCosts = errors.New("the image shows a maze with costs, which cannot be read again: save such a maze as json")

// ReadImage reads a PNG, GIF, BMP or JPEG.
func ReadImage(result *parsed.Result, in *bufio.Reader, _ int) error {
	return readImage(context.Background(), result, in)
}

func readImage(ctx context.Context, result *parsed.Result, in *bufio.Reader) error {
	head, _ := in.Peek(in.Buffered())
	own := readNote(head)
	isAnimated := IsGIF(head) && bytes.Contains(head, []byte("NETSCAPE2.0"))
	if own.isShaped {
		return errShaped
	}
	if own.hasCosts {
		return errCosts
	}
	decoded, err := decode(in)
	if err != nil {
		return err
	}
	chosen, err := chooseReading(ctx, decoded, own)
	if err != nil {
		return err
	}
	result.Describe("image")
	if isAnimated {
		result.Describe("first frame")
	}
	result.Describe(chosen.wallColour + " is wall")
	// The marks come before the note, which stays the same when an editor turns the image over.
	isMarked := findMarkedEnds(result, decoded, chosen.lattice) || own.giveEnds(result, chosen.down.cells, chosen.across.cells)
	if err := picture.ReadGrid(result, chosen.grid); err != nil {
		return err
	}
	switch {
	case isMarked:
		result.Describe("ends at the marks")
	case result.Entry != nil:
		result.Describe("ends at the gaps")
	}
	return nil
}

// decode checks an image's size before it spends memory on it.
func decode(in io.Reader) (image.Image, error) {
	var head bytes.Buffer
	config, format, err := image.DecodeConfig(io.TeeReader(in, &head))
	if err != nil {
		return nil, undecodable(err)
	}
	most, side := MostPixels, 8000
	switch {
	case format == "jpeg":
		most, side = mostJPEGPixels, 4000
	case hasSixteenBits(config.ColorModel):
		most, side = mostDeepPixels, 6000
	}
	if config.Width < 1 || config.Height < 1 {
		return nil, undecodable(errors.New("it has no pixels"))
	}
	if config.Width > most/config.Height {
		return nil, fmt.Errorf("%d by %d pixels is %w: up to %d by %d, or as many pixels, would work; pbm takes any maze",
			config.Width, config.Height, model.ErrTooLarge, side, side)
	}
	if config.Width*config.Height > most/4 {
		debug.FreeOSMemory() // the last large image must be gone before this one comes
	}
	decoded, _, err := image.Decode(io.MultiReader(&head, in))
	if err != nil {
		return nil, undecodable(err)
	}
	return decoded, nil
}

func hasSixteenBits(colours color.Model) bool {
	return colours == color.RGBA64Model || colours == color.NRGBA64Model || colours == color.Gray16Model
}

func undecodable(reason error) error {
	return fmt.Errorf("the image is damaged, or of a rare kind (%w): saving it again as a PNG may help", reason)
}
