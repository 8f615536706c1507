package imagefile_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"strings"
	"testing"

	"maze/persistence"
	"maze/persistence/internal/mazetest"
)

func drawnPNG(width, height int, at func(x, y int) color.Color) string {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.Set(i%width, i/width, at(i%width, i/width))
	}
	var file bytes.Buffer
	mazetest.Must(0, png.Encode(&file, picture))
	return file.String()
}

func blocksAsPNG(blocks string, scale, margin int, floor color.Color) string {
	rows := strings.Split(strings.TrimSpace(blocks), "\n")
	return drawnPNG(len(rows[0])*scale+2*margin, len(rows)*scale+2*margin, func(x, y int) color.Color {
		x, y = x-margin, y-margin
		isInside := x >= 0 && y >= 0 && y/scale < len(rows) && x/scale < len(rows[0])
		if isInside && rows[y/scale][x/scale] == '#' {
			return color.Black
		}
		return floor
	})
}

// claiming rewrites the size in a PNG's header.
func claiming(file string, side uint32) string {
	data := []byte(file)
	binary.BigEndian.PutUint32(data[16:], side)
	binary.BigEndian.PutUint32(data[20:], side)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

// pictures all show the small maze, with the entry and exit that they mark.
var pictures = map[string][2]string{
	"PBM":         {"P4\n# by hand\n7 5\n\xfe\x8a\xba\x82\xfe", "<nil> <nil>"},
	"plain PBM":   {"P1\n7 5\n1111111\n1 0 0 0 1 0 1\n1011101 1000001\n1111111\n", "<nil> <nil>"},
	"CR in a PBM": {"P4\r# by hand\r7 5\r\xfe\x8a\xba\x82\xfe", "<nil> <nil>"},
	"two PBMs":    {"P4\n7 5\n\xfe\x8a\xba\x82\xfeP4\n3 3\n\xe0\xa0\xe0", "<nil> <nil>"},
	"PNG":         {blocksAsPNG("# #####\n#   # #\n# ### #\n#     #\n##### #", 1, 0, color.White), "(0,1) (2,0)"},
	"scaled PNG":  {blocksAsPNG(mazetest.SmallBlocks, 7, 3, color.Transparent), "<nil> <nil>"},
}

func TestPicturesOfOtherTools(t *testing.T) { mazetest.MustShowSmall(t, pictures) }

var notMazes = map[string][2]string{
	"short PBM":     {"P4 20001 20001\n\xff", "damaged"},
	"shifted PBM":   {"P4\n7 5\n\xfe\x8a\xba\x82\xfe\xfe", "damaged"},
	"huge PBM":      {"P4 900001 900001\n\xff", "too large"},
	"photograph":    {drawnPNG(40, 30, func(x, y int) color.Color { return color.Gray{uint8(x*x + 3*y*y)} }), "not a grid maze"},
	"blank image":   {drawnPNG(9, 9, func(int, int) color.Color { return color.White }), "not a grid maze"},
	"huge image":    {claiming(pictures["PNG"][0], 50_000), "8000 by 8000"},
	"damaged image": {pictures["PNG"][0][:60], "damaged"},
}

func TestWhatIsNoGridMazeIsRefusedWithTheReason(t *testing.T) { mazetest.MustRefuse(t, notMazes) }

func FuzzPBM(f *testing.F) {
	mazetest.FuzzRead(f, pictures["PBM"][0], pictures["plain PBM"][0], notMazes["short PBM"][0])
}

// openPipe has given all that it has, and would now wait.
type openPipe struct{ t *testing.T }

func (p openPipe) Read([]byte) (int, error) {
	p.t.Error("more is read than the image has")
	return 0, io.EOF
}

func TestAWholeImageDoesNotWaitForItsPipeToClose(t *testing.T) {
	for name, test := range pictures {
		pipe := io.MultiReader(strings.NewReader(test[0]), openPipe{t})
		d := mazetest.Must(persistence.Read(t.Context(), pipe, ""))
		if !mazetest.IsSmall(t, d) {
			t.Errorf("%s: %v", name, d.Err())
		}
	}
}

func TestABrokenBlackMazeIsNotTakenForAWhiteOne(t *testing.T) {
	const broken = "##### #\n#   # #\n### ###\n# # #  \n# # # #\n#     #\n# ### #\n      #\n#######\n"
	for margin := range 4 {
		d, _ := mazetest.Read(blocksAsPNG(broken, 1, margin, color.White), "")
		if d.Maze.Rows() != 4 || d.Maze.Cols() != 3 {
			t.Errorf("with a margin of %d it is read as %s", margin, d.Reading())
		}
	}
}
