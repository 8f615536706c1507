package persistence_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"
)

func TestARoundMazeThatIsTooLargeForAPageIsToldHowManyRingsFit(t *testing.T) {
	booklet := persistence.Booklet{Paper: persistence.A4, PerPage: 6}
	fits := func(rings int) error {
		m, err := model.NewOnGrid(model.Round, rings, 0, nil)
		if err != nil {
			t.Fatal(err)
		}
		return booklet.FitsMaze(1, m)
	}
	_, advice, _ := strings.Cut(fmt.Sprint(fits(100)), "up to ")
	var rings int
	if _, err := fmt.Sscanf(advice, "a maze of %d rings", &rings); err != nil {
		t.Fatalf("the advice is %q", advice)
	}
	if fits(rings) != nil || !errors.Is(fits(rings+1), model.ErrTooLarge) {
		t.Errorf("%d rings give %v, and one more %v", rings, fits(rings), fits(rings+1))
	}
}

func TestOnlyTheCellsOfAMaskedMazeNeedToFitAPicture(t *testing.T) {
	m, err := model.NewOnGrid(model.Hex, 300, 300, func(c model.Cell) bool { return c.X < 20 && c.Y < 20 })
	if err != nil {
		t.Fatal(err)
	}
	options := persistence.Options{CellSize: 100}
	if err := options.FitsMaze(persistence.PNG, m); err != nil {
		t.Error(err)
	}
	options.CellSize = 1000
	if err := options.FitsMaze(persistence.PNG, m); !errors.Is(err, model.ErrTooLarge) {
		t.Errorf("huge cells give %v", err)
	}
}
