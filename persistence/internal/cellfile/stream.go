package cellfile

import (
	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/runaway"
	"maze/persistence/internal/scan"
)

const (
	// Under a header past the limit, this many cells are read in the hope that only the header is wrong.
	cellsUnderAbsurdHeader = 1 << 20
	// A file in rows or columns has about a run for each. More than this is a file in no order.
	mostOrderlyRuns = 1 << 18
)

// stream lists the cells of a text as it is read, and knows when to stop.
type stream struct {
	listing
	result     *parsed.Result
	line       int
	otherBytes int  // in lines that are not cells
	stopped    bool // before the text's end

	reach         size // the least that holds all cells so far
	nextToMeasure int  // the first run that reach may not hold

	tally        runaway.Tally
	tallyRun     int // the tally has the runs before this one, and some cells of it
	talliedInRun int32
}

// readAll gives the text to readBlock. For cut, see scan.Text.Blocks.
func (s *stream) readAll(text *scan.Text, cut func([]byte) int, readBlock func([]byte)) error {
	for block, isPart := range text.Blocks(cut) {
		readBlock(block)
		if len(s.walls) > model.MaxCells {
			return parsed.ErrorAt(s.line, "the file is %w: it has more than 100,000,000 cells", model.ErrTooLarge)
		}
		if len(s.walls) > cellsUnderAbsurdHeader && s.header.isTooLarge() {
			return parsed.ErrorAt(s.headerLine, "%w", s.header.check())
		}
		reason, isRunaway := s.findRunaway()
		if isRunaway {
			s.result.Findings = append(s.result.Findings, reason)
			s.stopped = true
			return nil
		}
		if isPart {
			s.line-- // the next block has more of it
		}
	}
	return text.Err()
}

// noteUnreadable reports a line that should have been a cell, and so excuses a missing one.
func (s *stream) noteUnreadable(describe func() model.Finding) {
	s.result.Findings.Add(model.CodeSyntax, describe)
	s.result.Excuse(model.CodeMissingCell, 1)
}

func (s *stream) findRunaway() (reason model.Finding, found bool) {
	if s.mayRepeatItself() {
		s.updateTally()
	}
	switch {
	case s.tally.TooManyRepeats():
		return s.repeatFinding(), true
	case s.tally.TooManyStrays():
		return runaway.StrayFinding(s.line), true
	case runaway.TooMuchText(s.otherBytes, len(s.walls)-s.tally.Repeats):
		return runaway.TextFinding(s.line), true
	}
	return reason, false
}

func (s *stream) repeatFinding() model.Finding {
	return model.Finding{
		Code:    model.CodeTooLarge,
		Line:    s.line,
		Message: "reading stops here, after more than 1,000,000 cells that had come before",
		Cause:   "the loop that writes the cells never ends",
	}
}

// mayRepeatItself spares an orderly file the cost of a tally: it has no more cells than its coordinates
// make room for.
func (s *stream) mayRepeatItself() bool {
	for _, run := range s.runs[s.nextToMeasure:] {
		s.reach = s.reach.holding(run.first.cell()).holding(run.last().cell())
	}
	s.nextToMeasure = max(0, len(s.runs)-1) // the last run may yet grow
	room := int64(s.reach.rows) * int64(s.reach.cols)
	return int64(len(s.walls)) > room || len(s.runs) > mostOrderlyRuns
}

// updateTally counts the cells that have come since it was last called.
func (s *stream) updateTally() {
	for i := s.tallyRun; i < len(s.runs); i++ {
		run := s.runs[i]
		if i > s.tallyRun {
			s.tallyRun, s.talliedInRun = i, 0
		}
		for ; s.talliedInRun < run.count; s.talliedInRun++ {
			s.tally.Add(run.at(s.talliedInRun).cell())
		}
	}
}
