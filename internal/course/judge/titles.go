package judge

import (
	"cmp"
	"slices"

	"maze/internal/course/results"
	"maze/model"
)

// title names a fault in a few words that fit any student who has it.
func title(f results.Finding) string {
	isMissing := f.Code == results.CodeMissingFile || f.Code == results.CodeMissingOutput
	switch {
	case f.Title != "":
		return f.Title
	case f.Code == results.CodeWrongAnswer:
		return refusalTitles[f.Aspect][f.Variant]
	case variantTitles[f.Variant] != "":
		return variantTitles[f.Variant]
	case isMissing && f.Aspect == results.Size:
		return "Mazes are missing"
	case isMissing && f.Aspect == results.Path:
		return "The path is missing"
	case isMissing:
		return "The solved picture is missing"
	case f.Aspect == results.SolvedPicture:
		return "The solved picture is wrong"
	case f.Aspect == results.Format:
		return "The output has the wrong form"
	}
	k, _ := checkFor(f.Aspect)
	if slices.Contains(codesOfText, f.Code) {
		return k.title
	}
	return cmp.Or(titles[f.Code], f.Code.Title(), k.title)
}

// codesOfText are named by their check, which knows whether the text is a maze or a path. It need not be a file.
var codesOfText = []model.Code{model.CodeSyntax, model.CodeTooLarge, model.CodeHeader, model.CodeFormat}

var refusalTitles = map[results.Aspect]map[results.Variant]string{
	results.NoPath: {
		answered: "Finds a path where there is none", silent: "Does not say that there is no path",
		badStatus: "Has the wrong status without a path", misspelt: "Misspells that there is no path",
	},
	results.BadInput: {
		answered: "Takes bad input for good", silent: "Does not report bad input",
		badStatus: "Has the wrong status for bad input", misspelt: "Misspells the message for bad input",
	},
}

var variantTitles = map[results.Variant]string{
	badStatus: "Ends with an error status",
	noMemory:  "Uses too much memory",
	asleep:    "Sleeps or waits too long",
	slow:      "Too slow",
}

var titles = map[model.Code]string{
	results.CodeBuild:         "A program does not build",
	results.CodeHollowMaze:    "Mazes are hollow",
	results.CodeNotShortest:   "The path is not the shortest",
	results.CodeWrongLength:   "The length is wrong",
	results.CodeMazeChanged:   "The maze is changed in the answer",
	results.CodeCrash:         "Crashes",
	results.CodeTimeout:       "Does not end in time",
	results.CodeOutputLimit:   "Writes without end",
	results.CodeWrongSize:     "Mazes have the wrong size",
	results.CodeNotRepeatable: "One seed gives several mazes",
	results.CodeNotRandom:     "Mazes repeat",
	results.CodeNotDepthFirst: "Not the handout's algorithm",
	model.CodeName:            "Files have wrong names",
	model.CodeLoop:            "Mazes have loops",
}
