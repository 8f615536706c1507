//go:build cgo && !windows

package gui

import (
	"os"
	"os/exec"
	"strings"

	"maze/internal/words"

	"golang.org/x/term"
)

// alert shows a message without Fyne, to someone who has no terminal to read it in. It uses the
// first of the desktops' own programs that works.
func alert(err error) {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		return
	}
	message := words.Sentence(err)
	for _, command := range [][]string{
		{"osascript", "-e", "on run {title, body}", "-e", "display alert title message body as critical", "-e", "end run", appName, message},
		{"zenity", "--error", "--no-markup", "--title", appName, "--text", message},
		{"kdialog", "--title", appName, "--error", message},
		{"xmessage", "-center", "-title", appName, strings.NewReplacer("; ", ";\n", ". ", ".\n").Replace(message)},
		{"notify-send", appName, message},
	} {
		if exec.Command(command[0], command[1:]...).Run() == nil {
			return
		}
	}
}
