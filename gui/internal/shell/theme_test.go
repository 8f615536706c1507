package shell

import (
	"image/color"
	"math"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
)

func TestSmallCodeKeepsItsUnderscores(t *testing.T) {
	test.NewTempApp(t)
	picture := func(code string) any {
		text := canvas.NewText(code, color.Black)
		text.TextStyle.Monospace, text.TextSize = true, alwaysLight.Size(theme.SizeNameCaptionText)
		text.FontSource = alwaysLight.Font(text.TextStyle)
		return software.Render(text, alwaysLight)
	}
	if reflect.DeepEqual(picture("size_t"), picture("size t")) {
		t.Error("an underscore is drawn as a space")
	}
}

func TestCodeHasRoomForItsTails(t *testing.T) {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(alwaysLight)
	for _, textSize := range []float32{11, 13} {
		size, baseline := app.Driver().RenderedTextSize("y", textSize, fyne.TextStyle{Monospace: true}, nil)
		rows := math.Round(float64(size.Height)) - math.Ceil(float64(baseline))
		if rows != 3 {
			t.Errorf("at size %v, there are %v rows of pixels below the baseline", textSize, rows)
		}
	}
}
