package shell

import (
	"bytes"
	"encoding/binary"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/gofont/gomono"

	"maze/internal/render"
)

// appearance is the app's theme, named as the View menu names it.
type appearance string

const (
	followSystem appearance = "System"
	alwaysLight  appearance = "Light"
	alwaysDark   appearance = "Dark"
)

var appearances = []appearance{followSystem, alwaysLight, alwaysDark}

// Color takes its colours from the maze's palette, so that panels and canvas belong together.
func (a appearance) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	p := &render.Light
	if a == alwaysDark || a == followSystem && variant == theme.VariantDark {
		p, variant = &render.Dark, theme.VariantDark
	} else {
		variant = theme.VariantLight
	}
	grey := func(fraction float64) color.Color { return render.Mix(p.Floor, p.Label, fraction) }
	veil := func(c color.RGBA, alpha uint8) color.Color { return color.NRGBA{c.R, c.G, c.B, alpha} }
	switch name {
	case theme.ColorNameBackground, theme.ColorNameOverlayBackground, theme.ColorNameMenuBackground, theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnError:
		return p.Floor
	case theme.ColorNameForeground:
		if variant == theme.VariantDark {
			return textColour(render.Mix(p.Wall, render.Light.Floor, 0.6))
		}
		return textColour(p.Wall)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return p.Path
	case theme.ColorNameSelection:
		return veil(p.Path, 0x30)
	case theme.ColorNameFocus:
		return veil(p.Path, 0x50)
	case theme.ColorNameDisabled, theme.ColorNamePlaceHolder:
		return p.Label
	case theme.ColorNameInputBackground, theme.ColorNameDisabledButton:
		return grey(0.07)
	case theme.ColorNameButton:
		return grey(0.15)
	case theme.ColorNameSeparator:
		return grey(0.24)
	case theme.ColorNameInputBorder:
		return grey(0.45)
	case theme.ColorNameError:
		return p.Fault
	case theme.ColorNameSuccess:
		return p.Entry
	case theme.ColorNameWarning:
		return p.Exit
	}
	return theme.DefaultTheme().Color(name, variant)
}

// textColour is a hair short of opaque. Fyne dims a menu's shortcuts to 95% of the 16-bit alpha and keeps
// the low byte, which for full alpha leaves them all but invisible.
func textColour(c color.RGBA) color.Color {
	return color.RGBA64{0x101 * uint16(c.R), 0x101 * uint16(c.G), 0x101 * uint16(c.B), 0xffc0}
}

func (appearance) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 13
	case theme.SizeNameInnerPadding:
		return 6
	case theme.SizeNameInlineIcon:
		return 18
	case theme.SizeNameSubHeadingText:
		return 15
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return 6
	}
	return theme.DefaultTheme().Size(name)
}

// codeFont replaces Fyne's monospace font, whose underscore lies so low that small text loses it.
var codeFont = fyne.NewStaticResource("Go-Mono.ttf", withRoomForTails(gomono.TTF))

// withRoomForTails lowers the foot of a font's lines. Fyne rounds it up, and so cuts a small y down to a v.
func withRoomForTails(font []byte) []byte {
	font = bytes.Clone(font)
	entry := bytes.Index(font, []byte("hhea")) // in the list of tables, which has their places 8 bytes on
	descent := font[binary.BigEndian.Uint32(font[entry+8:])+6:]
	lower := int16(binary.BigEndian.Uint16(descent)) * 3 / 2
	binary.BigEndian.PutUint16(descent, uint16(lower))
	return font
}

func (appearance) Font(style fyne.TextStyle) fyne.Resource {
	if style.Monospace {
		return codeFont
	}
	return theme.DefaultTheme().Font(style)
}

func (appearance) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }
