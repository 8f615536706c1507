package cli

import (
	"cmp"
	"fmt"
	"strings"

	"maze/internal/course/assignment"
	"maze/internal/course/judge"
	"maze/internal/course/report"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func (p *Program) suiteCommand() *cobra.Command {
	var course assignment.Course
	var wantsList bool
	var caseName string
	command := &cobra.Command{
		Use:   "suite [FILE]",
		Short: "Print a course's built-in suite, or show what a suite's cases send and expect",
		Long: `Print a course's built-in suite as TOML, to be edited: its input, answers, cases, limits and points.
Given a suite's file, check it and list its cases. --case shows what one sends and expects.`,
		Example: "  maze suite --list\n  maze suite --course dante > homework.toml\n  maze suite homework.toml --case loops\n  maze test main.cpp --suite homework.toml",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, files []string) error {
			switch {
			case wantsList:
				return p.listCourses()
			case len(files) > 0 || caseName != "":
				return p.showSuite(suiteFlags{course, strings.Join(files, "")}, caseName)
			}
			text, err := assignment.Text(course.OrDefault())
			if err != nil {
				return usage(err)
			}
			return p.print(string(text))
		},
	}
	command.Flags().Var(word(&course, ""), "course", "one that --list names (default cs300)")
	command.Flags().BoolVar(&wantsList, "list", false, "list the built-in courses")
	command.Flags().StringVar(&caseName, "case", "", "show what the case with this `NAME` sends and expects")
	return command
}

func (p *Program) listCourses() error {
	var list strings.Builder
	for _, course := range assignment.Courses() {
		s, err := assignment.BuiltIn(course)
		if err != nil {
			return err
		}
		fmt.Fprintf(&list, "%-10s %-16s %s\n", course, s.Name, s.About)
	}
	return p.print(list.String())
}

// showSuite shows one case whole, or else what all of them run.
func (p *Program) showSuite(f suiteFlags, caseName string) error {
	s, err := p.suite(f)
	if err != nil {
		return err
	}
	var text strings.Builder
	for place, c := range s.Cases {
		if caseName != "" && c.Name != caseName {
			continue
		}
		preview, err := judge.PreviewOf(s, place)
		if err != nil {
			return err
		}
		text.WriteString(report.PreviewText(c.Name, preview, caseName != ""))
	}
	if text.Len() == 0 {
		return usagef("%s has no case named %q", s.Title(), caseName)
	}
	return p.print(text.String())
}

// suiteFlags choose what a program is tested on.
type suiteFlags struct {
	course assignment.Course
	file   string
}

func (f *suiteFlags) add(flags *pflag.FlagSet) {
	flags.Var(word(&f.course, ""), "course", "one that 'maze suite --list' names (default: the suite's, or cs300)")
	flags.StringVar(&f.file, "suite", "", "a TOML `FILE` to use in place of the course's built-in suite")
}

// suite reads the chosen suite, and warns of the lines that it leaves open.
func (p *Program) suite(f suiteFlags) (*assignment.Suite, error) {
	if f.file == "" {
		builtIn, err := assignment.BuiltIn(f.course.OrDefault())
		return builtIn, usage(err)
	}
	own, err := assignment.ReadFile(f.file)
	if err != nil {
		return nil, err
	}
	if f.course != "" && f.course != own.Course {
		return nil, usagef("%s is a suite for %s, not for %s", f.file, cmp.Or(own.Course, "an assignment of its own"), f.course)
	}
	openLines, err := judge.Vet(own)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.file, err)
	}
	for _, warning := range openLines {
		p.sayf("maze: %s: %s", f.file, warning)
	}
	return own, nil
}
