package learnpage

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/learnpage/lesson"
	"maze/internal/learn/diagram"
	"maze/internal/learn/replay"
	"maze/internal/learn/topic"
	"maze/internal/render"
	"maze/model"
)

var taskNames = [...]string{lesson.TaskMake: "Make", lesson.TaskSolve: "Solve"}

// lessonSide is a lesson.Lesson's Side.
type lessonSide int

func lessonSides() []lessonSide { return []lessonSide{0, 3, 4, 5, 6, 8, 12, 20} }

func (s lessonSide) Title() string {
	if s == 0 {
		return "The Maze page's maze"
	}
	return fmt.Sprintf("%d×%d maze", s, s)
}

// racer is a solver, or "" for an empty lane.
type racer model.Solver

func (r racer) Title() string {
	if r == "" {
		return "No third solver"
	}
	return model.Solver(r).Title()
}

// lessonPanel chooses what is watched, and shows its pseudocode.
type lessonPanel struct {
	watch     *lesson.Watch
	focusMaze func()

	root                        fyne.CanvasObject
	controls                    *fyne.Container
	topics                      map[topic.Topic]*kit.Button
	tasks                       []*kit.Button
	taskRow, seedRow, groundRow fyne.CanvasObject
	side                        *kit.ChoiceSelect[lessonSide]
	seed                        *kit.Field
	back                        *kit.IconButton
	another                     *kit.Button
	loops, costs                *kit.Check
	algorithm                   *kit.ChoiceSelect[model.Algorithm]
	solver                      *kit.ChoiceSelect[model.Solver]
	racers                      [lesson.MostRacers]*kit.ChoiceSelect[racer]
	description                 *widget.Label
	bySize, compression         *kit.Check
	code                        *pictureView

	shownLesson lesson.Lesson
	shownSeed   int64
	shownRun    *replay.Replay // nil in a race
}

func newLessonPanel(watch *lesson.Watch, env *kit.Env, focusMaze func()) *lessonPanel {
	guard := env.Guard
	p := &lessonPanel{watch: watch, focusMaze: focusMaze, description: kit.Aside("")}
	p.side = kit.NewChoiceSelect(lessonSides(), func(side lessonSide) { p.change(func(l *lesson.Lesson) { l.Side = int(side) }) })
	p.loops = kit.NewCheck("Loops", kit.ByUser(guard, func(isOn bool) { p.change(func(l *lesson.Lesson) { l.HasLoops = isOn }) }))
	p.costs = kit.NewCheck("Mud and water", kit.ByUser(guard, func(isOn bool) { p.change(func(l *lesson.Lesson) { l.HasCosts = isOn }) }))
	p.groundRow = container.NewHBox(p.loops, p.costs)
	p.seedRow, p.taskRow = p.newSeedRow(env), p.newTasks()
	p.algorithm = kit.NewChoiceSelect(model.Algorithms(), func(a model.Algorithm) { p.change(func(l *lesson.Lesson) { l.Algorithm = a }) })
	p.solver = kit.NewChoiceSelect(model.Solvers(), func(s model.Solver) { p.change(func(l *lesson.Lesson) { l.Solver = s }) })
	p.bySize = kit.NewCheck("Union by size", kit.ByUser(guard, p.switched))
	p.compression = kit.NewCheck("Path compression", kit.ByUser(guard, p.switched))
	p.code = newPictureView(panelPaper, p.codePicture)

	p.controls = container.NewVBox(p.newTopics(), p.taskRow, p.algorithm.Select, p.solver.Select)
	for lane := range p.racers {
		p.racers[lane] = p.newRacer(lane)
		p.controls.Add(p.racers[lane].Select)
	}
	p.controls.Add(p.description)
	p.controls.Add(p.side.Select)
	p.controls.Add(p.seedRow)
	p.controls.Add(kit.Tight(p.groundRow, p.bySize, p.compression))
	p.root = container.NewVScroll(container.New(layout.NewCustomPaddedLayout(8, 8, 8, 8), container.New(panelLayout{}, p.controls, p.code)))
	return p
}

func (p *lessonPanel) newTopics() fyne.CanvasObject {
	const perRow = 3
	p.topics = map[topic.Topic]*kit.Button{}
	rows := kit.Tight()
	for some := range slices.Chunk(append(topic.All(), lesson.Race), perRow) {
		row := container.New(sharedRow{})
		for _, t := range some {
			p.topics[t] = kit.QuietButton(cmp.Or(t.Title(), "Race"), nil, p.thenFocus(func() { p.watch.ChooseTopic(t) }))
			row.Add(p.topics[t])
		}
		rows.Add(row)
	}
	return kit.OnBackdrop(kit.Themed(theme.ColorNameInputBackground), 6, rows)
}

func (p *lessonPanel) newSeedRow(env *kit.Env) fyne.CanvasObject {
	p.seed = kit.NewField("")
	p.seed.OnChanged = kit.ByUser(env.Guard, p.seedTyped)
	p.seed.OnSubmitted = func(string) { p.focusMaze() }
	p.back = kit.NewIconButton(theme.NavigateBackIcon(), "Back to the last maze", "", p.thenFocus(p.watch.GoBack))
	p.another = kit.NewButton("Another", p.thenFocus(p.watch.Another))
	return container.NewBorder(nil, nil, widget.NewLabel("Seed"), container.NewHBox(p.back, p.another), p.seed)
}

// seedTyped passes over what is no number, as that may be one in the making.
func (p *lessonPanel) seedTyped(text string) {
	seed, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err == nil {
		chosen := p.watch.Lesson
		chosen.Seed = seed
		p.shownSeed = seed
		p.watch.SetLesson(chosen)
	}
}

func (p *lessonPanel) thenFocus(action func()) func() {
	return func() {
		action()
		p.focusMaze()
	}
}

func (p *lessonPanel) newTasks() fyne.CanvasObject {
	row := container.NewGridWithRows(1)
	for task, name := range taskNames {
		button := kit.QuietButton(name, nil, func() { p.change(func(l *lesson.Lesson) { l.Task = lesson.Task(task) }) })
		p.tasks = append(p.tasks, button)
		row.Add(button)
	}
	return kit.OnBackdrop(kit.Themed(theme.ColorNameInputBackground), 6, row)
}

func (p *lessonPanel) newRacer(lane int) *kit.ChoiceSelect[racer] {
	var racers []racer
	for _, solver := range model.Solvers() {
		racers = append(racers, racer(solver))
	}
	if lane == lesson.MostRacers-1 {
		racers = append(racers, "")
	}
	chosen := func(r racer) { p.change(func(l *lesson.Lesson) { l.Racers[lane] = model.Solver(r) }) }
	return kit.NewChoiceSelect(racers, chosen)
}

func (p *lessonPanel) change(edit func(*lesson.Lesson)) {
	chosen := p.watch.Lesson
	edit(&chosen)
	p.watch.SetLesson(chosen)
	p.focusMaze()
}

func (p *lessonPanel) switched(bool) {
	p.watch.SetTricks(replay.Tricks{NoUnionBySize: !p.bySize.Checked, NoCompression: !p.compression.Checked})
	p.focusMaze()
}

func (p *lessonPanel) refresh() {
	var run *replay.Replay
	if len(p.watch.OnShow()) == 1 {
		run = p.watch.OnShow()[0]
	}
	p.bySize.SetChecked(!p.watch.Tricks.NoUnionBySize)
	p.compression.SetChecked(!p.watch.Tricks.NoCompression)
	p.code.Refresh()
	p.algorithm.Offer(p.watch.Algorithms())
	p.algorithm.Show(p.watch.Lesson.Algorithm)
	kit.SetEnabled(p.back, p.watch.CanGoBack())
	if run != p.shownRun || p.watch.Lesson != p.shownLesson {
		p.shownRun, p.shownLesson = run, p.watch.Lesson
		p.showLesson(p.shownLesson)
		hasSets := run != nil && run.HasSets()
		kit.SetVisible(p.bySize, hasSets)
		kit.SetVisible(p.compression, hasSets)
		p.root.Refresh()
	}
}

func (p *lessonPanel) showLesson(chosen lesson.Lesson) {
	for task, button := range p.tasks {
		kit.SetChosen(button, lesson.Task(task) == chosen.Task)
	}
	for t, button := range p.topics {
		kit.SetChosen(button, t == chosen.Topic())
	}
	kit.SetVisible(p.taskRow, chosen.Task != lesson.TaskRace)
	p.side.Show(lessonSide(chosen.Side))
	kit.SetVisible(p.seedRow, chosen.Side > 0)
	if chosen.Seed != p.shownSeed || p.seed.Text == "" {
		p.shownSeed = chosen.Seed
		p.seed.SetText(strconv.FormatInt(chosen.Seed, 10))
	}
	p.loops.SetChecked(chosen.HasLoops)
	p.costs.SetChecked(chosen.HasCosts)
	kit.SetVisible(p.groundRow, chosen.OffersLoops())
	kit.SetVisible(p.algorithm.Select, chosen.Task == lesson.TaskMake)
	p.solver.Show(chosen.Solver)
	kit.SetVisible(p.solver.Select, chosen.Task == lesson.TaskSolve)
	for lane, c := range p.racers {
		c.Show(racer(chosen.Racers[lane]))
		kit.SetVisible(c.Select, chosen.Task == lesson.TaskRace)
	}
	point := chosen.Topic().Description()
	switch chosen.Task {
	case lesson.TaskMake:
		kit.SetText(p.description, cmp.Or(point, chosen.Algorithm.Description()))
	case lesson.TaskSolve:
		kit.SetText(p.description, cmp.Or(point, chosen.Solver.Description()))
	case lesson.TaskRace:
		kit.SetText(p.description, "The solvers share one maze and one timeline. One that has ended waits for the others.")
	}
}

// codePicture shrinks its type by itself, where the largest does not fit.
func (p *lessonPanel) codePicture(width, height int) render.Picture {
	const largestType = 17
	if p.shownRun == nil {
		return nil
	}
	textSize := min(float64(width)/19, largestType)
	return diagram.Pseudocode{Run: p.shownRun, Width: width, Height: height, TextSize: textSize, Palette: mazeview.Palette()}
}
