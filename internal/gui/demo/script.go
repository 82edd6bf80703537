package demo

import (
	"context"
	"math"

	"tavoliere"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/cellartab"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/hextab"
	"tavoliere/internal/gui/schedinatab"
	"tavoliere/internal/gui/seatab"
	"tavoliere/internal/gui/tristab"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// step is a caption over a fresh tab, on which some actions are played.
type step struct {
	caption i18n.Message
	stage   func(*workspace.Env) (document.Tab, *widgets.Page, []func())
}

// on makes a step. Each starts from nothing, so that going back shows what going forward did.
func on[T document.Tab](create func(*workspace.Env, document.Host) T, example tavoliere.Example, caption i18n.Message, actions ...func(T)) step {
	return step{caption, func(env *workspace.Env) (document.Tab, *widgets.Page, []func()) {
		tab := create(env, sandbox{})
		page := tab.Build()
		if example != "" {
			opened, _ := tab.Reader()(context.Background(), document.File{Data: example.Data()}) // a test opens every example
			opened.Apply()
		}
		var bound []func()
		for _, action := range actions {
			bound = append(bound, func() { action(tab) })
		}
		return tab, page, bound
	}}
}

func each[T, V any](do func(T, V), values ...V) []func(T) {
	var actions []func(T)
	for _, value := range values {
		actions = append(actions, func(tab T) { do(tab, value) })
	}
	return actions
}

type explained interface{ Explanation() *widgets.Stepper }

func explain[T explained](tab T) { tab.Explanation().Play() }

func conclude[T explained](tab T) { tab.Explanation().Go(math.MaxInt) }

func against(opponent tris.Opponent) func(*tristab.Tab) {
	return func(t *tristab.Tab) { t.Begin(tris.Setup{Opponent: opponent, Symbol: tris.X, First: tris.X}) }
}

// drawLotsFor starts games against the learner until the lot falls on a symbol.
func drawLotsFor(first tris.Symbol) func(*tristab.Tab) {
	return func(t *tristab.Tab) {
		against(tris.LearningMachine)(t)
		for t.Game().First() != first {
			against(tris.LearningMachine)(t)
		}
	}
}

const centre tris.Cell = 4

func takeCentre(t *tristab.Tab) { t.Pick(centre) }

// threaten makes two in a line through the centre.
func threaten(t *tristab.Tab) {
	board := t.Game().Board()
	for _, cell := range board.Cells(tris.Empty) {
		if board.At(2*centre-cell) == tris.Empty {
			t.Pick(cell)
			return
		}
	}
}

func cellNamed(name string) grid.Cell {
	cell, _ := grid.Parse(name)
	return cell
}

func fireAt(t *seatab.Tab, name string) { t.Fire(cellNamed(name)) }

func deliver(name string, bottles cellar.Count) func(*cellartab.Tab) {
	return func(t *cellartab.Tab) { t.Deliver(cellar.Wine{Name: name, Bottles: bottles}) }
}

func script() []step {
	const hexBoard, sea, wines = tavoliere.HexExample, tavoliere.BattleshipExample, tavoliere.CellarExample
	twoPeople := append([]func(*tristab.Tab){against(tris.Person)}, each((*tristab.Tab).Pick, 0, 1, 2, 5, 3, 6, 4, 8, 7)...)
	return []step{
		on(hextab.New, hexBoard, i18n.DemoHex),
		on(hextab.New, hexBoard, i18n.DemoHexWhy, explain),
		on(hextab.New, hexBoard, i18n.DemoHexLost, func(t *hextab.Tab) { t.Pick(cellNamed("F4")) }, conclude),
		on(tristab.New, "", i18n.DemoPairs, twoPeople...),
		on(tristab.New, "", i18n.DemoTactic, against(tris.FixedTactic), takeCentre, threaten),
		on(tristab.New, "", i18n.DemoTacticWhy, against(tris.FixedTactic), takeCentre, threaten, explain),
		on(tristab.New, "", i18n.DemoTeach, drawLotsFor(tris.X), takeCentre),
		on(tristab.New, "", i18n.DemoCopy, drawLotsFor(tris.X), takeCentre, drawLotsFor(tris.O)),
		on(tristab.New, "", i18n.DemoLab, func(t *tristab.Tab) { t.ShowView(tristab.LabView) }),
		on(seatab.New, sea, i18n.DemoAnswers, each(fireAt, "B2", "A1", "A1", "E6")...),
		on(seatab.New, sea, i18n.DemoScan, append(each(fireAt, "E6"), explain[*seatab.Tab])...),
		on(seatab.New, sea, i18n.DemoHeat, append(each(fireAt, "B2", "E6", "D3"), func(t *seatab.Tab) { t.ShowOdds(true) })...),
		on(cellartab.New, wines, i18n.DemoKnownWine, deliver("chianti", 10)),
		on(cellartab.New, wines, i18n.DemoNewWine, deliver("chianti", 10), deliver("Sangiovese", 4)),
		on(schedinatab.New, tavoliere.SlipExample, i18n.DemoSlip),
	}
}

// sandbox is a document that leads nowhere: a demonstration cannot reach a file.
type sandbox struct{}

func (sandbox) Edited()                                    {}
func (sandbox) Touched()                                   {}
func (sandbox) Replace(reset func())                       { reset() }
func (sandbox) Restart(reset func())                       { reset() }
func (sandbox) Open()                                      {}
func (sandbox) OpenWith(string, []string, document.Reader) {}
func (sandbox) Save()                                      {}
func (sandbox) Path() string                               { return "" }
func (sandbox) Export(string, string, document.Writer)     {}
