// Package forest draws union-find's sets as trees, above the array that holds them.
package forest

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"maze/internal/learn/replay"
	"maze/internal/render"
	"maze/internal/words"
)

// Picture is the forest of a run that HasSets. It paints no background.
type Picture struct {
	Run           *replay.Replay
	Width, Height int
	TextSize      float64
	Palette       *render.Palette
}

// The least room, in text sizes. In less, the text is made smaller.
const leastWidth, leastHeight = 24, 29

// In a low picture the text stops at this part of its size while it can, and the trees give way.
const legibleScale, leastLowHeight = 0.7, 20

// Draw draws the counts, the trees and the array, from the top down.
func (p Picture) Draw(pen render.Pen) {
	width, height := float64(p.Width), float64(p.Height)
	legible := min(legibleScale*p.TextSize, height/leastLowHeight)
	em := min(p.TextSize, width/leastWidth, max(height/leastHeight, legible))
	if em <= 0 {
		return
	}
	d := drawing{Forest: p.Run.Forest(), pen: pen, palette: p.Palette, em: em, width: width}
	d.sizes, d.tallest = d.Measure()
	d.digits = max(2, len(strconv.Itoa(len(d.Entries)-1)))

	top := d.drawHeading(p.Run.Tricks())
	bottom := d.drawArray(height)
	d.drawForest(top, bottom-0.4*em)
}

// drawing is one frame in the making.
type drawing struct {
	replay.Forest
	sizes   []int32 // of each node's subtree
	tallest int
	digits  int // of the highest node, and at least two

	pen     render.Pen
	palette *render.Palette
	em      float64 // the text size, by which all is measured
	width   float64
}

// drawHeading writes the counts and the tricks, and returns where it ends.
func (d *drawing) drawHeading(tricks replay.Tricks) (bottom float64) {
	sets := render.Label{Text: words.Count(d.Sets, "set"), At: render.Point{Y: 0.8 * d.em}, Size: 1.1 * d.em, Colour: d.palette.Wall, Align: render.AlignStart, IsBold: true}
	d.pen.Text(sets)

	counts := render.Label{At: render.Point{X: d.width - 1, Y: sets.At.Y}, Size: d.em, Colour: d.palette.Wall, Align: render.AlignEnd}
	counts.Text = fmt.Sprintf("Tallest tree: %s     Links followed: %s", words.Number(d.tallest), words.Number(d.Links))
	d.pen.Text(counts.Within(d.width - sets.Width() - d.em))

	union, compression := "Union by size", "with"
	if tricks.NoUnionBySize {
		union = "Union regardless of size"
	}
	if tricks.NoCompression {
		compression = "without"
	}
	d.caption(1.5*d.em, union+", "+compression+" path compression")
	return 1.5*d.em + d.captionHeight()
}

func (d *drawing) captionHeight() float64 { return 1.4 * d.em }

// caption writes a quiet line of text.
func (d *drawing) caption(top float64, text string) {
	at := render.Point{Y: top + d.captionHeight()/2}
	label := render.Label{Text: text, At: at, Size: 0.85 * d.em, Colour: d.palette.Label, Align: render.AlignStart}
	d.pen.Text(label.Within(d.width))
}

// drawForest draws as much as fits: all the sets, or those of more than one cell, or the part that is changing.
func (d *drawing) drawForest(top, bottom float64) {
	tray := d.trayOfLoneCells()
	if tray.fitsIn(bottom - top) {
		layout := d.layOut(d.wholeTrees(nil), bottom-top-tray.height())
		if layout.fits() {
			d.drawTrees(layout, top)
			tray.draw(bottom)
			return
		}
	}

	bottom -= d.captionHeight()
	layout := d.layOut(d.wholeTrees(d.Cells), bottom-top)
	if !layout.fits() {
		layout = d.largestExcerpt(bottom - top)
	}
	d.drawTrees(layout, top)
	d.caption(bottom, d.leftOut(layout.trees))
}

// leftOut says what some trees do not show.
func (d *drawing) leftOut(trees []*branch) string {
	nodes, shown := 0, 0
	for _, tree := range trees {
		nodes += int(d.sizes[tree.node])
		for _, b := range tree.all() {
			if b.isNode() {
				shown++
			}
		}
	}
	others := d.Sets - len(trees)
	switch {
	case others == 0 && shown == nodes:
		return ""
	case others == len(d.Entries)-nodes && shown == nodes:
		return "Not shown: " + words.Count(others, "cell") + " still alone"
	case shown == nodes:
		return "Not shown: " + words.Count(others, "other set")
	case others == 0:
		return "Not shown: " + words.Count(nodes-shown, "node") + " of this tree"
	default:
		return "Not shown: " + words.Count(nodes-shown, "more node") + " here, and " + words.Count(others, "other set")
	}
}

// change returns what the moment has just written for a node, if anything.
func (d *drawing) change(node int32) (change replay.Change, isChanged bool) {
	i := slices.IndexFunc(d.Changes, func(c replay.Change) bool { return c.Node == node })
	if i < 0 {
		return replay.Change{}, false
	}
	return d.Changes[i], true
}

// light returns the colour that picks a node out: one for what a find reads, another for what is written.
func (d *drawing) light(node int32) (c color.RGBA, isLit bool) {
	_, isChanged := d.change(node)
	if isChanged {
		return d.palette.Exit, true
	}
	return d.palette.Path, slices.Contains(d.Climbed, node) || slices.Contains(d.Roots, node)
}

// fill is a node's colour, which is that of its cell in the maze.
func (d *drawing) fill(node int32) color.RGBA {
	return d.palette.Shade(render.RampSets, d.Colours[node])
}

// ink is the colour of a number on a set's colour. On a dark floor, that of a wall would be too dim.
func (d *drawing) ink() color.RGBA {
	isDark := d.palette.Floor.G < d.palette.Wall.G
	if isDark {
		return render.Mix(d.palette.Wall, render.Paper.Floor, 0.8)
	}
	return d.palette.Wall
}
