package quiz

import (
	"context"
	"fmt"
	"strconv"

	"maze/internal/learn/replay"
	"maze/model"
)

func setUnionFind(ctx context.Context, spec model.Spec) (exercise, error) {
	const halfWay = 10 // walls
	run, err := replay.Generation(ctx, spec)
	if err != nil {
		return exercise{}, err
	}
	walls := task{text: "Take these walls in turn. Write the two roots that the finds return, and whether the wall falls.", lines: []string{"find(a)", "find(b)", "falls?"}}
	var early task
	var column []string
	for position := range run.Len() {
		run.Seek(position + 1)
		forest := run.Forest()
		switch forest.Phase {
		case replay.Finding:
			column = append(column, strconv.Itoa(int(forest.Climbed[len(forest.Climbed)-1])))
			continue
		case replay.Uniting:
			column = append(column, "yes")
		case replay.WallStays:
			column = append(column, "no")
		default:
			continue
		}
		walls.heads = append(walls.heads, fmt.Sprintf("%d | %d", forest.Cells[0], forest.Cells[1]))
		walls.answers = append(walls.answers, column)
		column = nil
		if len(walls.heads) == halfWay {
			early = arrayTask(fmt.Sprintf("Write the array after the first %d walls.", halfWay), forest)
		}
	}
	walls.columns = len(walls.heads)
	return exercise{
		heading: "Make a maze from disjoint sets",
		rules: []string{
			"The array has an entry for each cell: its parent or, for a root, minus the size of its set. At first every entry is -1, and every wall stands.",
			"For a wall a | b, do find(a) and then find(b). Each find compresses its path: every cell on the way then points straight at the root.",
			"If the two roots are the same, the wall stays. Otherwise it falls, and the root of the smaller set hangs under the other. " +
				"If the sets are as large, the root of b hangs under that of a.",
		},
		isBlank: true,
		tasks:   []task{walls, early, arrayTask("Write the array after the last wall.", run.Forest())},
		size:    walls.columns,
	}.withScenes(run), nil
}

func arrayTask(text string, forest replay.Forest) task {
	t := task{text: text, heads: fromZero(len(forest.Entries)), lines: []string{"entry"}, columns: len(forest.Entries)}
	for _, entry := range forest.Entries {
		t.answers = append(t.answers, []string{strconv.Itoa(int(entry))})
	}
	return t
}
