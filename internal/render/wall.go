package render

import (
	"image/color"

	"maze/model"
)

// outside stands in for the cells beyond the outer wall.
const outside = model.Masked

// claim is what one cell says about a wall.
type claim uint8

const (
	claimsOpen claim = iota
	claimsWall
	claimsNothing // the cell is missing
	claimsOutside
)

func claimOf(walls, side model.Walls) claim {
	switch {
	case walls == outside:
		return claimsOutside
	case walls&model.Missing != 0:
		return claimsNothing
	case walls&side != 0:
		return claimsWall
	default:
		return claimsOpen
	}
}

// look is how the place between two cells is drawn.
type look uint8

const (
	lookOpen look = iota
	lookWall
	lookDisputed
	lookGap
)

// looks is indexed by the claims of the two cells.
var looks = [4][4]look{
	claimsOpen:    {claimsWall: lookDisputed, claimsOutside: lookGap},
	claimsWall:    {lookDisputed, lookWall, lookWall, lookWall},
	claimsNothing: {claimsWall: lookWall},
	claimsOutside: {claimsOpen: lookGap, claimsWall: lookWall},
}

// walls returns the colour of each look. An open place has none, and shows the floor.
func (p *Palette) walls() [4]color.RGBA {
	return [4]color.RGBA{lookWall: p.Wall, lookDisputed: p.Fault, lookGap: p.gap()}
}
