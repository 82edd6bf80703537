package talk

import (
	"slices"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/boards/trisboard"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

// Talk is one presentation.
type Talk struct {
	// Name stands for it in the settings, and never changes.
	Name            string
	Title, Subtitle i18n.Message
	// Emblem illustrates it.
	Emblem func(*paint.Painter, paint.Box)

	body  []slide
	recap i18n.Message
}

// All lists the talks; the last is the one for whoever has not chosen.
var All = []Talk{
	{"tris", i18n.TalkTris, i18n.TalkTrisText, trisEmblem, []slide{modes, pairs, types, tactic, teaching, playLearner, packing, laboratory, choices}, i18n.RecapTris},
	{"hex", i18n.TalkHex, i18n.TalkHexText, hexEmblem, []slide{neighbours, whoWon, search, brokenChain, noDraws, winningMove, playEngine}, i18n.RecapHex},
	{"data", i18n.TalkData, i18n.TalkDataText, seaEmblem, []slide{matrix, shots, scan, odds, knownWine, newWine, fullCellar, counters}, i18n.RecapData},
	{"tour", i18n.TalkTour, i18n.TalkTourText, tourEmblem, []slide{whoWon, search, brokenChain, pairs, tactic, teaching, laboratory, shots, scan, odds, knownWine, newWine, counters}, i18n.RecapTour},
}

// Named is the talk that a setting stands for.
func Named(name string) Talk {
	if at := slices.IndexFunc(All, func(t Talk) bool { return t.Name == name }); at >= 0 {
		return All[at]
	}
	return All[len(All)-1]
}

func (t Talk) slides() []slide {
	return slices.Concat([]slide{{topic: t.Title, notes: i18n.NotesTitle, beats: title}}, t.body, []slide{{topic: i18n.TopicClosing, notes: i18n.NotesClosing, beats: closing}})
}

func trisEmblem(p *paint.Painter, box paint.Box) {
	board := trisboard.BoardOf("XO./.XO/..X")
	trisboard.Picture{Board: board, Verdict: board.Judge(tris.ByPairs)}.Draw(p, paint.Squares(box.Square().Inset(box.Square().W*0.06), tris.Side))
}

func hexEmblem(p *paint.Painter, box paint.Box) {
	pic := hexboard.Picture{Board: hexBoardOf(".o..", "xxo.", "oxxx", ".o..")}
	pic.Chain = pic.Board.Check(hex.X).Chain
	pic.DrawIn(p, box)
}

func seaEmblem(p *paint.Painter, box paint.Box) {
	pic := seaboard.Of(exampleSea(), nil, battleship.Full, true)
	pic.DrawIn(p, box)
}

func tourEmblem(p *paint.Painter, box paint.Box) {
	square := box.Square()
	top, bottom := square.CutTop(square.H * 0.52)
	left, right := bottom.CutLeft(bottom.W / 2)
	hexEmblem(p, top)
	trisEmblem(p, left)
	seaEmblem(p, right)
}

func title(r *room) []beat {
	shown := tell("", func(p *paint.Painter, box paint.Box) {
		unit := box.H / 20
		band, emblem := box.CutLeft(box.W * 0.56)
		p.Rect(band, 0, p.Accent)
		words := func(text string, top, height float32, style paint.Type) {
			p.Paragraph(text, paint.Box{X: band.X + 2*unit, Y: band.Y + top*unit, W: band.W - 3.5*unit, H: height * unit}, style.Left())
		}
		words(r.T(r.talk.Title), 3.5, 5.5, paint.Bold(2.6*unit, p.OnAccent))
		words(r.T(r.talk.Subtitle), 9.2, 3.4, paint.Plain(1.05*unit, p.OnAccent))
		words(r.speakers(), 14, 4, paint.Bold(1.05*unit, p.OnAccent))
		r.talk.Emblem(p, emblem.Inset(1.2*unit))
	})
	shown.buttonLabel, shown.button = i18n.TalkEditSpeakers, r.editSpeakers
	return []beat{shown}
}

func closing(r *room) []beat {
	return []beat{ask(r.T(i18n.TalkThanks), beside(points(r.T(r.talk.recap)), r.talk.Emblem))}
}

// points is a list, with a line of the text for each.
func points(text string) drawing {
	return func(p *paint.Painter, box paint.Box) {
		lines := strings.Split(text, "\n")
		height, size := box.H/float32(len(lines)), box.H/18
		for _, line := range lines {
			var row paint.Box
			row, box = box.CutTop(height)
			bullet, words := row.CutLeft(2 * size)
			p.Hexagon(bullet.Centre(), size*0.45, 0, p.Accent)
			p.Paragraph(line, words, paint.Plain(size, p.Ink).Left())
		}
	}
}
