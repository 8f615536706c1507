package render

import (
	"image/color"
	"math"
)

// Palette holds the colours of a drawing. Path, entry, exit and fault differ in lightness or on the
// blue-yellow axis, and their symbols differ in shape, so no meaning rests on red against green.
type Palette struct {
	Background, Floor, Wall, Label color.RGBA
	Path, Entry, Exit, Fault       color.RGBA
	// tint is how much of a shading's colour shows on the floor.
	tint float64
	// tile is a wall tile, which in the colour of a thin wall would glare.
	tile color.RGBA
	// mud and water are the colours of their patterns. Their floors are paler.
	mud, water color.RGBA
}

// The palettes of the window, and the one for images and print.
var (
	Light = Palette{
		Background: rgb(0xeef0f4),
		Floor:      rgb(0xffffff),
		Wall:       rgb(0x252c3d),
		Label:      rgb(0x646d80),
		Path:       rgb(0x2f6fed),
		Entry:      rgb(0x009b72),
		Exit:       rgb(0xe8890c),
		Fault:      rgb(0xd81b60),
		tint:       0.55,
		tile:       rgb(0x39425a),
		mud:        rgb(0x7a4f22),
		water:      rgb(0x00789c),
	}
	Dark = Palette{
		Background: rgb(0x12151c),
		Floor:      rgb(0x1d222d),
		Wall:       rgb(0xb9c2d4),
		Label:      rgb(0x8d97ab),
		Path:       rgb(0x5c9dff),
		Entry:      rgb(0x14b88a),
		Exit:       rgb(0xf5a524),
		Fault:      rgb(0xff5c8d),
		tint:       0.5,
		tile:       rgb(0x626e88),
		mud:        rgb(0xd9a066),
		water:      rgb(0x4fd2f0),
	}
	Paper = Palette{
		Background: rgb(0xffffff),
		Floor:      rgb(0xffffff),
		Wall:       rgb(0x000000),
		Label:      Light.Label,
		Path:       Light.Path,
		Entry:      Light.Entry,
		Exit:       Light.Exit,
		Fault:      Light.Fault,
		tint:       Light.tint,
		tile:       rgb(0x000000),
		mud:        Light.mud,
		water:      Light.water,
	}
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Mix returns the colour that lies a fraction of the way from a to b.
func Mix(a, b color.RGBA, fraction float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*fraction + 0.5) }
	return color.RGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), 0xff}
}

// ink is the colour of text in cells. On paper it is navy, since black would be read back as a wall.
func (p *Palette) ink() color.RGBA {
	if p.Wall == rgb(0) {
		return rgb(0x1c2874)
	}
	return p.Wall
}

func (p *Palette) cutOff() color.RGBA  { return Mix(p.Floor, p.Fault, 0.2) }
func (p *Palette) missing() color.RGBA { return Mix(p.Floor, p.Label, 0.5) }
func (p *Palette) gap() color.RGBA     { return Mix(p.Floor, p.Fault, 0.35) }

// floor returns the colour of a kind of floor: a level of a ramp, or one of those that follow the levels.
func (p *Palette) floor(kind int, ramp Ramp) color.RGBA {
	switch kind {
	case floorCutOff:
		return p.cutOff()
	case floorMissing:
		return p.missing()
	case floorMud, floorWater:
		return p.ground(kind)
	default:
		return p.Shade(ramp, uint8(kind))
	}
}

func (p *Palette) groundInk(ground int) color.RGBA {
	if ground == floorWater {
		return p.water
	}
	return p.mud
}

func (p *Palette) ground(ground int) color.RGBA { return Mix(p.Floor, p.groundInk(ground), 0.27) }

// Ground returns the colour of the floor of a cell that has a cost.
func (p *Palette) Ground(cost int) color.RGBA { return p.floor(groundOf(cost), RampProgress) }

// rim is the edge of a tile map.
func (p *Palette) rim() color.RGBA { return Mix(p.Floor, p.tile, 0.3) }

// bank is the ground between the corridors of a weave.
func (p *Palette) bank() color.RGBA { return Mix(p.Floor, p.Label, 0.6) }

// shadow is the floor beside a bridge, from step 0 at the shadow's rim.
func (p *Palette) shadow(step int) color.RGBA { return Mix(p.Floor, rgb(0), 0.09*float64(step+1)) }

// stroke returns a style's colour, and its width as a fraction of a cell.
func (p *Palette) stroke(style Style) (color.RGBA, float64) {
	switch style {
	case StylePreview:
		return Mix(p.Floor, p.Path, 0.55), 0.22
	case StyleReference:
		return Mix(p.Floor, p.Entry, 0.4), 0.62
	case StyleLoop:
		return p.Fault, 0.16
	case StyleBackwards:
		return p.Fault, 0.12
	default:
		return p.Path, 0.3
	}
}

// distanceStops run from yellow through green to violet, and get darker all the way.
var distanceStops = []color.RGBA{rgb(0xffe14d), rgb(0x6fd08c), rgb(0x22a5b8), rgb(0x4f6fd8), rgb(0x7a2fb0)}

// Shade returns the floor's colour at a level of a ramp.
func (p *Palette) Shade(ramp Ramp, level uint8) color.RGBA {
	switch {
	case level == 0:
		return p.Floor
	case ramp == RampDistance:
		stop, fraction := math.Modf(float64(level-1) / 255 * float64(len(distanceStops)-1))
		return Mix(p.Floor, Mix(distanceStops[int(stop)], distanceStops[int(stop)+1], fraction), p.tint)
	case ramp == RampSets:
		// Steps of the golden angle keep the hues of nearby levels far apart.
		wave := func(phase float64) uint8 { return uint8(150 + 100*math.Cos(float64(level)*2.39996+phase*math.Pi/1.5)) }
		return Mix(p.Floor, color.RGBA{wave(0), wave(1), wave(2), 0xff}, p.tint)
	case level == Untouched:
		return Mix(p.Floor, p.Label, 0.3)
	case level == Waiting:
		return Mix(p.Floor, p.Exit, p.tint)
	default:
		return Mix(p.Floor, p.Path, 0.2)
	}
}

// Faint is the colour of a diagram's outlines and rules.
func (p *Palette) Faint() color.RGBA { return Mix(p.Floor, p.Label, 0.55) }
