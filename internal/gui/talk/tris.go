package talk

import (
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/boards/trisboard"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/why"
	"tavoliere/internal/i18n"
)

var modes = slide{topic: i18n.TopicModes, notes: i18n.NotesModes, beats: func(r *room) []beat {
	names := []i18n.Message{i18n.TrisMode1, i18n.TrisMode2, i18n.TrisMode3}
	texts := []i18n.Message{i18n.TrisMode1Text, i18n.TrisMode2Text, i18n.TrisMode3Text}
	return []beat{tell(r.T(i18n.TalkModes), func(p *paint.Painter, box paint.Box) {
		width, unit := box.W/float32(len(names)), box.H/20
		for i, mode := range []tris.Opponent{tris.Person, tris.FixedTactic, tris.LearningMachine} {
			card := paint.Box{X: box.X + float32(i)*width, Y: box.Y, W: width, H: box.H}.Inset(unit / 3)
			p.Rect(card, unit/2, p.Panel)
			p.Outline(card, unit/2, 1, p.Rule)
			picture, words := card.Inset(unit / 2).CutTop(13 * unit)
			name, text := words.CutTop(2.4 * unit)
			trisboard.DrawMode(p, picture, mode)
			p.Paragraph(r.T(names[i]), name, paint.Bold(1.1*unit, p.Ink))
			p.Paragraph(r.T(texts[i]), text, paint.Plain(0.9*unit, p.Muted))
		}
	})}
}}

var pairs = slide{topic: i18n.TopicPairs, notes: i18n.NotesPairs, beats: func(r *room) (beats []beat) {
	for i, question := range []i18n.Message{i18n.AskPairs, i18n.AskPairsAgain} {
		board := trisboard.BoardOf([]string{"XOX/XXO/OXO", "XOX/XOO/OXX"}[i])
		verdict := board.Judge(tris.ByPairs)
		answer := r.T(i18n.TalkPairsEven, len(verdict.Pairs[tris.X]))
		if verdict.Outcome == tris.WonByPairs {
			answer = r.T(i18n.TalkPairsWon, i18n.Letter(verdict.Winner), len(verdict.Pairs[verdict.Winner]), len(verdict.Pairs[verdict.Winner.Opponent()]))
		}
		beats = append(beats, ask(r.T(question), trisboard.Picture{Board: board}.DrawIn), tell(answer, trisboard.Picture{Board: board, Verdict: verdict}.DrawIn))
	}
	return beats
}}

var tactic = slide{topic: i18n.TopicTactic, notes: i18n.NotesTactic, beats: func(r *room) []beat {
	board := trisboard.BoardOf("X.O/.X./...")
	walk := why.Tactic{Words: r.Language, Before: board, Machine: tris.O, Decision: tris.NewTactic(fixedDice(), tris.ByPairs).Move(board, tris.O)}
	cell := walk.Decision.Cell
	return []beat{
		ask(r.T(i18n.AskTactic), trisboard.Picture{Board: board}.DrawIn),
		tell(r.MachineMove(walk.Decision), trisboard.Picture{Board: board.With(cell, tris.O), Lit: []tris.Cell{cell}}.DrawIn),
		trace(walk.Steps(), func(step int) (drawing, why.Frame) {
			pic, frame := walk.At(step)
			return pic.DrawIn, frame
		}),
	}
}}

var packing = slide{topic: i18n.TopicPacking, notes: i18n.NotesPacking, beats: func(r *room) []beat {
	game := tris.NewGame(tris.X, tris.ByPairs)
	play := func(place grid.Cell) {
		if game.Board().Finished() {
			game = tris.NewGame(tris.X, tris.ByPairs)
		}
		_, _ = game.Play(tris.Human{Choice: tris.CellAt(place)}) // a click on a taken cell does nothing
	}
	for _, name := range []string{"A1", "B2", "C3"} {
		play(cellNamed(name))
	}
	picture := func() trisboard.Picture {
		return trisboard.Picture{Board: game.Board(), Lit: game.Moves()[len(game.Moves())-1:]}
	}
	answer := beat{lattice: leftTris, pick: play, view: func(int) view {
		lesson := game.Lesson(len(game.Moves()) - 1)
		return view{caption: r.T(i18n.TalkPacking), hint: r.T(i18n.HintPacking), draw: beside(picture().DrawIn, func(p *paint.Painter, box paint.Box) {
			const designedHeight = 215
			trisboard.Packing{Words: r.Language, Lesson: lesson, Scale: min(box.H, box.W*0.95) / designedHeight}.Draw(p, box, 0)
		})}
	}}
	return []beat{ask(r.T(i18n.AskPacking), picture().DrawIn), answer}
}}

func leftTris(box paint.Box) paint.Lattice { return trisboard.Lattice(leftPart(box)) }

var choices = slide{topic: i18n.TopicChoices, notes: i18n.NotesChoices, beats: func(r *room) []beat {
	return []beat{tell(r.T(i18n.TopicChoices), points(r.T(i18n.TalkChoices)))}
}}
