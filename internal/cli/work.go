package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"maze/internal/course/report"
	"maze/internal/disk"
	"maze/internal/words"
	"maze/model"
	"maze/model/progress"
	"maze/persistence"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// stdio is the file name for standard input or output.
const stdio = disk.Stdin

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// work runs a job that Ctrl-C cancels. On a terminal, a job that takes more than a moment shows its progress.
func (p *Program) work(label string, job func(ctx context.Context) error) error {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	if isTerminal(p.Err) {
		const steps = 1000
		began := time.Now()
		bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(p.Err), progressbar.OptionSetDescription(label),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false))
		defer func() { _ = bar.Clear() }()
		ctx = progress.With(ctx, func(fraction float64) {
			if time.Since(began) > time.Second/2 {
				_ = bar.Set(int(fraction * (steps - 1)))
			}
		})
	}
	done := make(chan error, 1)
	go func() { done <- job(ctx) }()
	select {
	case err := <-done:
		if err == nil || ctx.Err() == nil {
			return err
		}
	case <-ctx.Done():
		// The job may be stuck on a pipe, so only tidy work is waited for. No more begins, as the lock is kept.
		p.tidying.Lock()
	}
	return ctx.Err()
}

// tidily runs work that must be let clean up before the program ends: a save, or a student's program.
func (p *Program) tidily(work func() error) error {
	p.tidying.Lock()
	defer p.tidying.Unlock()
	return work()
}

// save writes to a file, whole or not at all, or to standard output.
func (p *Program) save(ctx context.Context, path string, force bool, write func(context.Context, io.Writer) error) error {
	if path != stdio {
		return p.tidily(func() error {
			return persistence.Save(path, force, func(w io.Writer) error { return write(ctx, w) })
		})
	}
	if isTerminal(p.Out) {
		ctx = progress.Silent(ctx) // the bar would land in the middle of the output
	}
	return write(ctx, p.Out)
}

// saveTogether is save for files that belong together. It passes over those that have no path.
func (p *Program) saveTogether(ctx context.Context, force bool, files []persistence.File) error {
	var named []persistence.File
	for _, file := range files {
		if file.Path == stdio {
			if err := p.save(ctx, stdio, force, file.Write); err != nil {
				return err
			}
		} else if file.Path != "" {
			named = append(named, file)
		}
	}
	return p.tidily(func() error { return persistence.SaveAll(ctx, force, named...) })
}

// sayWhatIsReplaced is for the commands that replace files unasked, as the programs do that they stand in for.
func (p *Program) sayWhatIsReplaced(paths ...string) {
	isAbsent := func(path string) bool { return !disk.Exists(path) }
	present := slices.DeleteFunc(paths, isAbsent)
	if len(present) == 1 {
		p.sayf("maze: replacing %s", present[0])
	} else if len(present) > 1 {
		p.sayf("maze: replacing %s and %s", present[0], words.Count(len(present)-1, "other maze file"))
	}
}

func (p *Program) read(ctx context.Context, path string, reading persistence.ReadOptions) (*persistence.Document, error) {
	if path == stdio {
		return reading.Read(ctx, p.In, "")
	}
	return reading.ReadFS(ctx, disk.FS{Pipes: []string{path}}, path)
}

// readMaze reads a file that must hold a maze.
func (p *Program) readMaze(ctx context.Context, path string, reading persistence.ReadOptions) (*persistence.Document, error) {
	document, err := p.read(ctx, path, reading)
	if err == nil && document.Err() != nil {
		return nil, fmt.Errorf("%s: %w", path, document.Err())
	}
	if err != nil {
		return nil, err
	}
	symbols, _ := document.Symbols()
	if symbols == "" && (reading.Wall != "" || reading.Tiles) {
		p.sayf("maze: warning: %s is no grid of symbols, so --wall and --tiles change nothing", path)
	}
	return document, nil
}

// warnOf names the first error of each kind in a file that is used in spite of them.
func (p *Program) warnOf(path string, findings model.Findings) {
	said := map[model.Code]bool{}
	for _, finding := range findings {
		if finding.Code.IsError() && !said[finding.Code] {
			said[finding.Code] = true
			p.sayf("maze: warning: %s", report.Describe(path, finding))
		}
	}
}
