package imagefile

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"image"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"

	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
)

// The files of a folder are identified side by side, and large images must not all be in memory at once.
var largeImageTurn sync.Mutex

// showNoMaze has the checksums of images that were searched in vain. That takes every guess there is, and
// a folder of screenshots or slides is listed again whenever it is opened or reloaded.
var showNoMaze sync.Map

// ShowsMaze reports whether an image in a folder is worth listing, given its first bytes. It decodes none
// whose header and size say that it is a photograph.
func ShowsMaze(ctx context.Context, files fs.FS, name string, head []byte) bool {
	if IsPBM(head) {
		return !isOtherText(head)
	}
	own := readNote(head)
	if own.isShaped || own.rows > 0 {
		return !own.isShaped
	}
	pixels, size, err := measure(files, name)
	if err != nil {
		return false
	}
	isCalledMaze := strings.Contains(strings.ToLower(path.Base(name)), "maze")
	if !isCalledMaze && seemsPhotograph(head, pixels, size) {
		return false
	}
	const largeImage = 1_000_000
	if pixels > mostGuessedPixels && isCalledMaze && IsPNG(head) {
		return true // so vast a drawing is seldom anything else, and decoding it takes seconds
	}
	checksum, err := checksumOf(files, name)
	_, isKnown := showNoMaze.Load(checksum)
	if err != nil || isKnown {
		return false
	}
	if pixels > largeImage {
		largeImageTurn.Lock()
		defer largeImageTurn.Unlock()
	}
	file, err := files.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	if ctx.Err() != nil {
		return false
	}
	err = readImage(ctx, &parsed.Result{}, bufio.NewReader(file))
	if err != nil && ctx.Err() == nil {
		showNoMaze.Store(checksum, true)
	}
	return err == nil
}

func checksumOf(files fs.FS, name string) (string, error) {
	file, err := files.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return string(hash.Sum(nil)), err
}

func measure(files fs.FS, name string) (pixels, size int64, err error) {
	file, err := files.Open(name)
	if err != nil {
		return 0, 0, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return 0, 0, err
	}
	config, _, err := image.DecodeConfig(file)
	return int64(config.Width) * int64(config.Height), info.Size(), err
}

// seemsPhotograph goes by size. A JPEG is seldom a drawing, and in the other formats but BMP a drawing packs
// far better than a photograph does.
func seemsPhotograph(head []byte, pixels, size int64) bool {
	const smallFile, smallJPEG = 256 << 10, 1_000_000
	switch {
	case IsJPEG(head):
		return pixels > smallJPEG || size > smallFile
	case IsBMP(head):
		return pixels > 4*smallJPEG
	default:
		return size > smallFile && 2*size > pixels
	}
}

// isOtherText tells a text that only starts like a plain PBM, such as a table of processes P1, P2 and P3.
func isOtherText(head []byte) bool {
	if !bytes.HasPrefix(head, []byte("P1")) {
		return false
	}
	in := bufio.NewReader(bytes.NewReader(head))
	header, err := readPBMHeader(in)
	if err != nil || picture.CheckGridSize(header.width, header.height) != nil {
		return true
	}
	firstRow := io.LimitReader(in, int64(header.width))
	start, _ := io.ReadAll(firstRow)
	return len(bytes.Trim(start, "01"+whiteSpace)) > 0
}
