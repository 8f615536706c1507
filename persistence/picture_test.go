package persistence

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"maze/model"
)

const (
	smallPosts  = "+-+-+-+\n|   | |\n+ +-+ +\n|     |\n+-+-+-+\n"
	smallBlocks = "#######\n#   # #\n# ### #\n#     #\n#######\n"
	smallECS60  = "+ +-+-+\n    | |\n+ +-+ +\n|      \n+-+-+ +\n"
	smallSolved = "+ +-+-+\n O  | |\n+ +-+ +\n|O O O \n+-+-+ +\n"
)

func drawnPNG(width, height int, at func(x, y int) color.Color) string {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.Set(i%width, i/width, at(i%width, i/width))
	}
	var file bytes.Buffer
	must(0, png.Encode(&file, picture))
	return file.String()
}

func blocksAsPNG(blocks string, scale, margin int, floor color.Color) string {
	rows := strings.Split(strings.TrimSpace(blocks), "\n")
	return drawnPNG(len(rows[0])*scale+2*margin, len(rows)*scale+2*margin, func(x, y int) color.Color {
		if x, y = x-margin, y-margin; x >= 0 && y >= 0 && y/scale < len(rows) && charAt([]byte(rows[y/scale]), x/scale) == '#' {
			return color.Black
		}
		return floor
	})
}

// pictures all show the small maze, with the entry and exit that they mark.
var pictures = map[string][2]string{
	"posts":         {smallPosts, "<nil> <nil>"},
	"two dashes":    {"My maze\n\n  +--+--+--+\n  |     |  |\n  +  +--+  +\n  |         \n  +--+--+--+\nThe end\n", "(2,0) <nil>"},
	"micromouse":    {"o---o---o---o\r\n|     G |   |\r\no   o---o   o\r\n| S         |\r\no---o---o---o\r\n", "(0,0) (1,1)"},
	"double spaced": {replaced(smallPosts, "\n", "\n\n"), "<nil> <nil>"},
	"trimmed row":   {"+-+-+-+\n|   | |\n+ +-+ +\n\n+-+-+-+\n", "(0,0) (2,0)"},
	"ECS 60":        {smallECS60, "(0,1) (2,0)"},
	"blocks":        {"# A maze\n" + smallBlocks, "<nil> <nil>"},
	"marked blocks": {"    #####E#\n    #   # #\n    # ### #\n    S     #\n    #######", "(0,0) (2,1)"},
	"wide blocks":   {replaced(smallBlocks, "#", "██", " ", "  "), "<nil> <nil>"},
	"PBM":           {"P4\n# by hand\n7 5\n\xfe\x8a\xba\x82\xfe", "<nil> <nil>"},
	"PNG":           {blocksAsPNG("# #####\n#   # #\n# ### #\n#     #\n##### #", 1, 0, color.White), "(0,1) (2,0)"},
	"scaled PNG":    {blocksAsPNG(smallBlocks, 7, 3, color.Transparent), "<nil> <nil>"},
}

func TestPicturesOfOtherTools(t *testing.T) {
	for name, test := range pictures {
		if d, findings := read(test[0], ""); !isSmall(t, d) || len(findings) > 0 || fmt.Sprint(d.Entry, d.Exit) != test[1] {
			t.Errorf("%s: same maze %v, ends %v %v, findings %v", name, isSmall(t, d), d.Entry, d.Exit, findings)
		}
	}
}

// claiming rewrites the size in a PNG's header.
func claiming(file string, side uint32) string {
	data := []byte(file)
	binary.BigEndian.PutUint32(data[16:], side)
	binary.BigEndian.PutUint32(data[20:], side)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

var notMazes = map[string][2]string{
	"table":         {"+----+----+\n| id | ok |\n+----+----+\n", "is no row of a maze: column 3 has 'i'"},
	"uneven table":  {"+--+------+\n|  |      |\n+--+------+\n", "no maze or path"},
	"markdown":      {"# Results\n\n| a | b |\n|---|---|\n| 1 | 2 |\n", "no maze or path"},
	"broken off":    {smallPosts[:32], "breaks off"},
	"shifted row":   {replaced(smallPosts, "|     |", " |     |"), "line 4"},
	"two mazes":     {smallPosts + "\nNext:\n+-+\n| |\n+-+\n", "another maze"},
	"pixel map":     {"#######\n#  #  #\n# ### #\n#     #\n#######\n", "line 2: not a grid maze"},
	"endless rows":  {strings.Repeat("#\n", mostPictureLines+9), "2,000,001 lines"},
	"even blocks":   {"#####\n#   #\n#   #\n#####\n", "2N+1"},
	"cut drawing":   {"     ________\n1    |   ___|\n", "before row 0"},
	"short PBM":     {"P4 20001 20001\n\xff", "damaged"},
	"huge PBM":      {"P4 900001 900001\n\xff", "too large"},
	"photograph":    {drawnPNG(40, 30, func(x, y int) color.Color { return color.Gray{uint8(x*x + 3*y*y)} }), "not a grid maze"},
	"blank image":   {drawnPNG(9, 9, func(int, int) color.Color { return color.White }), "not a grid maze"},
	"huge image":    {claiming(pictures["PNG"][0], 50_000), "8000 by 8000"},
	"damaged image": {pictures["PNG"][0][:60], "damaged"},
}

func TestWhatIsNoGridMazeIsRefusedWithTheReason(t *testing.T) {
	for name, test := range notMazes {
		if d, _ := read(test[0], ""); d.Err() == nil || !strings.Contains(d.Err().Error(), test[1]) {
			t.Errorf("%s: %v, want %q", name, d.Err(), test[1])
		}
	}
}

var ecs60Outputs = map[string][2]string{
	"right":                 {"$ maze 2 3 5\n" + smallECS60 + "\n0 3 4 5\n\n" + smallSolved + "$ \n", ""},
	"labelled":              {smallECS60 + "Solution: 0, 3, 4, 5\nSteps: 3\n" + smallSolved, ""},
	"node a line":           {smallECS60 + "0\n3\n4\n5\n" + smallSolved, ""},
	"a prompt":              {smallECS60 + "\n0 3 4 5\n\n" + smallSolved + "me@pc:~/p3$ echo $?\n0\n", ""},
	"a prompt, no marks":    {smallECS60 + "\n0 3 4 5\nC:\\p3>\nbash-5 ./maze 2 3 5\nDay 12\n", ""},
	"an editor's last line": {smallECS60 + "\n" + smallSolved + "Process finished with exit code 0\n", ""},
	"a figure first":        {smallECS60 + "Visited: 6\n0 3\n4 5\n" + smallSolved, ""},
	"the list last":         {smallECS60 + "\n" + smallSolved + "node 0\nnode 3\nnode 4\nnode 5\n", ""},
	"counted from 1":        {smallECS60 + "\n1 4 5 6\n\n" + smallSolved, "path-ends@7"},
	"marks off the entry":   {smallECS60 + "\n" + replaced(smallSolved, " O  |", "    |", "|O O O", "|    O"), "path-jump@10"},
	"marks only":            {smallECS60 + "\n" + smallSolved, ""},
	"reversed":              {smallECS60 + "\n5 4 3 0\n\n" + smallSolved, "path-ends@7"},
	"through a wall":        {smallECS60 + "\n0 1 4 5\n", "path-wall@7"},
	"outside":               {smallECS60 + "\n0 3 4 5 8\n", "path-outside@7 path-ends@7"},
	"endless list":          {smallECS60 + strings.Repeat("0 3 ", 600), "path-repeat@6"},
	"mark lacking":          {smallECS60 + "\n0 3 4 5\n\n" + replaced(smallSolved, "O O O", "O   O"), "path-jump@12"},
	"mark astray":           {smallECS60 + "\n0 3 4 5\n\n" + replaced(smallSolved, " O  |", " O O|"), "path-jump@10"},
	"walls changed":         {smallECS60 + "\n0 3 4 5\n\n" + replaced(smallSolved, " O  |", " O   "), "wall-mismatch@10"},
	"loop":                  {replaced(smallECS60, "    | |", "      |"), "loop@2"},
}

func TestTheWholeOutputOfAnECS60Program(t *testing.T) {
	for name, test := range ecs60Outputs {
		if d, findings := read(test[0], ""); brief(findings) != test[1] || test[1] == "" && len(d.Path) != 4 {
			t.Errorf("%s: path %v, %s %v, want %q", name, d.Path, brief(findings), findings, test[1])
		}
	}
}

func TestARefusalNamesASizeThatWorks(t *testing.T) {
	var cell, side int
	err := Options{CellSize: 100}.Fits(PNG, 300, 300)
	_, advice, _ := strings.Cut(fmt.Sprint(err), "300x300: ")
	must(fmt.Sscanf(advice, "%d would work", &cell))
	if !errors.Is(err, model.ErrTooLarge) || (Options{CellSize: cell}).Fits(PNG, 300, 300) != nil || (Options{CellSize: cell + 1}).Fits(PNG, 300, 300) == nil {
		t.Errorf("%v", err)
	}
	booklet := Booklet{Paper: A4, PerPage: 6}
	_, advice, _ = strings.Cut(fmt.Sprint(booklet.Fits(1, 300, 300)), "up to ")
	must(fmt.Sscanf(advice, "%dx", &side))
	if booklet.Fits(1, side, side) != nil || booklet.Fits(1, side+1, side+1) == nil {
		t.Errorf("%s", advice)
	}
}

func TestBookletTitles(t *testing.T) {
	for title, printable := range map[string]bool{
		"Çağrı'nın İşi (1) \\": true, "Łódź, Győr, București, Þórshöfn, Ħamrun, Rīga": true, "Λαβύρινθοι": true, "Лабіринти ґї": true, "迷路": false,
	} {
		if err := (Booklet{title, Letter, 2}).Validate(); (err == nil) != printable {
			t.Errorf("%s: %v", title, err)
		}
	}
}
