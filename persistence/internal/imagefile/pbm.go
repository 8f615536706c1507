// Package imagefile reads mazes from PBM and PNG files, and writes PBM.
package imagefile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"maze/model"
	"maze/persistence/internal/output"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
	"maze/persistence/internal/scan"
)

// WritePBM writes Netpbm's P4, with a pixel for each post, wall and cell. The ends may be nil.
func WritePBM(out *output.Buffer, m *model.Maze, ends *model.Ends) error {
	width, height := 2*m.Cols()+1, 2*m.Rows()+1
	out.Bytes = fmt.Appendf(out.Bytes, "P4\n%d %d\n", width, height)
	lines := picture.NewBitmap(width, 2)
	draw := drawBand
	if m.Rows()*m.Cols() > mostPlainCells {
		draw = drawBandFast
	}
	for band := range picture.Bands(m, picture.GapsAt(m, ends)) {
		draw(lines, band)
		if band.Y >= 0 {
			out.Bytes = append(out.Bytes, lines.Bits...)
		} else {
			out.Bytes = append(out.Bytes, lines.Bits[:picture.Stride(width)]...)
		}
		if err := out.Spill(m.Rows()-band.Y, m.Rows()); err != nil {
			return err
		}
	}
	return nil
}

// drawBand draws a band on two rows of pixels.
func drawBand(lines picture.Bitmap, band *picture.Band) {
	clear(lines.Bits)
	for x := range lines.Width/2 + 1 {
		lines.Set(2*x, 0) // the post
		if band.HasWallAbove(x) {
			lines.Set(2*x+1, 0)
		}
		if band.HasWallLeft(x) {
			lines.Set(2*x, 1)
		}
	}
}

// IsPBM reports whether a file's first bytes are "P4", white space, and a number or a comment.
func IsPBM(head []byte) bool {
	afterMagic, hasMagic := bytes.CutPrefix(head, []byte("P4"))
	rest := bytes.TrimLeft(afterMagic, " \t\r\n\f")
	hasSpace := len(rest) < len(afterMagic)
	return hasMagic && hasSpace && len(rest) > 0 && (rest[0] == '#' || scan.IsDigit(rest[0]))
}

// ReadPBM reads a file of some size, which is 0 for a pipe.
func ReadPBM(result *parsed.Result, in *bufio.Reader, size int) error {
	width, height, err := readPBMHeader(in)
	if err != nil {
		return err
	}
	due := picture.Stride(width) * height
	// Memory follows what the file holds, and not what its header claims.
	bits := bytes.NewBuffer(make([]byte, 0, min(due, size)+bytes.MinRead))
	if _, err := bits.ReadFrom(io.LimitReader(in, int64(due))); err != nil {
		return err
	}
	mayPeek := size > 0 || in.Buffered() > 0 // a pipe is not waited for once the image is whole
	if bits.Len() < due || mayPeek && hasExcess(in) {
		return fmt.Errorf("the PBM file is damaged: %d by %d pixels need exactly %d bytes", width, height, due)
	}
	return picture.ReadGrid(result, picture.Bitmap{Width: width, Height: height, Bits: bits.Bytes()}, nil)
}

// hasExcess shows a file that a change of line ends has shifted.
func hasExcess(in *bufio.Reader) bool {
	next, err := in.ReadByte()
	return err == nil && next != '\n'
}

// readPBMHeader reads "P4", the width and the height, with the white space and comments around them.
func readPBMHeader(in *bufio.Reader) (width, height int, err error) {
	const longestField, longestHeader = 12, 1 << 20
	var fields [3][]byte
	field, inComment := 0, false
	for length := 0; field < len(fields); length++ {
		char, err := in.ReadByte()
		switch {
		case err != nil || len(fields[field]) > longestField || length > longestHeader:
			return 0, 0, errors.New("the PBM header is broken: it must be P4, the width and the height")
		case char == '#' || inComment:
			inComment = char != '\n'
		case strings.IndexByte(" \t\r\n", char) < 0:
			fields[field] = append(fields[field], char)
		case len(fields[field]) > 0:
			field++
		}
	}
	var measures [2]int
	if !scan.OnlyNumbers(bytes.Join(fields[1:], []byte(" ")), measures[:]) {
		return 0, 0, errors.New("the PBM header is broken: width and height must be numbers")
	}
	width, height = measures[0], measures[1]
	return width, height, picture.CheckGridSize(width, height)
}
