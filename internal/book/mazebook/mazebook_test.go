package mazebook

import (
	"archive/zip"
	"bytes"
	"image"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"maze/internal/book"
	"maze/internal/book/art"
	"maze/internal/book/puzzle"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sample has every shape, a word and an image.
func sample(t testing.TB) Document {
	side := puzzle.Size{Rows: 13, Cols: 13}
	d := Document{Settings: book.Defaults(), Series: puzzle.Series{Count: 8, From: side, To: side, Seed: 4, Shapes: puzzle.Shapes()}}
	d.Settings.Title, d.Settings.Instructions, d.Settings.OnDemand = "Çıkış", "One\nTwo", true
	picture := image.NewNRGBA(image.Rect(0, 0, 5, 4))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(37 * i)
	}
	d.Settings.Images[1] = art.Prepare(picture)
	puzzles, err := d.Series.Make(t.Context())
	must(t, err)
	word, err := puzzle.Recipe{Word: "HI"}.Draw(t.Context(), 1)
	must(t, err)
	word.IsOwn, word.IsAlone = true, true
	d.Puzzles = slices.Insert(puzzles, 2, word)
	return d
}

func fileOf(t testing.TB, d Document) []byte {
	var file bytes.Buffer
	must(t, d.Write(t.Context(), &file))
	return file.Bytes()
}

func read(t testing.TB, file []byte) (Document, error) {
	return Read(t.Context(), bytes.NewReader(file), int64(len(file)))
}

func pagesOf(t *testing.T, d Document) []byte {
	b, err := book.New(d.Settings, d.Puzzles)
	must(t, err)
	var pdf bytes.Buffer
	must(t, b.WritePDF(t.Context(), &pdf))
	return pdf.Bytes()
}

func TestABookOpensToTheSamePages(t *testing.T) {
	saved := sample(t)
	opened, err := read(t, fileOf(t, saved))
	must(t, err)
	if !bytes.Equal(pagesOf(t, saved), pagesOf(t, opened)) {
		t.Error("the pages differ")
	}
	if !bytes.Equal(fileOf(t, saved), fileOf(t, opened)) {
		t.Error("saved again, the file differs")
	}
}

// The file is never written anew: it stands for those that users have.
func TestVersion1OpensWhole(t *testing.T) {
	d, err := Open(t.Context(), "testdata/version1.mazebook")
	must(t, err)
	s := d.Settings
	if s.Title != "Çıkış" || s.Instructions != "One\nTwo" || !s.OnDemand || s.Images[0] != nil || s.Images[1].Rect.Dx() != 5 {
		t.Errorf("the settings are %+v", s)
	}
	var cells, steps []int
	for _, p := range d.Puzzles {
		cells, steps = append(cells, p.Maze.CellCount()), append(steps, len(p.Path))
	}
	if !reflect.DeepEqual([][]int{cells, steps}, [][]int{{176, 162, 465, 170, 166, 169, 168, 187, 169}, {88, 72, 120, 78, 88, 100, 107, 55, 60}}) {
		t.Errorf("the puzzles have %#v cells and %#v steps", cells, steps)
	}
	word := d.Puzzles[2]
	if word.Recipe.Word != "HI" || !word.IsOwn || !word.IsAlone || d.Series.Seed != 4 {
		t.Errorf("the word is %+v, and the series %+v", word.Recipe, d.Series)
	}
}

// changed returns a file in one of whose parts a text is replaced.
func changed(t testing.TB, file []byte, name, old, replacement string) []byte {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	must(t, err)
	var result bytes.Buffer
	w := zip.NewWriter(&result)
	for _, part := range archive.File {
		from, err := part.Open()
		must(t, err)
		text, err := io.ReadAll(from)
		must(t, err)
		if part.Name == name {
			text = bytes.Replace(text, []byte(old), []byte(replacement), 1)
		}
		to, err := w.Create(part.Name)
		must(t, err)
		_, err = to.Write(text)
		must(t, err)
	}
	must(t, w.Close())
	return result.Bytes()
}

func TestADamagedFileSaysWhatIsWrong(t *testing.T) {
	file := fileOf(t, sample(t))
	flipped := slices.Clone(file)
	flipped[len(file)/2]++
	for says, damaged := range map[string][]byte{
		"cut short":                      file[:len(file)-30],
		"is damaged":                     flipped,
		"needs a newer":                  changed(t, file, indexName, `"version": 1`, `"version": 2`),
		"not ours":                       changed(t, file, indexName, formatName, "other"),
		"settings cannot work":           changed(t, file, indexName, `"per_page": 1`, `"per_page": 0`),
		`puzzle 2: its part "x" is miss`: changed(t, file, indexName, mazeName(2), "x"),
		"puzzle 3: ":                     changed(t, file, mazeName(3), `"entry"`, `"entry`),
		"too large":                      changed(t, file, indexName, "{", "{"+strings.Repeat(" ", largestIndex)),
	} {
		d, err := read(t, damaged)
		if err == nil || !strings.Contains(err.Error(), says) || d.Puzzles != nil {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func FuzzRead(f *testing.F) {
	file, err := os.ReadFile("testdata/version1.mazebook")
	must(f, err)
	f.Add(`"margin": 15`, `"margin": 1e300`)
	f.Add(`"word": "HI"`, `"shape": "moon"`)
	f.Add(`"cover_design": "rainbow"`, `"cover_design": "x"`)
	f.Fuzz(func(t *testing.T, old, replacement string) {
		d, err := read(t, changed(t, file, indexName, old, replacement))
		if err != nil {
			return
		}
		b, err := book.New(d.Settings, d.Puzzles)
		if err == nil && b.Preview(0, 20).Bounds().Dy() != 20 {
			t.Error("the first page cannot be drawn")
		}
	})
}
