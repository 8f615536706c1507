package cli

import (
	"context"
	"io"

	"maze/internal/grade"

	"github.com/spf13/cobra"
)

var reportWriters = map[string]func(io.Writer, []grade.Result) error{
	"text": grade.WriteText, "json": grade.WriteJSON, "csv": grade.WriteCSV,
}

func (p *Program) checkCommand() *cobra.Command {
	var format string
	var strict bool
	command := &cobra.Command{
		Use:   "check FILE|FOLDER...",
		Short: "Say what is wrong with maze and path files",
		Long: `Say what is wrong with maze and path files. In a folder, every cell file and path
file is checked, at any depth. The exit status is 1 if any has an error.`,
		Example: "  maze check maze_1.txt\n  maze check submissions/ --format csv > report.csv",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, targets []string) error {
			write, known := reportWriters[format]
			if !known {
				return usagef("unknown format %q: choose text, json or csv", format)
			}
			var listing grade.Listing
			var results []grade.Result
			err := p.work("Checking", func(ctx context.Context) (err error) {
				if listing, err = grade.List(ctx, targets, grade.Scope{}); err == nil {
					results, err = (&grade.Checker{Stdin: p.In}).Check(ctx, listing.Files)
				}
				return err
			})
			if err != nil {
				return err
			}
			for _, folder := range listing.Empty {
				p.sayf("maze: no maze or path files in %s", folder)
			}
			if err := write(p.Out, results); err != nil {
				return err
			}
			if summary := grade.Summarize(results); summary.Failed > 0 || len(listing.Empty) > 0 || strict && summary.Warnings > 0 {
				return errReported
			}
			return nil
		},
	}
	command.Flags().StringVar(&format, "format", "text", "text, json or csv")
	command.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	return command
}
