package linepicture

import (
	"strings"
	"unicode/utf8"

	"maze/model"
	"maze/persistence/internal/picture"
)

// A line is held as glyphs, a byte for each column. ASCII stands for itself, and a box-drawing character
// is boxGlyph plus its arms: the sides toward which it draws a line.
const (
	boxGlyph     = 0x80
	foreignGlyph = '?'

	level   = model.Left | model.Right
	upright = model.Up | model.Down
)

// boxArms has the light, heavy, double, dashed and rounded characters of each shape.
var boxArms = func() map[rune]model.Walls {
	shapes := map[model.Walls]string{
		level: "─━═┄┅┈┉╌╍╼╾—–", upright: "│┃║┆┇┊┋╎╏╽╿¦",
		model.Left: "╴╸", model.Right: "╶╺", model.Up: "╵╹", model.Down: "╷╻",
		model.Down | model.Right: "┌┍┎┏╒╓╔╭", model.Down | model.Left: "┐┑┒┓╕╖╗╮",
		model.Up | model.Right: "└┕┖┗╘╙╚╰", model.Up | model.Left: "┘┙┚┛╛╜╝╯",
		upright | model.Right: "├┝┞┟┠┡┢┣╞╟╠", upright | model.Left: "┤┥┦┧┨┩┪┫╡╢╣",
		level | model.Down: "┬┭┮┯┰┱┲┳╤╥╦", level | model.Up: "┴┵┶┷┸┹┺┻╧╨╩",
		level | upright: "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬",
	}
	arms := map[rune]model.Walls{}
	for shape, chars := range shapes {
		for _, char := range chars {
			arms[char] = shape
		}
	}
	return arms
}()

func glyphsOf(line []byte) []byte {
	columns := utf8.RuneCount(line)
	if columns == len(line) && utf8.Valid(line) {
		return line
	}
	glyphs := make([]byte, 0, columns)
	for len(line) > 0 {
		char, length := utf8.DecodeRune(line)
		glyphs = append(glyphs, glyphOf(char))
		line = line[length:]
	}
	return glyphs
}

func glyphOf(char rune) byte {
	if char < utf8.RuneSelf {
		return byte(char)
	}
	arms, isBox := boxArms[char]
	switch {
	case isBox:
		return boxGlyph | byte(arms)
	case char == '\u00a0': // a space, as web pages have it
		return ' '
	case strings.ContainsRune("·•∙●○◦×←↑→↓", char):
		return '*'
	}
	return foreignGlyph
}

func armsOf(glyph byte) model.Walls {
	switch {
	case glyph >= boxGlyph:
		return model.Walls(glyph - boxGlyph)
	case glyph == '-' || glyph == '=' || glyph == '_':
		return level
	case glyph == '|':
		return upright
	}
	return 0
}

// isPost reports whether a glyph can stand only where walls meet or end.
func isPost(glyph byte) bool {
	arms := armsOf(glyph)
	return glyph == '+' || arms != 0 && arms != level && arms != upright
}

func isWall(glyph byte) bool { return glyph == '+' || armsOf(glyph) != 0 }

func isBlank(glyph byte) bool { return glyph == ' ' || glyph == '\t' }

func isMark(glyph byte) bool {
	return glyph != ' ' && glyph < boxGlyph && (picture.IsPathMark(glyph) || picture.IsEndMark(rune(glyph)))
}

// mayBePost reports whether a glyph may stand in a post's place.
func mayBePost(glyph byte) bool {
	return isWall(glyph) || strings.IndexByte(" .:,'`oO*#", glyph) >= 0
}
