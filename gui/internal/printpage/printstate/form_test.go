package printstate

import (
	"cmp"
	"testing"
)

func recallFrom(stored Form) Form {
	return Recall(func(field Field, fallback string) string { return cmp.Or(stored[field], fallback) })
}

func TestJunkFallsBackAndSparesTheOtherSettings(t *testing.T) {
	defaults := Defaults()
	for field, junk := range (Form{
		IsPoster: "perhaps", Count: "-3", Easiest: "-4", Hardest: "99999999999999999999", Shapes: "squares blobs", Paper: "A99",
		PosterShape: "heart star", PosterPaper: "1x1mm", PosterSize: "90000", Sheet: "small",
		Margin: "NaN", Wall: "1e300", PerPage: "-1", Cover: "2",
	}) {
		form := recallFrom(Form{field: junk, Title: "Labirentler", Seed: "7"})
		if form[field] != defaults[field] || form[Title] != "Labirentler" || form[Seed] != "7" {
			t.Errorf("%s stored as %q gives %v", field, junk, form)
		}
	}
}

func TestSettingsThatClashCostOnlyThemselves(t *testing.T) {
	form := recallFrom(Form{Easiest: "40x40", Title: "Labirentler", Paper: "A2", Margin: "100"})
	if form[Easiest] != Defaults()[Easiest] || form[Title] != "Labirentler" || form[Margin] != "100" {
		t.Error(form)
	}
}

func TestABookFromBeforeThePicturesGetsNone(t *testing.T) {
	old, fresh := recallFrom(Form{Seed: "7"}), recallFrom(Form{})
	if old[Pictures] != "none" || fresh[Pictures] != "mouse" {
		t.Errorf("an old book has %s, and a first one %s", old[Pictures], fresh[Pictures])
	}
}

func TestLengthsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"1.5", "1,5", " 1.5 mm ", "1,5MM"} {
		form := Defaults()
		form[Wall] = text
		wanted, problems := form.readAs(false)
		if wanted.settings.Wall != 1.5 || len(problems) > 0 {
			t.Errorf("%q gives %v, %v", text, wanted.settings.Wall, problems)
		}
	}
}
