package persistence

import (
	"maze/internal/render"
	"maze/internal/render/pdf"
	"maze/internal/render/svg"
)

func (o Options) figure(format Format, sheet Sheet) (*render.Figure, error) {
	cell, err := o.cellFor(format, sheet.Maze.Rows(), sheet.Maze.Cols())
	if err != nil {
		return nil, err
	}
	return sheet.figure(cell, o.wall(cell)), nil
}

func writeSVG(out *output, sheet Sheet, options Options) error {
	figure, err := options.figure(SVG, sheet)
	if err != nil {
		return err
	}
	return svg.Write(out, figure)
}

func writePDF(out *output, sheet Sheet, options Options) error {
	figure, err := options.figure(PDF, sheet)
	if err != nil {
		return err
	}
	return pdf.Write(out, figure)
}
