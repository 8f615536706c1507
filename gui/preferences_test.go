package gui

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit"
	"maze/gui/internal/shell/shelltest"
	"maze/model"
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
	saveFolder := app.Preferences().String(kit.KeySaveFolder)
	u := shelltest.NewUser(t, app, pages...)
	u.Expect(u.Canvas().Size() == fyne.NewSize(1100, 600) && u.MenuItem("Dark").Checked, u.Canvas().Size())
	u.Expect(saveFolder == "/tmp/homework" && u.MenuItem("/tmp/homework") != nil, saveFolder)

	spec, count := u.Env.Mazes.Shown().Spec, u.Env.Mazes.Listed().Len
	u.Expect(spec == model.Spec{Algorithm: model.Kruskal, Rows: 7, Cols: 9, Seed: 4711, Number: 1} && count == 3, spec, count)
}

func TestEveryPreferenceIsWrittenAtTheEnd(t *testing.T) {
	prefs, path := test.NewTempApp(t).Preferences(), filepath.Join(t.TempDir(), "new", "preferences.json")
	prefs.SetString("window.page", "Learn")
	prefs.SetStringList("recent", []string{"a"})
	err := flushPreferences(prefs, path)
	text, _ := os.ReadFile(path)
	if err != nil || string(text) != `{"recent":["a"],"window.page":"Learn"}`+"\n" {
		t.Errorf("the file holds %s, %v", text, err)
	}
}

func TestImpossiblePreferencesGiveWayToTheUsualOnes(t *testing.T) {
	app := appWith(t, []byte(`{"recent":[1,"a",null],"window.width":100000,"window.height":100000,"theme":"Sepia","form.rows":"9"}`))
	u := shelltest.NewUser(t, app, pages...)
	recent := app.Preferences().StringList("recent")
	u.Expect(slices.Equal(recent, []string{"a"}) && shelltest.Beside[*kit.Field](u, "Rows (M)").Text == "9", "what could be kept is lost: ", recent)
	u.Expect(u.Canvas().Size() == fyne.NewSize(1220, 640) && u.MenuItem("System").Checked, u.Canvas().Size())
}
