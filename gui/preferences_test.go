package gui

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// appWith returns an app with the preferences of a file, after they are mended.
func appWith(t *testing.T, text []byte) fyne.App {
	path := filepath.Join(t.TempDir(), "preferences.json")
	var stored map[string]any
	if os.WriteFile(path, text, 0o666) != nil || mendPreferences(path) != nil {
		t.Fatal("the file was not mended")
	}
	text, _ = os.ReadFile(path)
	if json.Unmarshal(text, &stored) != nil {
		t.Fatalf("the file holds %s", text)
	}
	app := test.NewTempApp(t)
	for key, value := range stored {
		switch value := value.(type) {
		case string:
			app.Preferences().SetString(key, value)
		case float64:
			app.Preferences().SetFloat(key, value)
		case []any:
			var texts []string
			for _, item := range value {
				texts = append(texts, item.(string)) // as Fyne does
			}
			app.Preferences().SetStringList(key, texts)
		}
	}
	return app
}

func TestTheReleasesPreferencesAreReadWhole(t *testing.T) {
	text, err := os.ReadFile(filepath.Join("testdata", "preferences-1.0.0.json"))
	if err != nil {
		t.Fatal(err)
	}
	app := appWith(t, text)
	saveFolder := app.Preferences().String(keySaveFolder)
	u := newUser(t, app)
	batch, _ := u.form.read()
	want := persistence.Batch{Spec: model.Spec{Algorithm: model.Kruskal, Rows: 7, Cols: 9, Seed: 4711}, Count: 3}
	u.expect(batch == want && u.prefs.windowSize() == fyne.NewSize(1100, 600) && u.prefs.theme() == alwaysDark, batch, u.prefs.windowSize(), u.prefs.theme())
	u.expect(saveFolder == "/tmp/homework" && u.menuItem("/tmp/homework") != nil, saveFolder)
}

func TestImpossiblePreferencesGiveWayToTheUsualOnes(t *testing.T) {
	app := appWith(t, []byte(`{"recent":[1,"a",null],"window.width":100000,"window.height":100000,"theme":"Sepia","form.rows":"9"}`))
	prefs := preferences{app.Preferences()}
	if !slices.Equal(prefs.StringList(keyRecent), []string{"a"}) || prefs.String(keyRows) != "9" {
		t.Errorf("what could be kept is lost: %v", prefs.StringList(keyRecent))
	}
	if prefs.windowSize() != usualSize || prefs.theme() != followSystem {
		t.Errorf("size %v, theme %q", prefs.windowSize(), prefs.theme())
	}
}
