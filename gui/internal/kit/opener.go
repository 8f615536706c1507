package kit

import "maze/gui/internal/kit/filedialog"

// Opener asks for a file or a folder to open.
type Opener struct {
	*Places
	Title, Verb string // of the question for a name
	Open        func(paths ...string)
}

// ChooseFile asks in a file dialog.
func (o *Opener) ChooseFile() {
	if o.HasSystemDialogs() {
		request := filedialog.Request{Kind: filedialog.OpenFile, Title: "Choose a file", Folder: o.UsualFolder()}
		o.askSystem(request, func(path string) { o.Open(path) })
		return
	}
	o.showChooser("Choose a file", "Open", o.UsualFolder(), wanted{files: true}, func(path string) { o.Open(path) })
}

// ChooseFolder asks in a folder dialog.
func (o *Opener) ChooseFolder() {
	o.Browse("Choose a folder", o.UsualFolder(), func(folder string) { o.Open(folder) })
}

// AskPath asks in the window's own dialog, which takes a file or a folder.
func (o *Opener) AskPath() {
	o.showChooser(o.Title, o.Verb, o.UsualFolder(), wanted{files: true, folders: true}, func(path string) { o.Open(path) })
}
