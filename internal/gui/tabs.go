package gui

import (
	"tavoliere"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/cellartab"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/hextab"
	"tavoliere/internal/gui/schedinatab"
	"tavoliere/internal/gui/seatab"
	"tavoliere/internal/gui/tristab"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

type example struct {
	file  tavoliere.Example
	label i18n.Message
}

// tabEntry is all that the shell knows of a tab.
type tabEntry struct {
	create func(*workspace.Env, document.Host) document.Tab
	rules  i18n.Message
	// examples starts with the one shown on first use.
	examples []example
}

var tabs = [exercise.Count]tabEntry{
	exercise.Hex: {asTab(hextab.New), i18n.RulesHex, []example{
		{tavoliere.HexExample, i18n.ExampleHex}, {tavoliere.HexGameExample, i18n.ExampleHexGame},
	}},
	exercise.Tris:       {asTab(tristab.New), i18n.RulesTris, nil},
	exercise.Battleship: {asTab(seatab.New), i18n.RulesSea, []example{{tavoliere.BattleshipExample, i18n.ExampleSea}}},
	exercise.Cellar: {asTab(cellartab.New), i18n.RulesCellar, []example{
		{tavoliere.CellarExample, i18n.ExampleCellar}, {tavoliere.HomeCellarExample, i18n.ExampleHomeCellar},
	}},
	exercise.Schedina: {asTab(schedinatab.New), i18n.RulesSlip, []example{{tavoliere.SlipExample, i18n.ExampleSlip}}},
}

func asTab[T document.Tab](create func(*workspace.Env, document.Host) T) func(*workspace.Env, document.Host) document.Tab {
	return func(env *workspace.Env, host document.Host) document.Tab { return create(env, host) }
}

func (t tabEntry) firstExample() tavoliere.Example {
	if len(t.examples) == 0 {
		return ""
	}
	return t.examples[0].file
}
