//go:build cgo

package gui

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// fitToScreen shrinks a window that is larger than the room beside the taskbar. Fyne knows no screen's size.
func fitToScreen(frame fyne.Window) {
	const titleBar = 32
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return
	}
	_, _, width, height := monitor.GetWorkarea()
	scale, size := frame.Canvas().Scale(), frame.Canvas().Size()
	fitted := size.Min(fyne.NewSize(float32(width)/scale, float32(height)/scale-titleBar))
	if fitted != size && width > 0 {
		frame.Resize(fitted)
		frame.CenterOnScreen()
	}
}
