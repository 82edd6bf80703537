package hextab

import (
	"slices"

	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// stoneNames stand for the styles in the settings.
var stoneNames = []string{hexboard.Exam: "exam", hexboard.Coloured: "coloured", hexboard.BlackAndWhite: "black-and-white"}

func stonesOf(env *workspace.Env) hexboard.Stones {
	if at := slices.Index(stoneNames, env.Settings.HexStones); at >= 0 {
		return hexboard.Stones(at)
	}
	return hexboard.Coloured
}

// styled is a board in the user's style. The exam's check keeps its own.
func styled(env *workspace.Env, board hex.Board) hexboard.Picture {
	return hexboard.Picture{Board: board, Stones: stonesOf(env), Diamond: env.Settings.HexDiamond}
}

// sideName is a player within a sentence, as the stones on show have them.
func sideName(env *workspace.Env, player hex.Player) string {
	switch {
	case stonesOf(env) != hexboard.BlackAndWhite:
		return i18n.Letter(player)
	case player == hex.O:
		return env.T(i18n.HexBlack)
	}
	return env.T(i18n.HexWhite)
}

func askForStyle(env *workspace.Env, board hex.Board, changed func()) {
	t := env.T
	preview := paint.NewSurface(0, func(p *paint.Painter) {
		pic := styled(env, board)
		pic.DrawIn(p, p.Bounds)
	})
	change := func() {
		env.SaveSettings()
		preview.Refresh()
		changed()
	}
	stones := widgets.NewSelect([]string{t(i18n.HexStonesExam), t(i18n.HexStonesColoured), t(i18n.HexStonesPlain)}, int(stonesOf(env)), func(index int) {
		env.Settings.HexStones = stoneNames[index]
		change()
	})
	diamond := widgets.NewCheck(t(i18n.HexDiamond), env.Settings.HexDiamond, func(on bool) {
		env.Settings.HexDiamond = on
		change()
	})
	env.Dialogs.Show(dialogs.Dialog{
		Title: t(i18n.HexStyle), Height: 500, Width: 560, Answers: []dialogs.Answer{{Label: t(i18n.Close)}},
		Body: widgets.Border(container.NewVBox(widgets.Row(stones, diamond), widgets.Prose(t(i18n.HexStyleText))), nil, nil, nil, preview),
	})
}
