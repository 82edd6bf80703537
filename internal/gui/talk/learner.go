package talk

import (
	"image/color"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/engine/tris/lab"
	"tavoliere/internal/gui/boards/trisboard"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

func againstLearner(first tris.Symbol) *tris.Series {
	return tris.NewSeries(tris.Setup{Opponent: tris.LearningMachine, Symbol: tris.X, First: first}, tris.NewGame(first, tris.ByPairs), tris.Score{})
}

// teach makes a person's move, if it may be made, and has the memory learn it.
func teach(series *tris.Series, memory *tris.Memory, place grid.Cell) bool {
	teaching, err := series.Pick(tris.CellAt(place))
	for _, lesson := range teaching.Learn {
		memory.Learn(lesson)
	}
	return err == nil
}

func withMind(words i18n.Language, series *tris.Series, memory *tris.Memory) drawing {
	game := series.Game()
	return beside(trisboard.Picture{Board: game.Board(), Verdict: game.Verdict()}.DrawIn, trisboard.Mind{Words: words, Series: series, Memory: memory}.Draw)
}

var teaching = slide{topic: i18n.TopicTeaching, notes: i18n.NotesTeaching, beats: func(r *room) []beat {
	memory, centre := &tris.Memory{}, cellNamed("B2")
	taught, copied := againstLearner(tris.X), againstLearner(tris.O)
	teach(taught, memory, centre)
	copied.Reply(fixedDice(), memory)
	return []beat{
		ask(r.T(i18n.AskTeaching), withMind(r.Language, againstLearner(tris.X), memory)),
		tell(r.T(i18n.TalkTaught, centre), withMind(r.Language, taught, memory)),
		ask(r.T(i18n.AskCopying), withMind(r.Language, againstLearner(tris.O), memory)),
		tell(r.T(i18n.TalkCopied, copied.Decision().Cell), withMind(r.Language, copied, memory)),
	}
}}

var playLearner = slide{topic: i18n.TopicPlayLearner, notes: i18n.NotesPlayLearner, beats: func(r *room) []beat {
	memory, series, throws := &tris.Memory{}, againstLearner(tris.X), fixedDice()
	reply := func() {
		r.thinking.Cancel()
		if series.MachinesTurn() {
			r.jobs.After(r.thinking, 700*time.Millisecond, func() {
				series.Reply(throws, memory)
				r.changed()
			})
		}
	}
	return []beat{{
		lattice: leftTris, buttonLabel: i18n.TalkNewGame,
		pick: func(cell grid.Cell) {
			if teach(series, memory, cell) {
				reply()
			}
		},
		// The two take turns to start, so that the machine soon meets what it was taught.
		button: func() {
			series = againstLearner(series.Game().First().Opponent())
			reply()
		},
		view: func(int) view {
			caption := r.T(i18n.TalkPlayLearner, r.N(i18n.TrisRecords, memory.Records()))
			if game := series.Game(); game.Board().Finished() {
				caption = r.TrisResult(game.Verdict(), i18n.Contender{IsAlone: true, IsMachine: series.IsMachine(game.Verdict().Winner)})
			} else if series.Decision().Reason != tris.Chosen {
				caption += "\n" + r.MachineMove(series.Decision())
			}
			return view{caption: caption, draw: withMind(r.Language, series, memory)}
		},
	}}
}}

var laboratory = slide{topic: i18n.TopicLab, notes: i18n.NotesLab, waits: true, beats: func(r *room) []beat {
	plain, symmetric := r.found.plain, r.found.symmetric
	won := func(point lab.Point) string {
		wins, _, _ := point.Percentages()
		return r.ThePercent(wins)
	}
	return []beat{
		ask(r.T(i18n.AskLab, r.Number(taughtGames)), learningChart(r.Language)),
		tell(r.T(i18n.TalkLab, won(plain[0]), won(plain[len(plain)-1])), learningChart(r.Language, plain)),
		tell(r.T(i18n.TalkLabSymmetric, won(symmetric[len(symmetric)-1])), learningChart(r.Language, plain, symmetric)),
	}
}}

// learningChart shows only the games won, on a scale that ends just above the best possible.
func learningChart(words i18n.Language, curves ...[]lab.Point) drawing {
	const top, levels = 0.56, 5
	return func(p *paint.Painter, box paint.Box) {
		size, best := box.H/24, lab.BestAgainstPerfect(tris.ByPairs)
		plot := paint.Plot{Box: paint.Box{X: box.X + 3.5*size, Y: box.Y + size/2, W: box.W - 15*size, H: box.H - 4.5*size}}
		for level := range levels + 1 {
			share := best * float32(level) / levels
			p.Line(plot.At(0, share/top), plot.At(1, share/top), 1, p.Rule)
			p.Text(words.Percent(float64(share), 0), plot.At(0, share/top).SubtractXY(size/2, 0), paint.Plain(size, p.Muted).Right())
			p.Text(words.Number(taughtGames*level/levels), plot.At(float32(level)/levels, 0).AddXY(0, 1.2*size), paint.Plain(size, p.Muted))
		}
		p.Text(words.T(i18n.LabTaught), plot.At(0.5, 0).AddXY(0, 2.8*size), paint.Plain(size, p.Ink))
		p.Mark(plot, best/top, words.T(i18n.LabBest, words.Percent(float64(best), 0)), size)
		for i, curve := range curves {
			var points []paint.Point
			for _, point := range curve {
				points = append(points, plot.At(float32(point.Taught)/taughtGames, float32(point.Wins)/lab.ExamGames/top))
			}
			colour, label := []color.NRGBA{p.O, p.X}[i], []i18n.Message{i18n.TalkLabPlain, i18n.LabSymmetricShort}[i]
			p.Stroke(size/3.5, colour, points...)
			p.Text(words.T(label), points[len(points)-1].AddXY(size, 0), paint.Bold(size, colour).Left())
		}
	}
}
