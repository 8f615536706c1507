package workbench

import "maze/internal/words"

// Notices is what the window last had to say.
type Notices struct {
	changed         func()
	notice, failure string
}

// Notice returns what last went well.
func (n *Notices) Notice() string { return n.notice }

// Failure returns what last went wrong, until it is dismissed.
func (n *Notices) Failure() string { return n.failure }

func (n *Notices) set(notice string) { n.notice = notice }

// Say shows a notice, in place of any failure.
func (n *Notices) Say(notice string) {
	n.notice, n.failure = notice, ""
	n.changed()
}

// Fail shows an error until it is dismissed. It does nothing for nil.
func (n *Notices) Fail(err error) {
	if err != nil {
		n.notice, n.failure = "", words.Sentence(err)
		n.changed()
	}
}

// Dismiss takes the failure away.
func (n *Notices) Dismiss() { n.Say(n.notice) }
