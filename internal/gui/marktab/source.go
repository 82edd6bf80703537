package marktab

import (
	"cmp"
	"context"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/exhibit"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/tokens"
)

// Lengths before the theme's scale.
const (
	codeSize    = 12.5
	gutterWidth = 34
)

// source is the pane for reading a hand-in. A click on a line remarks on it.
type source struct {
	class   *class
	content *fyne.Container
	files   *widgets.Select
	list    *widgets.List

	// work and file are what is on show. Its tokens come a moment later.
	work      *gradebook.Work
	file      string
	tokens    []tokens.Token
	colouring jobs.Slot

	columns int
	rows    []listingRow
	current int
}

func newSource(c *class) *source {
	s := &source{class: c, current: -1}
	s.files = widgets.NewSelect(nil, 0, func(index int) { s.open(s.work, s.work.Files.Names()[index]) })
	s.list = drawnList(14, func() int { return len(s.rows) }, s.draw, func(index int, _ float32) bool {
		s.current = index
		s.remarkOnCurrent()
		return true
	})
	s.list.OnChosen = func(index int, _ bool) { s.current = index }
	card := widgets.Card(widgets.Border(s.files, nil, nil, nil, s.list))
	s.content = widgets.Arrange(nil, func(box paint.Box) {
		box.Place(card)
		room := box.W - look.Scaled(2*widgets.Gap+gutterWidth+8)
		if columns := max(int(room/letterWidth()), 20); columns != s.columns {
			s.columns = columns
			s.layOut()
		}
	}, card)
	return s
}

func letterWidth() float32 {
	const sample = 100
	return paint.Code(look.Scaled(codeSize), color.NRGBA{}).Measure(strings.Repeat("m", sample)).Width / sample
}

func (s *source) refresh() {
	if work := s.class.student().Work; work != s.work {
		s.open(work, s.firstFile(work))
	}
	s.layOut()
}

// firstFile is one that the compiler has found an error in, or else the one at which the program starts.
func (s *source) firstFile(work *gradebook.Work) string {
	if work == nil {
		return ""
	}
	for _, file := range work.Files.Names() {
		if slices.ContainsFunc(s.complaints(file), func(c exhibit.Complaint) bool { return !c.IsWarning }) {
			return file
		}
	}
	return cmp.Or(append([]string{work.HandIn().Main()}, work.Files.Names()...)...)
}

func (s *source) complaints(file string) []exhibit.Complaint {
	if found := s.class.student().Verdict; found != nil {
		return exhibit.Complaints(found.Messages, file)
	}
	return nil
}

// open starts at the compiler's first error, if it has one.
func (s *source) open(work *gradebook.Work, file string) {
	s.work, s.file, s.tokens, s.current = work, file, nil, -1
	s.colouring.Cancel()
	var files []string
	if work != nil {
		files = work.Files.Names()
		s.class.env.Jobs.Start(&s.colouring, func(ctx context.Context) func() {
			cut, _ := tokens.Of(ctx, file, work.Files[file]) // it fails only when cancelled
			return func() {
				s.tokens = cut
				s.layOut()
				s.list.ScrollToTop()
				if at := slices.IndexFunc(s.rows, func(row listingRow) bool { return row.kind == errorRow }); at >= 0 {
					s.list.ScrollTo(min(at+8, len(s.rows)-1))
				}
			}
		})
	}
	s.files.Offer(files, slices.Index(files, file))
	widgets.Reveal(len(files) > 1, s.files)
	s.list.Display(-1)
	s.layOut()
}

func (s *source) layOut() {
	remarks := slices.DeleteFunc(slices.Clone(s.class.student().LineRemarks), func(r gradebook.LineRemark) bool { return r.File != s.file })
	s.rows = nil
	if len(s.tokens) > 0 {
		s.rows = listing(s.tokens, s.complaints(s.file), remarks, max(s.columns, 20))
	}
	s.list.Refresh()
}

func (s *source) draw(p *paint.Painter, index int) {
	row, size := s.rows[index], look.Scaled(codeSize)
	gutter, rest := p.Bounds.CutLeft(look.Scaled(gutterWidth))
	at := paint.At(rest.X, rest.Centre().Y)
	if row.kind != codeRow {
		tint := map[rowKind]color.NRGBA{errorRow: p.Bad, warningRow: p.X, remarkRow: p.Gold}[row.kind]
		band := paint.Box{X: rest.X - size/2, W: rest.W + size/2, H: rest.H}
		p.Rect(band, 0, look.Faded(tint, 0.2))
		band.W = size / 5
		p.Rect(band, 0, tint)
		p.Clipped(row.pieces[0].Text, rest, paint.Plain(size, p.Ink).Left())
		return
	}
	if row.numbered {
		p.Text(strconv.Itoa(row.line), paint.At(gutter.W-size*0.7, at.Y), paint.Code(size*0.88, p.Muted).Right())
	}
	width := letterWidth()
	for _, piece := range row.pieces {
		if strings.TrimSpace(piece.Text) != "" {
			p.Text(piece.Text, at, paint.Code(size, colourOf(piece.Kind, p.Palette)))
		}
		at.X += width * float32(utf8.RuneCountInString(piece.Text))
	}
}

func colourOf(kind tokens.Kind, palette *look.Palette) color.NRGBA {
	switch kind {
	case tokens.Comment:
		return look.Mix(palette.Muted, palette.Panel, 0.15)
	case tokens.Keyword, tokens.Type, tokens.Directive:
		return palette.O
	case tokens.String:
		return palette.Good
	case tokens.Number:
		return palette.X
	}
	return palette.Ink
}

// remarkOnCurrent adds a remark to a line of code, or rewords the one that was clicked.
func (s *source) remarkOnCurrent() {
	c, t := s.class, s.class.env.T
	if s.current < 0 || s.current >= len(s.rows) || c.isLone() || c.student().Work != s.work {
		return
	}
	row, key, file, work := s.rows[s.current], c.selected, s.file, s.work
	entry := widgets.NewEntry(t(i18n.MarkLineRemarkHint), row.remark.Text)
	write := func(text string) {
		c.change(c.now().Saying(key, func(student *gradebook.Student) {
			if row.kind == remarkRow {
				student.Reword(row.remark, text)
			} else if student.Work == work {
				student.RemarkOn(file, row.line, text)
			}
		}))
	}
	choices := []dialogs.Answer{c.env.Dialogs.CancelAnswer(), {Label: t(i18n.OK), Do: func() { write(entry.Value()) }}}
	if row.kind == remarkRow {
		choices = slices.Insert(choices, 1, dialogs.Answer{Label: t(i18n.MarkDeleteRemark), Do: func() { write("") }})
	}
	quoted := row.remark.Code
	if lines := work.Lines(file); row.line > 0 && row.line <= len(lines) {
		quoted = strings.TrimSpace(lines[row.line-1])
	}
	body := container.NewVBox(code(paint.Abridge(quoted, paint.LongestLine)), entry)
	if remarks := c.now().Remarks(); len(remarks) > 0 {
		body.Add(container.NewHBox(widgets.NewButton(t(i18n.MarkReuse), nil, func() {
			pick(c.env, t(i18n.MarkReuseTitle), remarks, func(index int) { entry.Display(remarks[index]) })
		}).Flat()))
	}
	c.env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.MarkLineRemark), Body: body, Width: 640, Focus: entry, Answers: choices})
}
