package talk

import (
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/boards/winelist"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/why"
	"tavoliere/internal/i18n"
)

// seaAndMatrix is a board beside its file, with some cells pointed at in both.
func seaAndMatrix(board battleship.Board, fired []battleship.Shot, pointed battleship.Area) drawing {
	pic := seaboard.Of(board, fired, battleship.Full, true)
	pic.Ringed, pic.Shots = pointed, nil // the last shot would have a ring of its own
	return beside(pic.DrawIn, why.Matrix{Board: board, Lit: pointed}.DrawIn)
}

var matrix = slide{topic: i18n.TopicMatrix, notes: i18n.NotesMatrix, beats: func(r *room) []beat {
	return []beat{ask(r.T(i18n.AskMatrix), seaEmblem), tell(r.T(i18n.TalkMatrix), seaAndMatrix(exampleSea(), nil, 0))}
}}

var shots = slide{topic: i18n.TopicShots, notes: i18n.NotesShots, beats: func(r *room) (beats []beat) {
	board := exampleSea()
	var fired []battleship.Shot
	for _, name := range []string{"B2", "A1", "A1", "H1"} {
		cell := cellNamed(name)
		beats = append(beats, ask(r.T(i18n.SeaQuestion, cell), seaAndMatrix(board, fired, battleship.AreaOf(cell))))
		fired = append(fired, board.Fire(cell, battleship.Full))
		beats = append(beats, tell(r.T(i18n.SeaShot, cell, r.Answer(fired[len(fired)-1].Answer)), seaAndMatrix(board, fired, battleship.AreaOf(cell))))
	}
	return beats
}}

var scan = slide{topic: i18n.TopicScan, notes: i18n.NotesScan, beats: func(r *room) []beat {
	board, fired := shotAt("E6")
	walk, cell := why.Shot{Words: r.Language, Board: board, Rules: battleship.Full, Shots: fired}, fired[0].Cell
	return []beat{ask(r.T(i18n.AskScan, cell), seaAndMatrix(exampleSea(), nil, battleship.AreaOf(cell))), trace(walk.Steps(), func(step int) (drawing, why.Frame) {
		pic, frame := walk.At(step)
		return pic.DrawIn, frame
	})}
}}

var odds = slide{topic: i18n.TopicOdds, notes: i18n.NotesOdds, waits: true, beats: func(r *room) []beat {
	board, fired := shotAt(oddsShots...)
	ships, _ := board.Ships()
	hidden := seaboard.Of(board, fired, battleship.Full, false)
	heat, heated := &r.found.heat, hidden
	heated.Heat, heated.Heated = heat, hidden.Chart.Targets()
	best := heat.Hottest(heated.Heated)
	heated.Ringed = battleship.AreaOf(best)
	return []beat{
		ask(r.T(i18n.AskOdds, ships.Fleet()), hidden.DrawIn),
		tell(r.T(i18n.TalkOdds, best, r.ThePercent(int(heat.Chance(best)*100+0.5)), r.Number(int(heat.Layouts))), heated.DrawIn),
	}
}}

// smallCapacity is an N that the class can see filled.
const smallCapacity = 4

var (
	aglianico  = cellar.Wine{Name: "Aglianico", Bottles: 20}
	barolo     = cellar.Wine{Name: "Barolo", Bottles: 15}
	sangiovese = cellar.Wine{Name: "Sangiovese", Bottles: 4}
)

func chianti(bottles cellar.Count) cellar.Wine { return cellar.Wine{Name: "Chianti", Bottles: bottles} }

func delivery(r *room, wine cellar.Wine, stock ...cellar.Wine) []beat {
	before := cellar.New(stock)
	after, change, _ := before.Deliver(wine, smallCapacity) // a refusal is an empty change
	walk := why.NewDelivery(before, after, wine, change, smallCapacity)
	list := winelist.Picture{Words: r.Language, Wines: before, Capacity: smallCapacity, Cursor: cellar.NoRow}
	return []beat{
		ask(r.T(i18n.AskDelivery, smallCapacity, int(wine.Bottles), wine.Name), list.DrawIn),
		trace(walk.Steps(), func(step int) (drawing, why.Frame) {
			pic, frame := walk.At(r.Language, step)
			return pic.DrawIn, frame
		}),
	}
}

// The three slides tell one story, so each begins with the list that the last one left.

var knownWine = slide{topic: i18n.TopicKnownWine, notes: i18n.NotesKnownWine, beats: func(r *room) []beat {
	return delivery(r, chianti(10), aglianico, barolo, chianti(2))
}}

var newWine = slide{topic: i18n.TopicNewWine, notes: i18n.NotesNewWine, beats: func(r *room) []beat {
	return delivery(r, sangiovese, aglianico, barolo, chianti(12))
}}

var fullCellar = slide{topic: i18n.TopicFullCellar, notes: i18n.NotesFullCellar, beats: func(r *room) []beat {
	return delivery(r, cellar.Wine{Name: "Verdicchio", Bottles: 6}, aglianico, barolo, chianti(12), sangiovese)
}}

var counters = slide{topic: i18n.TopicCounters, notes: i18n.NotesCounters, beats: func(r *room) []beat {
	column, _ := schedina.Parse("1X211")
	walk := why.Tally{Words: r.Language, Column: column}
	return []beat{ask(r.T(i18n.AskCounters), signTiles(column, why.NoMatch)), trace(walk.Steps(), func(step int) (drawing, why.Frame) {
		match, frame := walk.At(step)
		return signTiles(column, match), frame
	})}
}}

func signTiles(column schedina.Column, lit int) drawing {
	return func(p *paint.Painter, box paint.Box) {
		pitch := min(box.W/schedina.Matches, box.H/2.5)
		for match, sign := range column {
			tile := paint.Around(box.Centre().AddXY(pitch*float32(match-schedina.Matches/2), 0), pitch)
			if match == lit {
				p.Rect(tile, pitch*0.2, p.Gold)
			}
			p.Rect(tile.Inset(pitch*0.08), pitch*0.14, p.SignColour(sign))
			p.Text(sign.String(), tile.Centre(), paint.Bold(pitch*0.55, p.OnStone))
		}
	}
}
