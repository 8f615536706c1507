package pathfile

import (
	"maze/model"
	"maze/persistence/internal/output"
)

const stepsAtOnce = 4096

// Write writes a path as the handout wants it.
func Write(out *output.Buffer, path model.Path) error {
	add := appendLines
	if len(path) > mostPlainSteps {
		add = appendLinesFast
	}
	for done := 0; done < len(path); done += stepsAtOnce {
		out.Bytes = add(out.Bytes, path[done:min(done+stepsAtOnce, len(path))])
		if err := out.Spill(done, len(path)); err != nil {
			return err
		}
	}
	return nil
}

func appendLines(text []byte, steps model.Path) []byte {
	for _, cell := range steps {
		text = appendStep(text, cell)
		text = append(text, '\n')
	}
	return text
}
