package hextab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/sgf"
)

// describe is a game's details on one line.
func describe(env *workspace.Env, info sgf.Info) string {
	parts := []string{info.Name, "", info.Event, info.Date, resultText(env, info)}
	if info.Black+info.White != "" {
		parts[1] = cmp.Or(info.Black, "?") + " – " + cmp.Or(info.White, "?")
	}
	return paint.Abridge(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · "), paint.LongestLine)
}

// resultText words a record's result. What is no code is somebody's own words, and stays as it is.
func resultText(env *workspace.Env, info sgf.Info) string {
	switch ending := info.Ending(); {
	case ending.Winner != hex.Nobody:
		return env.HexEnding(ending.Reason, sideName(env, ending.Winner))
	case info.IsUndecided():
		return env.T(i18n.HexUndecided)
	case info.IsBareColour():
		return ""
	}
	return info.Result
}

// resultSelect offers each ending, and whatever else the record says now.
func resultSelect(env *workspace.Env, info *sgf.Info) *widgets.Select {
	results, names := []string{""}, []string{env.T(i18n.HexNoResult)}
	for _, winner := range []hex.Player{hex.O, hex.X} {
		for reason := hex.ByChain; reason <= hex.OnTime; reason++ {
			results = append(results, sgf.ResultOf(hex.Ending{Winner: winner, Reason: reason}))
			names = append(names, env.HexEnding(reason, sideName(env, winner)))
		}
	}
	own := names[0]
	if info.Result != "" {
		own = cmp.Or(paint.Abridge(resultText(env, *info), 48), env.T(i18n.HexAsInTheFile))
	}
	if !slices.Contains(names, own) {
		results, names = append(results, info.Result), append(names, own)
	}
	return widgets.NewSelect(names, slices.Index(names, own), func(index int) { info.Result = results[index] })
}

func askForDetails(env *workspace.Env, g *game) {
	t, before := env.T, sgf.InfoOf(g.record.Root)
	info, form := before, container.NewVBox()
	field := func(label string, value *string) *widgets.Entry {
		entry := widgets.NewEntry(label, *value)
		entry.OnChanged = func(text string) { *value = strings.TrimSpace(text) }
		form.Add(widgets.Labelled(label, entry))
		return entry
	}
	first := field(t(i18n.HexBlackPlayer), &info.Black)
	field(t(i18n.HexWhitePlayer), &info.White)
	field(t(i18n.HexEvent), &info.Event)
	field(t(i18n.HexDate), &info.Date)
	form.Add(widgets.Labelled(t(i18n.HexResult), resultSelect(env, &info)))
	env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.HexDetails), Body: form, Focus: first, Width: 560, Answers: []dialogs.Answer{
		env.Dialogs.CancelAnswer(),
		{Label: t(i18n.OK), Do: func() {
			if info != before {
				g.edit(func() *hex.Node {
					sgf.SetInfo(g.record.Root, info)
					return g.node
				})
			}
		}},
	}})
}

// askForGame offers the games of a record's file. The one on show keeps any changes made to it.
func askForGame(env *workspace.Env, record hex.Record, show func(hex.Record)) {
	before, after := sgf.Games(record)
	games, chosen := slices.Concat(before, []sgf.Info{sgf.InfoOf(record.Root)}, after), len(before)
	list := widgets.NewList(func() int { return len(games) }, func(i int) widgets.Item {
		return widgets.Item{Text: strconv.Itoa(i+1) + ".  " + describe(env, games[i])}
	})
	list.OnChosen = func(index int, _ bool) { chosen = index }
	list.Display(chosen)
	shown := env.Dialogs.Show(dialogs.Dialog{Title: env.T(i18n.HexGames), Body: list, Focus: list, Width: 680, Height: 480, Answers: []dialogs.Answer{
		env.Dialogs.CancelAnswer(),
		{Label: env.T(i18n.OK), Do: func() {
			if chosen == len(before) {
				return
			}
			if other, _, err := sgf.ParseGame(sgf.Format(record), chosen); !env.Dialogs.Fail(i18n.CannotOpen, err) {
				show(other)
			}
		}},
	}})
	list.OnChosenAgain = func(int) { shown.Confirm() }
}
