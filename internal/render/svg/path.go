package svg

import (
	"math"
	"strconv"

	"maze/internal/render"
)

// point is a position in hundredths. They are whole, so that steps add up without drifting.
type point struct{ x, y int64 }

func hundredths(v float64) int64 { return int64(math.Floor(v*100 + 0.5)) }

func pointAt(p render.Point) point { return point{hundredths(p.X), hundredths(p.Y)} }

// pathData is the commands of a path element.
type pathData struct {
	text      []byte
	pieces    int
	start, at point // where the pen was last put down, and where it is
}

func (d *pathData) isClosed() bool { return d.at == d.start }

// add draws a piece with the shortest command that fits it.
func (d *pathData) add(piece render.Piece) {
	from, to := pointAt(piece.From), pointAt(piece.To)
	if d.pieces == 0 || from != d.at {
		d.command('M', from.x, from.y)
		d.start = from
	}
	switch {
	case piece.Bent:
		via := pointAt(piece.Via)
		d.command('Q', via.x, via.y, to.x, to.y)
	case piece.Radius != 0:
		radius, clockwise := hundredths(math.Abs(piece.Radius)), int64(0)
		if piece.Radius < 0 {
			clockwise = hundredths(1)
		}
		d.command('A', radius, radius, 0, 0, clockwise, to.x, to.y)
	case from.y == to.y:
		d.command('h', to.x-from.x)
	case from.x == to.x:
		d.command('v', to.y-from.y)
	default:
		d.command('l', to.x-from.x, to.y-from.y)
	}
	d.at = to
	d.pieces++
}

func (d *pathData) command(letter byte, numbers ...int64) {
	d.text = append(d.text, letter)
	for i, number := range numbers {
		if i > 0 {
			d.text = append(d.text, ' ')
		}
		d.text = appendHundredths(d.text, number)
	}
}

// appendHundredths writes 1250 as 12.5, several times as fast as a float is formatted.
func appendHundredths(text []byte, number int64) []byte {
	if number < 0 {
		text, number = append(text, '-'), -number
	}
	text = strconv.AppendInt(text, number/100, 10)
	if number%100 != 0 {
		text = append(text, '.', byte('0'+number/10%10))
	}
	if number%10 != 0 {
		text = append(text, byte('0'+number%10))
	}
	return text
}
