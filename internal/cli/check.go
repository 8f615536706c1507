package cli

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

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
			p.sayWhatIsUnchecked(listing)
			if err := write(p.Out, results); err != nil {
				return err
			}
			if summary := grade.Summarize(results); summary.Failed > 0 || len(listing.Empty) > 0 || strict && summary.Warnings > 0 {
				return errReported
			}
			return nil
		},
	}
	command.Flags().Var(word(&format, "text"), "format", "text, json or csv")
	command.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	return command
}

// sayWhatIsUnchecked names the folders that gave no file, whose students the report would leave out unseen.
func (p *Program) sayWhatIsUnchecked(listing grade.Listing) {
	empty := listing.Empty
	for _, group := range listing.Groups(func(grade.File) bool { return true }) {
		if len(group.Files) == 0 && !slices.Contains(listing.Empty, group.Folder) {
			empty = append(empty, group.Folder)
		}
	}
	for _, folder := range empty {
		hint := ""
		if i := slices.IndexFunc(listing.Skipped, func(path string) bool {
			return folder == "." || strings.HasPrefix(path, folder+string(filepath.Separator))
		}); i >= 0 {
			hint = "; to check a picture such as " + listing.Skipped[i] + ", name it"
		}
		p.sayf("maze: no maze or path files in %s%s", folder, hint)
	}
}
