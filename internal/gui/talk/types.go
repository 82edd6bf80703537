package talk

import (
	"math"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

// typeBox is a type of package engine/tris, at its place in a grid of four by four.
type typeBox struct {
	name     string
	role     i18n.Message
	col, row float32
	plays    bool
}

var (
	seriesType  = typeBox{"Series", i18n.TypeSeries, 0, 0, false}
	gameType    = typeBox{"Game", i18n.TypeGame, 0, 1, false}
	boardType   = typeBox{"Board", i18n.TypeBoard, 0, 2, false}
	playerType  = typeBox{"Player", i18n.TypePlayer, 1.75, 0, true}
	humanType   = typeBox{"Human", i18n.TypeHuman, 1.2, 1, true}
	randomType  = typeBox{"Random", i18n.TypeRandom, 2.4, 1, true}
	tacticType  = typeBox{"Tactic", i18n.TypeTactic, 1.8, 2, true}
	learnerType = typeBox{"Learner", i18n.TypeLearner, 3, 2, true}
	perfectType = typeBox{"Perfect", i18n.TypePerfect, 1.8, 3, true}
	memoryType  = typeBox{"Memory", i18n.TypeMemory, 3, 3, false}
)

var types = slide{topic: i18n.TopicTypes, notes: i18n.NotesTypes, beats: func(r *room) []beat {
	return []beat{ask(r.T(i18n.AskTypes), typeDiagram(r.Language, false)), tell(r.T(i18n.TalkTypes), typeDiagram(r.Language, true))}
}}

// typeDiagram leaves the players unconnected until it is revealed.
func typeDiagram(words i18n.Language, revealed bool) drawing {
	return func(p *paint.Painter, box paint.Box) {
		size := box.H / 26
		place := func(t typeBox) paint.Box {
			return paint.Box{X: box.X + t.col*box.W/3.9, Y: box.Y + t.row*box.H/3.62, W: box.W * 0.23, H: box.H * 0.16}
		}
		link := func(from, to typeBox, label i18n.Message) {
			start, end := edgeTowards(place(from), place(to)), edgeTowards(place(to), place(from))
			drawArrow(p, start, end, size)
			p.Text(words.T(label), paint.Towards(start, end, 0.5).AddXY(size*0.9, 0), paint.Plain(size*0.85, p.Muted).Left())
		}
		link(seriesType, gameType, i18n.TypeHas)
		link(gameType, boardType, i18n.TypeHas)
		link(learnerType, memoryType, i18n.TypeHas)
		shown := []typeBox{seriesType, gameType, boardType, humanType, randomType, tacticType, learnerType, perfectType, memoryType}
		if revealed {
			shown = append(shown, playerType)
			from, to := place(gameType), place(playerType)
			bend := paint.At(from.X+from.W+size, to.Centre().Y)
			p.Stroke(size/7, p.Ink, paint.At(from.X+from.W, from.Centre().Y), paint.At(bend.X, from.Centre().Y), bend)
			drawArrow(p, bend, paint.At(to.X, bend.Y), size)
			p.Text(words.T(i18n.TypeAsks), paint.At((bend.X+to.X)/2, bend.Y-size), paint.Plain(size*0.85, p.Muted))
			link(humanType, playerType, i18n.TypeIs)
			link(randomType, playerType, i18n.TypeIs)
			link(tacticType, randomType, i18n.TypeEmbeds)
			link(learnerType, randomType, i18n.TypeEmbeds)
			link(perfectType, tacticType, i18n.TypeEmbeds)
		}
		for _, t := range shown {
			t.draw(p, place(t), words, size)
		}
	}
}

// edgeTowards is a point on a box's top or bottom, on the side where another lies.
func edgeTowards(from, to paint.Box) paint.Point {
	x := from.Centre().X + (to.Centre().X-from.Centre().X)*0.45
	if to.Y < from.Y {
		return paint.At(x, from.Y)
	}
	return paint.At(x, from.Y+from.H)
}

func drawArrow(p *paint.Painter, from, to paint.Point, size float32) {
	back := float32(math.Atan2(float64(from.Y-to.Y), float64(from.X-to.X)) * 180 / math.Pi)
	p.Line(from, paint.Polar(to, size/2, back), size/7, p.Ink)
	p.Polygon(p.Ink, 0, to, paint.Polar(to, size*0.8, back-24), paint.Polar(to, size*0.8, back+24))
}

func (t typeBox) draw(p *paint.Painter, box paint.Box, words i18n.Language, size float32) {
	fill, ink := p.Panel, p.Ink
	if t == playerType {
		fill, ink = p.Accent, p.OnAccent
	} else if t.plays {
		fill = look.Mix(p.Panel, p.Accent, 0.14)
	}
	p.Rect(box, size/2, fill)
	p.Outline(box, size/2, size/12, p.Muted)
	name, role := box.Inset(size / 4).CutTop(box.H * 0.5)
	p.Text(t.name, name.Centre(), paint.Bold(size*1.35, ink))
	p.Paragraph(words.T(t.role), role, paint.Plain(size*0.95, ink))
}
