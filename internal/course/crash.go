package course

import (
	"context"
	"path/filepath"
	"time"

	"maze/internal/course/judge"
	"maze/internal/course/lang/project"
	"maze/internal/course/sandbox"
)

// untangle takes the traces out of an output, and gives it the ways to look into them.
func (r *runner) untangle(request judge.Request, output *judge.Output) {
	debugger := r.built[request.Program].Debugger
	own, traces := debugger.Untangle(output.Stderr)
	output.Stderr = own
	if debugger.Ending != nil {
		output.Outcome = debugger.Ending(output.Outcome, traces)
	}
	if debugger.Blocks != nil {
		output.Blocks = func() ([]project.Blocks, bool) { return debugger.Blocks(traces) }
	}
	ending, status := output.Ending, output.Status // and not its output, which may be large
	output.Examine = func(ctx context.Context) judge.Examination {
		switch {
		case ending == sandbox.Crashed:
			return r.examineCrash(ctx, request, traces)
		case status != 0:
			return judge.Examination{}
		}
		return judge.Examination{Trace: debugger.Profile(traces)}
	}
}

// examineCrash says where a run has crashed. Its own trace shows where it died. The same run of the
// checked program, where there is one, shows the first thing that it did wrong.
func (r *runner) examineCrash(ctx context.Context, request judge.Request, traces string) judge.Examination {
	debugger := r.built[request.Program].Debugger
	death := debugger.Locate(traces)
	if death.IsStackOverflow || debugger.Checked == nil {
		return asExamination(death)
	}
	first := r.runChecked(ctx, request)
	switch {
	case len(first.Frames) == 0:
		return asExamination(death)
	case len(death.Frames) == 0 || death.IsLateEffect || death.Frames[0] == first.Frames[0]:
		return asExamination(first)
	case first.IsStackOverflow: // a checked program needs more stack than the real one
		return asExamination(death)
	}
	found, earlier := asExamination(death), asExamination(first)
	found.Earlier = &earlier
	return found
}

// runChecked finds nothing where the program cannot be built or run so.
func (r *runner) runChecked(ctx context.Context, request judge.Request) project.Crash {
	checked, err := r.checked[request.Program]()
	if err != nil {
		return project.Crash{}
	}
	limits := r.limits(request)
	limits.CPU += 5 * time.Second // its checks take time
	outcome, err := r.start(ctx, checked, request, filepath.Join(r.folder, request.Folder+"-checked"), limits)
	if err != nil {
		return project.Crash{}
	}
	return checked.Debugger.Locate(string(outcome.Stderr))
}

func asExamination(crash project.Crash) judge.Examination {
	return judge.Examination{Trace: crash.Frames, What: crash.What}
}
