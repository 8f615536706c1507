package scan

// Cursor stands on a line of a text. To look ahead, move a copy.
type Cursor struct {
	Number int
	Text   []byte
	Ended  bool // it stands past the last line, and keeps that one's number
	rest   []byte
}

// FirstLine returns a cursor on a text's line 1.
func FirstLine(text []byte) Cursor { return Cursor{rest: text}.Next() }

// Next moves on by one line.
func (c Cursor) Next() Cursor {
	if len(c.rest) == 0 {
		return Cursor{Number: c.Number, Ended: true}
	}
	line, rest := CutLine(c.rest)
	return Cursor{Number: c.Number + 1, Text: line, rest: rest}
}

// Filled moves on to the first line that is not blank, which may be this one.
func (c Cursor) Filled() Cursor {
	for !c.Ended && IsBlank(c.Text) {
		c = c.Next()
	}
	return c
}
