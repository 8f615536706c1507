package persistence_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"
	"maze/persistence/internal/mazetest"
)

func TestARefusalNamesASizeThatWorks(t *testing.T) {
	var cell, side int
	err := persistence.Options{CellSize: 100}.Fits(persistence.PNG, 300, 300)
	_, advice, _ := strings.Cut(fmt.Sprint(err), "300x300: ")
	mazetest.Must(fmt.Sscanf(advice, "%d would work", &cell))
	if !errors.Is(err, model.ErrTooLarge) || (persistence.Options{CellSize: cell}).Fits(persistence.PNG, 300, 300) != nil || (persistence.Options{CellSize: cell + 1}).Fits(persistence.PNG, 300, 300) == nil {
		t.Errorf("%v", err)
	}
	booklet := persistence.Booklet{Paper: persistence.A4, PerPage: 6}
	_, advice, _ = strings.Cut(fmt.Sprint(booklet.Fits(1, 300, 300)), "up to ")
	mazetest.Must(fmt.Sscanf(advice, "%dx", &side))
	if booklet.Fits(1, side, side) != nil || booklet.Fits(1, side+1, side+1) == nil {
		t.Errorf("%s", advice)
	}
}

func TestBookletTitles(t *testing.T) {
	for title, printable := range map[string]bool{
		"Çağrı'nın İşi (1) \\": true, "Łódź, Győr, București, Þórshöfn, Ħamrun, Rīga": true, "Λαβύρινθοι": true, "Лабіринти ґї": true, "迷路": false,
	} {
		if err := (persistence.Booklet{Title: title, Paper: persistence.Letter, PerPage: 2}).Validate(); (err == nil) != printable {
			t.Errorf("%s: %v", title, err)
		}
	}
}
