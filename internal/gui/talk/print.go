package talk

import (
	"context"
	"fmt"
	"time"

	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/vector"
)

// A page is a 16:9 slide over a strip for the notes.
const (
	slideWidth  = vector.A4Long
	slideHeight = slideWidth * 9 / 16
	// screenHeight is that of the window which a printed slide is drawn for.
	screenHeight = 620
)

// Prepare does the slow part of printing a talk, in the background. The function
// that it returns draws the pages, and needs the window's goroutine.
func (t Talk) Prepare(ctx context.Context, words i18n.Language, speakers string, date time.Time) (draw func() vector.Document, err error) {
	found, err := find(ctx)
	r := &room{Language: words, talk: t, speakers: func() string { return speakers }, found: found}
	return func() vector.Document {
		document := vector.Document{Title: words.T(t.Title), Date: date, Fonts: paint.Fonts()}
		slides := t.slides()
		for i, slide := range slides {
			heading := fmt.Sprintf("%d/%d · %s", i+1, len(slides), words.T(slide.topic))
			views := viewsOf(slide.beats(r))
			for _, shown := range views {
				notes := words.T(slide.notes)
				if shown.asks && len(views) > 1 {
					notes = "" // they would give the answer away
				}
				document.Pages = append(document.Pages, pageOf(shown, heading, notes))
			}
		}
		return document
	}, err
}

// viewsOf gives each beat a page, so that a question still comes before its answer, and a trace a few.
func viewsOf(beats []beat) (views []view) {
	for _, b := range beats {
		if b.steps > 2 {
			views = append(views, b.view(0), b.view((b.steps-1)/2))
		}
		views = append(views, b.view(max(b.steps-1, 0)))
	}
	return views
}

func pageOf(shown view, heading, notes string) vector.Page {
	page := vector.Page{Width: vector.A4Long, Height: vector.A4Short}
	page.Add(paint.Shapes(vector.Rect{W: slideWidth, H: slideHeight}, screenHeight, func(p *paint.Painter) { shown.drawIn(p, p.Bounds) })...)
	strip := vector.Rect{Corner: vector.Point{Y: slideHeight}, W: slideWidth, H: page.Height - slideHeight}
	page.Add(paint.Shapes(strip, float32(strip.H*screenHeight/slideHeight), func(p *paint.Painter) {
		size := p.Bounds.H / 11
		p.Rect(p.Bounds, 0, p.Raised)
		title, text := paint.Box{X: 2.5 * size, Y: size / 2, W: p.Bounds.W - 5*size, H: p.Bounds.H - 1.5*size}.CutTop(2 * size)
		p.Paragraph(heading, title, paint.Bold(size, p.Accent).Left())
		p.Paragraph(notes, text, paint.Plain(size, p.Ink).Left())
	})...)
	return page
}
