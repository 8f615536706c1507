package judge

import (
	"cmp"
	"context"
	"strings"
	"unicode"

	"maze/internal/course/assignment"
	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
)

// Where a maze has no way through, or the input is bad, a program should say so in place of an answer.

// said is what a run has said, beside its answers.
type said struct {
	anything bool
	expected bool   // as it is spelt
	nearly   bool   // but for letter case, spaces and punctuation
	noWay    string // what it should say only where there is no way through; or ""
	line     string // its last
}

func (t *trial) readSaid(s *sources, stderr []byte) {
	text := s.stdout + "\n" + string(stderr)
	if t.pathSource() != "" {
		text += "\n" + s.text(t.pathSource())
	}
	text = strings.TrimSpace(text)
	t.said = said{anything: text != "", line: lineOf([]byte(text[strings.LastIndexByte(text, '\n')+1:]), 1)}
	loosely := lettersOf(text)
	t.said.expected = strings.Contains(text, t.Expect)
	t.said.nearly = lettersOf(t.Expect) != "" && strings.Contains(loosely, lettersOf(t.Expect))
	for _, c := range t.plan.suite.Cases {
		isOfProgram := c.HasNoWay() && c.Input.Program == t.Input.Program
		const fewestLetters = 6 // fewer may be part of anything
		if isOfProgram && len(lettersOf(c.Expect)) >= fewestLetters && strings.Contains(loosely, lettersOf(c.Expect)) {
			t.said.noWay = c.Expect
		}
	}
}

func lettersOf(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsLetter(char) || unicode.IsDigit(char) {
			return unicode.ToLower(char)
		}
		return -1
	}, text)
}

// readDespiteBadInput looks for a maze that a generator should not have made.
func (t *trial) readDespiteBadInput(ctx context.Context, s *sources) error {
	if t.IsSupplied() || !t.Maze.HasSymbols() && t.Maze.Kind != notation.Hex {
		return nil
	}
	for _, e := range t.Maze.Find(notation.Split(s.text(t.mazeSource(1))), 0, 0, false) {
		picture, err := t.Maze.Read(ctx, e)
		if err != nil {
			return err
		}
		t.mazes[0].isThere = t.mazes[0].isThere || picture.Maze != nil
	}
	return nil
}

func hasNoWay(_ *plan, c assignment.Case) bool { return c.HasNoWay() && !c.BadInput }

func hasBadInput(_ *plan, c assignment.Case) bool { return c.BadInput }

func judgeNoWay(t *trial, all []*trial) float64 {
	return t.judgeRefusal(results.NoPath, "there is no way through", all)
}

func judgeBadInput(t *trial, all []*trial) float64 {
	return t.judgeRefusal(results.BadInput, cmp.Or(t.supplied.Flaw, "the input is bad"), all)
}

// judgeRefusal gives nothing to a program that refuses good input just as well.
func (t *trial) judgeRefusal(aspect results.Aspect, why string, all []*trial) float64 {
	others := only(all, func(other *trial) bool {
		return other.AsksForWork() && other.isOrdinary() && other.Input.Program == t.Input.Program
	})
	tellsApart := 1.0
	if len(others) > 0 {
		// A crash or a hang is no refusal, and has its own cost.
		ended := only(others, func(other *trial) bool { return other.outcome.Ending == sandbox.Exited || other.hasAnswered() })
		tellsApart = min(1, 2*share(ended, (*trial).hasAnswered))
	}
	return t.refusalCredit(aspect, why, all) * tellsApart
}

func (t *trial) hasAnswered() bool {
	if t.IsSupplied() {
		return t.path.isGiven() && t.said.noWay == ""
	}
	return t.generatorShown() > 0
}

func (t *trial) refusalCredit(aspect results.Aspect, why string, all []*trial) float64 {
	note := func(variant results.Variant, format string, arguments ...any) *results.Finding {
		f := finding(aspect, results.CodeWrongAnswer, format, arguments...)
		f.Variant = variant
		t.add(f)
		return &t.findings[len(t.findings)-1]
	}
	hasStatus := t.Status == nil || t.outcome.Status == *t.Status
	hasWords := t.said.expected || t.said.nearly
	if t.Expect == "" {
		hasWords = t.said.anything || t.outcome.Status != 0
	}
	hasAnswer := t.mazes[0].isThere && !t.IsSupplied() || t.path.isGiven()
	switch {
	case t.outcome.Ending != sandbox.Exited || t.unbuilt != nil:
		t.add(t.badEnding(all))
		return oneIf(t.Expect != "" && hasWords) * partCredit
	case hasAnswer && (t.Expect == "" || !hasWords):
		note(answered, "%s, but it gives an answer all the same", why)
		return 0
	case !hasWords && t.Expect == "":
		note(silent, "%s, but it says nothing of that", why)
		return 0
	case !hasWords:
		f := note(silent, "%s, but it does not say %q", why, t.Expect)
		f.Written, f.Wanted = t.said.line, t.Expect
		return oneIf(t.Status != nil && *t.Status != 0 && hasStatus) * partCredit
	case !hasStatus:
		note(badStatus, "%s, so it must end with status %d, and not with %d", why, *t.Status, t.outcome.Status)
		isOnlyOutput := t.Expect == "" && t.outcome.Status == 0 // what it printed may be anything
		return oneIf(!isOnlyOutput) * slipCredit
	case !t.said.expected:
		f := note(misspelt, "%s, and it says so, but not in the handout's spelling", why)
		f.Written, f.Wanted = t.said.line, t.Expect
		return slipCredit
	}
	return 1
}

// The ways to fail at refusing.
const (
	answered results.Variant = "answered"
	silent   results.Variant = "silent"
	misspelt results.Variant = "misspelt"
)
