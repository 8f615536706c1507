package imagefile

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"slices"

	"maze/model"
)

// WritePNG writes the drawing of a maze, with a note of its ends, which may be nil.
func WritePNG(w io.Writer, drawing image.Image, m *model.Maze, ends *model.Ends) error {
	const signatureAndHeader = 33 // bytes
	// Every chunk of a PNG is its length, its type, its data, and a checksum of those two.
	text := "Comment\x00" + noteOn(m, ends) + "\n"
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(text)))
	chunk = append(chunk, "tEXt"+text...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return png.Encode(&inserter{to: w, after: signatureAndHeader, extra: chunk}, drawing)
}

// inserter passes bytes on, and puts some of its own among them. The PNG encoder writes no text.
type inserter struct {
	to    io.Writer
	after int // how many bytes are still to come before the extra ones
	extra []byte
}

func (i *inserter) Write(p []byte) (int, error) {
	if i.extra == nil || len(p) < i.after {
		i.after -= len(p)
		return i.to.Write(p)
	}
	joined := slices.Concat(p[:i.after], i.extra, p[i.after:])
	i.extra = nil
	if _, err := i.to.Write(joined); err != nil {
		return 0, err
	}
	return len(p), nil
}
