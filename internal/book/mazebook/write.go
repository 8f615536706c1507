package mazebook

import (
	"archive/zip"
	"compress/flate"
	"context"
	"encoding/json"
	"image/png"
	"io"

	"maze/model/progress"
	"maze/persistence"
)

// Write writes a book. The same book gives the same bytes.
func (d Document) Write(ctx context.Context, w io.Writer) error {
	archive := zip.NewWriter(w)
	packer, _ := flate.NewWriter(nil, flate.BestSpeed) // only a wrong level fails
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		packer.Reset(w)
		return packer, nil
	})
	add := func(name string, write func(io.Writer) error) error {
		file, err := archive.Create(name)
		if err != nil {
			return err
		}
		return write(file)
	}

	contents := d.index()
	if err := add(indexName, contents.write); err != nil {
		return err
	}
	for i, name := range contents.Images {
		if name == "" {
			continue
		}
		if err := add(name, func(w io.Writer) error { return png.Encode(w, d.Settings.Images[i]) }); err != nil {
			return err
		}
	}
	for i, p := range d.Puzzles {
		part := progress.Part(ctx, float64(i)/float64(len(d.Puzzles)), float64(i+1)/float64(len(d.Puzzles)))
		sheet := persistence.Sheet{Maze: p.Maze, Ends: &p.Ends}
		err := add(contents.Puzzles[i].File, func(w io.Writer) error {
			return persistence.Write(part, w, persistence.JSON, sheet, persistence.Options{})
		})
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func (d Document) index() index {
	contents := index{Format: formatName, Version: version, Settings: d.Settings, Series: d.Series}
	for i, picture := range d.Settings.Images {
		if picture != nil {
			contents.Images[i] = imageNames[i]
		}
	}
	for i, p := range d.Puzzles {
		contents.Puzzles = append(contents.Puzzles, entry{mazeName(i + 1), p.Name, p.Recipe, p.IsAlone, p.IsOwn})
	}
	return contents
}

func (contents index) write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", " ")
	return encoder.Encode(contents)
}
