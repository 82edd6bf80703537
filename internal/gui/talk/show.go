package talk

import (
	"context"
	"fmt"
	"image/color"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// lastBeat stands for the end of a slide, however many beats it has.
const lastBeat = math.MaxInt

// Show is a talk under way.
type Show struct {
	Content *fyne.Container

	env    *workspace.Env
	leave  func()
	room   *room
	slides []slide
	began  time.Time

	slide, beat int
	beats       []beat
	// opened keeps each slide, so that a stray key does not end a game under way.
	opened  map[int][]beat
	stepper *widgets.Stepper

	finding, thinking jobs.Slot
	clock             *time.Timer

	screen    *widgets.Board
	place     *widgets.Caption
	transport *fyne.Container
	button    *widgets.Button
}

// Start begins at a slide, from 0. leave is called when the presenter asks to stop.
func Start(env *workspace.Env, talk Talk, slide int, leave func()) *Show {
	s := &Show{env: env, leave: leave, slides: talk.slides(), began: env.Awake(), opened: map[int][]beat{}}
	s.room = &room{
		Language: env.Language, talk: talk, speakers: func() string { return env.Settings.Speakers },
		jobs: env.Jobs, thinking: &s.thinking, changed: s.refresh, editSpeakers: s.askForSpeakers,
	}
	s.stepper = env.NewStepper(0, func() int { return s.current().steps }, s.refresh)
	s.build()
	s.open(slide, 0)
	s.tick()
	env.Jobs.Start(&s.finding, func(ctx context.Context) func() {
		found, _ := find(ctx) // it fails only when cancelled
		return func() {
			s.room.found = found
			if s.slides[s.slide].waits {
				s.open(s.slide, 0)
			}
		}
	})
	return s
}

func (s *Show) build() {
	keyboard := widgets.Keyboard{Canvas: s.env.Keyboard.Canvas, Presenting: true}
	s.screen = widgets.NewBoard(keyboard, s.lattice, func(p *paint.Painter, _ paint.Lattice) { s.view().drawIn(p, p.Bounds) })
	s.screen.OnPick = func(cell grid.Cell) {
		s.current().pick(cell)
		s.refresh()
	}
	s.place = widgets.NewCaption(0, func(p *paint.Painter, _ color.NRGBA) paint.Type { return paint.Plain(look.Scaled(13), p.Muted).Left() })
	s.transport = s.stepper.Transport()
	s.button = widgets.NewButton("", nil, func() {
		s.current().button()
		s.refresh()
	}).Once()
	footer := widgets.Border(nil, nil, nil, container.NewHBox(s.button, s.transport, widgets.Spacer(24),
		widgets.NewButton("", theme.NavigateBackIcon(), s.back).Flat(), widgets.NewButton("", theme.NavigateNextIcon(), s.next).Flat(),
		widgets.NewButton("", theme.CancelIcon(), s.leave).Flat(),
	), s.place)
	s.Content = widgets.Arrange(nil, func(box paint.Box) {
		screen, below := box.CutTop(box.H - look.Scaled(42))
		screen.Place(s.screen)
		gap := look.Scaled(widgets.Gap)
		paint.Box{X: gap, Y: below.Y + gap/3, W: below.W - 2*gap, H: below.H - gap*2/3}.Place(footer)
	}, s.screen, footer)
}

func (s *Show) current() beat { return s.beats[s.beat] }

func (s *Show) view() view {
	step, _ := s.stepper.Step()
	shown := s.current().view(step)
	if shown.hint != "" {
		shown.caption += "\n" + shown.hint
	}
	return shown
}

func (s *Show) lattice(screen paint.Box) paint.Lattice {
	if live := s.current(); live.pick != nil {
		return live.lattice(stageOf(screen))
	}
	return paint.Lattice{Pitch: 1, RowStep: paint.At(0, 1)} // it has no cells
}

// TypedKey takes the arrows, and the keys that presenters' remotes send.
func (s *Show) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyRight, fyne.KeyDown, fyne.KeyPageDown, fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		s.next()
	case fyne.KeyLeft, fyne.KeyUp, fyne.KeyPageUp, fyne.KeyBackspace:
		s.back()
	case fyne.KeyHome:
		s.open(0, 0)
	case fyne.KeyEnd:
		s.open(len(s.slides)-1, 0)
	case fyne.KeyEscape:
		s.leave()
	}
}

// next first ends a trace that is playing, so that its answer is never skipped.
func (s *Show) next() {
	switch {
	case s.stepper.Playing():
		s.stepper.Go(math.MaxInt)
	case s.beat+1 < len(s.beats):
		s.goTo(s.beat + 1)
		s.stepper.Play()
	case s.slide+1 < len(s.slides):
		s.open(s.slide+1, 0)
	}
}

func (s *Show) back() {
	if s.beat > 0 {
		s.goTo(s.beat - 1)
	} else if s.slide > 0 {
		s.open(s.slide-1, lastBeat)
	}
}

func (s *Show) open(index, at int) {
	s.slide = index
	if slide := s.slides[index]; slide.waits && s.room.found == nil {
		s.beats = []beat{tell(s.env.T(slide.topic)+"…", func(*paint.Painter, paint.Box) {})}
	} else {
		if s.opened[index] == nil {
			s.opened[index] = slide.beats(s.room)
		}
		s.beats = s.opened[index]
	}
	s.goTo(min(at, len(s.beats)-1))
}

func (s *Show) goTo(index int) {
	const slowest, wholeTrace = 1600 * time.Millisecond, 16 * time.Second
	s.beat = index
	s.stepper.Pace = min(slowest, wholeTrace/time.Duration(max(s.current().steps, 1)))
	s.stepper.Go(math.MaxInt)
	s.env.Keyboard.Canvas.Unfocus()
}

func (s *Show) refresh() {
	live := s.current()
	s.stepper.Refresh()
	widgets.Reveal(live.steps > 1, s.transport)
	widgets.Reveal(live.button != nil, s.button)
	s.button.Text = s.env.T(live.buttonLabel)
	s.showPlace()
	s.Content.Refresh()
}

func (s *Show) askForSpeakers() {
	s.env.Dialogs.Ask(s.env.T(i18n.TalkSpeakers), s.env.T(i18n.TalkSpeakersText), s.env.Settings.Speakers, func(names string) error {
		s.env.Settings.Speakers = names
		s.env.SaveSettings()
		s.refresh()
		return nil
	})
}

func (s *Show) showPlace() {
	seconds := int(s.env.Awake().Sub(s.began).Seconds())
	s.place.Say(fmt.Sprintf("%d/%d · %s · %d:%02d", s.slide+1, len(s.slides), s.env.T(s.slides[s.slide].topic), seconds/60, seconds%60), widgets.Neutral)
}

func (s *Show) tick() {
	s.showPlace()
	s.clock = time.AfterFunc(time.Second, func() {
		s.env.Jobs.Dispatch(func() {
			if s.clock != nil {
				s.tick()
			}
		})
	})
}

// Unfinished is the slide to go on from, which after the last is the first.
func (s *Show) Unfinished() int {
	if s.slide == len(s.slides)-1 {
		return 0
	}
	return s.slide
}

// Close ends whatever the talk has running.
func (s *Show) Close() {
	s.finding.Cancel()
	s.thinking.Cancel()
	s.stepper.Stop()
	if s.clock != nil {
		s.clock.Stop()
		s.clock = nil
	}
}
