package render

import "image"

// A mark is drawn no smaller than for cells of this many display units, so it shows at any zoom.
const smallestMark = 19

// Painter paints frames for the window. A frame costs in proportion to its pixels, whatever the size
// of the maze or its paths. The zero value is ready for use.
type Painter struct {
	Raster
	view    *Viewport
	scene   *Scene
	palette *Palette
	floors  [floorKinds]pixel
	sprites []*spriteSet
}

// The floor's colours are the 256 levels of the shading, and then these.
const (
	floorCutOff = 256 + iota
	floorMissing
	floorMud
	floorWater
	floorKinds
)

// Paint returns the frame, in an image that the next call reuses.
func (p *Painter) Paint(view *Viewport, scene *Scene, palette *Palette) *image.RGBA {
	bounds := image.Rect(0, 0, view.Width, view.Height)
	if p.RGBA == nil || p.Rect != bounds {
		p.RGBA = image.NewRGBA(bounds)
	}
	p.view, p.scene, p.palette = view, scene, palette
	p.Fill(p.Rect, palette.Background)
	if scene.Maze == nil {
		return p.RGBA
	}
	p.floors = scene.floorColours(palette)

	var shaped *drawing
	switch {
	case scene.Maze.IsTiles():
		p.paintTileMap()
	case !scene.Maze.IsRectangle():
		shaped = newDrawing(scene, palette, view.plane(), float64(view.wall()))
		p.paintShaped(shaped)
	case view.Scale >= smallestDetail:
		p.paintCells()
	default:
		p.paintTexture()
	}
	if shaped == nil { // paintShaped draws its own, under its strokes
		p.notes().drawBeneath(p.inWindow())
	}
	for _, stroke := range scene.Strokes {
		p.paintStroke(stroke)
	}
	p.clearMargins()
	if view.hasAxes() && !scene.NodeNumbers && !scene.HidesAxes {
		p.paintAxes()
	}
	shown := view.window().Inset(-int(view.Scale/2) - 1)
	for _, mark := range scene.Marks {
		at := view.Centre(mark.Cell)
		switch {
		case !image.Pt(int(at.X), int(at.Y)).In(shown):
		case shaped != nil:
			shaped.drawMark(p, mark, smallestMark*view.Density)
		default:
			drawMark(p, palette, mark, at, view.Scale, smallestMark*view.Density)
		}
	}
	p.notes().drawText(p.inWindow())
	p.paintOverview()
	return p.RGBA
}

// paintOverview draws the whole maze in small, with its paths, its marks and the part in view.
func (p *Painter) paintOverview() {
	v, box := p.view, p.view.Overview()
	if box.Empty() {
		return
	}
	line := max(1, v.pixels(1))
	p.Fill(box.Inset(-5*line), p.palette.Background)
	p.frame(box.Inset(-5*line), line, p.palette.Label)

	origin := Point{float64(box.Min.X), float64(box.Min.Y)}
	scale := Point{float64(box.Dx()) / v.size().X, float64(box.Dy()) / v.size().Y}
	switch {
	case p.scene.Maze.IsTiles():
		p.paintTilesInSmall(box, scale)
	case p.scene.Maze.IsRectangle():
		p.Fill(box, Mix(p.palette.Floor, p.palette.Label, 0.15))
	default:
		p.paintSilhouette(box, scale, pack(Mix(p.palette.Floor, p.palette.Label, 0.3)))
	}
	for _, stroke := range p.scene.Strokes {
		colour, _ := p.palette.stroke(stroke.Style)
		p.paintBlocks(stroke.Trail, Mix(p.palette.Floor, colour, 0.7), box, origin, scale, 1)
	}
	for _, mark := range p.scene.Marks {
		if mark.Symbol != SymbolCursor {
			place := v.place(mark.Cell)
			at := origin.plus((place.X-v.box().Min.X)*scale.X, (v.box().Max.Y-place.Y)*scale.Y)
			drawMark(p, p.palette, mark, at, 0, 9*v.Density)
		}
	}
	inSmall := func(corner image.Point) image.Point {
		o := v.origin()
		return box.Min.Add(image.Pt(int((float64(corner.X)-o.X)/v.Scale*scale.X), int((float64(corner.Y)-o.Y)/v.Scale*scale.Y)))
	}
	seen := v.window().Intersect(v.bounds())
	p.frame(image.Rectangle{inSmall(seen.Min), inSmall(seen.Max)}.Inset(-3*line), 2*line, p.palette.Wall)
}
