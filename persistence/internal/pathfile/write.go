package pathfile

import (
	"maze/model"
	"maze/persistence/internal/output"
)

// Write writes a path as the handout wants it.
func Write(out *output.Buffer, path model.Path) error {
	for i, cell := range path {
		out.Bytes = append(appendStep(out.Bytes, cell), '\n')
		if err := out.Spill(i, len(path)); err != nil {
			return err
		}
	}
	return nil
}
