package cli

import (
	"context"
	"path/filepath"

	"maze/internal/learn/quiz"
	"maze/internal/learn/topic"
	"maze/internal/words"
	"maze/model/progress"
	"maze/persistence"

	"github.com/spf13/cobra"
)

type quizFlags struct {
	quiz.Settings
	output, key string
	force       bool
}

func (p *Program) quizCommand() *cobra.Command {
	var f quizFlags
	command := &cobra.Command{
		Use:   "quiz --topic NAME -o FILE.pdf",
		Short: "Make worksheets, each with a maze of its own, and their key",
		Long: "Write a PDF of worksheets on which an algorithm is worked by hand. Each sheet\n" +
			"has another maze of like difficulty. The key is a file of its own." + choices("Topics", topic.All()),
		Example: "  maze quiz --topic dijkstra --sheets 30 -o sheets.pdf --key key.pdf",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if err := f.check(p); err != nil {
				return err
			}
			if err := p.work("Setting the sheets", func(ctx context.Context) error { return p.quiz(ctx, &f) }); err != nil {
				return err
			}
			return p.sumUpQuiz(&f)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.Var(word(&f.Topic, ""), "topic", "the topic's `NAME`")
	flags.Var(decimal(&f.Sheets, 1), "sheets", "the number of different sheets, `N`")
	addSeedFlag(flags, &f.Seed, "the seed (default: a new one, which is printed)")
	flags.Var(word(&f.Paper, quiz.A4), "paper", "a4 or letter")
	flags.StringVarP(&f.output, "output", "o", "", "the sheets' `FILE`, or - for standard output")
	flags.StringVar(&f.key, "key", "", "the key's `FILE`, or - for standard output")
	flags.BoolVar(&f.force, "force", false, "replace existing files")
	return command
}

func (f *quizFlags) check(p *Program) error {
	sheetsPath, _ := filepath.Abs(f.output)
	keyPath, _ := filepath.Abs(f.key)
	switch {
	case f.Topic == "":
		return usagef("--topic is needed: one of %v", topic.All())
	case f.output == "":
		return usagef("-o is needed, with the name of the sheets' PDF")
	case f.key != "" && keyPath == sheetsPath:
		return usagef("the key needs a file of its own, or it would replace the sheets")
	case (f.output == stdio || f.key == stdio) && isTerminal(p.Out):
		return usagef("a terminal cannot show a PDF: name a file")
	}
	return usage(f.Validate())
}

func (p *Program) quiz(ctx context.Context, f *quizFlags) error {
	q, err := quiz.New(progress.Part(ctx, 0, 0.6), f.Settings)
	if err != nil {
		return err
	}
	files := []persistence.File{{Path: f.output, Write: q.WriteSheets}, {Path: f.key, Write: q.WriteKey}}
	return p.saveTogether(progress.Part(ctx, 0.6, 1), f.force, files)
}

func (p *Program) sumUpQuiz(f *quizFlags) error {
	if f.key == "" {
		p.sayf("maze: no key was written; for it, run this again with --seed %d --key FILE", f.Seed)
	}
	if f.output == stdio || f.key == stdio {
		p.sayf("seed %d", f.Seed)
		return nil
	}
	return p.reportf("%s: %s, seed %d", f.output, words.Count(f.Sheets, "sheet"), f.Seed)
}
