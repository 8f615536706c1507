package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"strconv"
	"testing"

	"maze/internal/render"
)

func sample(pages int) Document {
	return Document{Title: "Çıkış", Paper: render.Point{X: 300, Y: 200}, Pages: pages, Draw: func(page int, pen render.Pen) {
		pen.Text(render.Label{Text: fmt.Sprint("Başla (", page), Size: 12, IsBold: page%2 == 1})
		render.Line(pen, render.Paper.Wall, 1, render.Point{}, render.Point{X: float64(page), Y: 50})
	}}
}

func written(t *testing.T, d Document) []byte {
	t.Helper()
	var file bytes.Buffer
	err := d.Write(t.Context(), &file)
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestTheTableLeadsToEveryObject(t *testing.T) {
	file := written(t, sample(12))
	mustBeAt := func(digits []byte, want string) {
		offset, _ := strconv.Atoi(string(digits))
		if !bytes.HasPrefix(file[offset:], []byte(want)) {
			t.Errorf("%q is not at %d", want, offset)
		}
	}
	entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllSubmatch(file, -1)
	for i, entry := range entries {
		mustBeAt(entry[1], fmt.Sprintf("%d 0 obj\n", i+1))
	}
	if objects := bytes.Count(file, []byte(" 0 obj\n")); objects != len(entries) {
		t.Errorf("the table has %d of %d objects", len(entries), objects)
	}
	mustBeAt(regexp.MustCompile(`startxref\n(\d+)\n%%EOF\n$`).FindSubmatch(file)[1], "xref\n")
	if fonts := bytes.Count(file, []byte("/FontFile2")); fonts != 2 {
		t.Errorf("%d fonts are embedded, want regular and bold", fonts)
	}
}

func TestTheSameDocumentGivesTheSameBytes(t *testing.T) {
	first := written(t, sample(3))
	if dates := bytes.Count(first, []byte("Date (D:19700101000000)")); dates != 2 {
		t.Errorf("%d of 2 dates are fixed", dates)
	}
	for range 20 {
		if !bytes.Equal(written(t, sample(3)), first) {
			t.Fatal("two files differ")
		}
	}
}

func TestAFailedWriteStopsTheDrawing(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	d := sample(100)
	drawn := 0
	d.Draw = func(int, render.Pen) { drawn++ }
	err := d.Write(t.Context(), closed)
	if !errors.Is(err, io.ErrClosedPipe) || drawn > 2 {
		t.Errorf("after %d pages: %v", drawn, err)
	}
}

func TestCancellingStopsTheDrawing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	d := sample(100)
	d.Draw = func(int, render.Pen) { cancel() }
	err := d.Write(ctx, io.Discard)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestADocumentWithoutPagesIsRefused(t *testing.T) {
	if sample(0).Write(t.Context(), io.Discard) == nil {
		t.Error("it was written")
	}
}

func TestNumbersAreWrittenAsFmtWritesThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		value := random.NormFloat64() * random.Float64() * 500
		got, want := string(appendNumber(nil, value)), fmt.Sprintf("%.2f ", value)
		if got != want {
			t.Fatalf("%v is %q, want %q", value, got, want)
		}
	}
}
