package classtab

import (
	"cmp"
	"context"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/dice"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/practiceset"
	"tavoliere/internal/persist/problem"
)

// practiceSets is the window's form of the two generate commands, with a look at one student's files.
type practiceSets struct {
	env    *workspace.Env
	redraw func()

	kind      *kindChoice
	seed      *seedField
	count     string
	keysApart bool

	// sample is of the kind sampled.
	sample   []practiceset.File
	sampled  *kind
	sampling jobs.Slot
	page     *widgets.Page
}

func newPracticeSets(env *workspace.Env, redraw func()) *practiceSets {
	seed := &seedField{env: env, draw: func() string { return strconv.FormatInt(dice.ShortSeed(env.Dice), 10) }}
	return &practiceSets{env: env, redraw: redraw, kind: newKindChoice(exercise.Hex, exercise.Battleship), seed: seed, count: "25"}
}

func (v *practiceSets) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	t := v.env.T
	v.page, v.sampled = page, nil
	count := widgets.NewEntry(t(i18n.PracticeCount), v.count)
	count.OnChanged = func(text string) {
		v.count = text
		v.redraw()
	}
	count.OnSubmitted = func(string) { v.askWhere() }
	return paint.NewSurface(0, v.drawSample), container.NewVBox(
		v.kind.build(v.env.Language, v.redraw), widgets.Heading(t(i18n.PracticeCount)), count,
		widgets.NewCheck(t(i18n.ClassKeysApart), v.keysApart, func(on bool) { v.keysApart = on }), v.seed.build(v.redraw),
		widgets.NewButton(t(i18n.PracticeWhere), theme.FolderOpenIcon(), v.askWhere).Primary(),
	)
}

func (k kind) files(ctx context.Context, set practiceset.Set) ([]practiceset.File, error) {
	if k.exercise == exercise.Hex {
		return set.Hex()
	}
	return set.Battleship(ctx, k.rules)
}

func (v *practiceSets) refresh() {
	v.page.Banner.Say(v.env.T(i18n.PracticeText), widgets.Neutral)
	v.page.Status.Say("", widgets.Neutral)
	if chosen, words := v.kind.kind, v.env.Language; v.sampled == nil || *v.sampled != chosen {
		v.sampled = &chosen
		v.env.Jobs.Start(&v.sampling, func(ctx context.Context) func() {
			files, _ := chosen.files(ctx, practiceset.Set{Count: 1, Dice: dice.Seeded(1), Wording: words}) // it fails only when cancelled
			return func() {
				v.sample = files
				v.redraw()
			}
		})
	}
}

func (v *practiceSets) drawSample(p *paint.Painter) {
	gap := look.Scaled(widgets.Gap)
	for i, file := range v.sample {
		width := p.Bounds.W / float32(len(v.sample))
		card := paint.Box{X: float32(i) * width, W: width, H: p.Bounds.H}.Inset(gap / 3)
		p.Rect(card, gap, p.Panel)
		p.Outline(card, gap, 1, p.Rule)
		name, content := card.Inset(gap).CutTop(3 * gap)
		p.Paragraph(file.Name(), name, paint.Bold(look.Scaled(16), p.Accent).Left())
		style := paint.Code(look.Scaled(14), p.Ink)
		content.H = min(content.H, float32(style.Lines(file.Content, content.W))*style.Size*1.32)
		p.Paragraph(file.Content, content, style)
	}
}

func (v *practiceSets) askWhere() {
	env, chosen, set := v.env, v.kind.kind, practiceset.Set{Wording: v.env.Language}
	set.Count, _ = strconv.Atoi(strings.TrimSpace(v.count)) // what is no number counts as 0, and is refused
	seed, err := strconv.ParseInt(strings.TrimSpace(v.seed.current()), 10, 64)
	if err != nil {
		err = i18n.Say(i18n.WholeNumber, env.T(i18n.PracticeSeed))
	}
	if err := cmp.Or(set.Check(), err); err != nil {
		v.page.Banner.Complain(env.Error(err))
		return
	}
	picker.Folder(env, env.T(i18n.PracticeTitle), func(parent string) {
		number := "-" + strconv.FormatInt(seed, 10)
		set.Dice, set.Dir = dice.Seeded(seed), filepath.Join(parent, env.T(i18n.PracticeFolder)+number)
		done := env.T(i18n.PracticeDone, set.Count, set.Dir)
		if v.keysApart {
			set.KeysDir = filepath.Join(parent, env.T(i18n.ClassKeyFile)+number)
			done += "\n\n" + env.T(i18n.ClassKeysAre, set.KeysDir)
		}
		env.Dialogs.Busy(i18n.Saving, func(ctx context.Context) func() {
			files, err := chosen.files(ctx, set)
			if err == nil {
				err = set.Write(ctx, files)
			}
			return func() {
				if err == nil {
					v.seed.renew()
				}
				env.Dialogs.Saved(done, problem.List{}, err)
			}
		})
	})
}
