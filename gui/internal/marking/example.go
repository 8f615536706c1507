package marking

import (
	_ "embed"
	"os"
	"path/filepath"
)

//go:embed example/example.cpp
var exampleSource []byte

// TryExample tests a small CS300 program that has one mistake. Its file can be edited until Close.
func (m *Marking) TryExample() {
	path, err := m.writeExample()
	if err != nil {
		m.notices.Fail(err)
		return
	}
	m.path = path
	m.SetKind(OneProgram)
}

func (m *Marking) writeExample() (path string, err error) {
	if m.exampleHome == "" {
		m.exampleHome, err = os.MkdirTemp("", "maze-example-")
		if err != nil {
			return "", err
		}
	}
	path = filepath.Join(m.exampleHome, "example.cpp")
	return path, os.WriteFile(path, exampleSource, 0o666)
}

// IsExample reports whether the example is open.
func (m *Marking) IsExample() bool { return filepath.Dir(m.path) == m.exampleHome }
