package safefile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A draft's name is .maze-XXXXXXXXXX.part.
const (
	draftPrefix  = ".maze-"
	draftLetters = 10
	draftSuffix  = ".part"
)

func newDraftPath(folder string) string {
	return filepath.Join(folder, draftPrefix+rand.Text()[:draftLetters]+draftSuffix)
}

func isDraftName(name string) bool {
	hasLength := len(name) == len(draftPrefix)+draftLetters+len(draftSuffix)
	return hasLength && strings.HasPrefix(name, draftPrefix) && strings.HasSuffix(name, draftSuffix)
}

// hiddenDraft has a hidden name. It works everywhere, but a run that is killed leaves it behind.
type hiddenDraft struct {
	content *os.File
	unlock  func()
	link    func(existing, path string) error
}

func newHiddenDraft(folder string) (*hiddenDraft, error) {
	content, err := os.OpenFile(newDraftPath(folder), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	return &hiddenDraft{content: content, unlock: lock(content), link: os.Link}, nil
}

func (d *hiddenDraft) file() *os.File { return d.content }

func (d *hiddenDraft) publish(path string, replace bool) error {
	hidden := d.content.Name()
	// On Windows, only its youth keeps a closed draft from being taken for a leftover.
	_ = os.Chtimes(hidden, time.Time{}, time.Now())
	if err := d.content.Close(); err != nil {
		return err
	}
	if replace {
		return rename(hidden, path)
	}
	// Unlike a rename, a link fails if its name is taken.
	err := d.link(hidden, path)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		err = claimAndRename(hidden, path)
	}
	if errors.Is(err, fs.ErrExist) {
		return exists(path)
	}
	return err
}

// claimAndRename serves file systems without hard links, such as a USB stick's. It takes the name
// with an empty file, which fails if the name is taken, and so replaces only a file of its own.
func claimAndRename(hidden, path string) error {
	claim, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	err = claim.Close()
	if err == nil {
		err = rename(hidden, path)
	}
	if err != nil {
		os.Remove(path)
	}
	return err
}

func (d *hiddenDraft) discard() {
	d.content.Close()
	os.Remove(d.content.Name())
	d.unlock()
}
