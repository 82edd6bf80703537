package marktab

import (
	"context"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/likeness"
	"tavoliere/internal/marking/tokens"
)

// codeFile is a source, cut up for colouring.
type codeFile struct {
	name   string
	tokens []tokens.Token
}

// filesOf cuts up the files that some passages are in. It is not for the window's goroutine.
func filesOf(ctx context.Context, files handin.Files, passages []likeness.Lines) (cut []codeFile) {
	for _, name := range files.Names() {
		if slices.ContainsFunc(passages, func(passage likeness.Lines) bool { return passage.File == name }) {
			all, _ := tokens.Of(ctx, name, files[name]) // it fails only when cancelled
			cut = append(cut, codeFile{name, all})
		}
	}
	return cut
}

// codeLine is a row of a codeView. One with no line is its file's heading.
type codeLine struct {
	listingRow
	file string
}

// codeView shows some files one after another, with some passages lit.
type codeView struct {
	content *fyne.Container
	list    *widgets.List
	// onLit is told of a click on a passage.
	onLit func(passage int)

	files   []codeFile
	lit     []likeness.Lines
	current int
	columns int
	rows    []codeLine
}

func newCodeView() *codeView {
	v := &codeView{onLit: func(int) {}}
	v.list = drawnList(11, func() int { return len(v.rows) }, v.draw, func(index int, _ float32) bool {
		if passage := v.passageAt(v.rows[index]); passage >= 0 {
			v.onLit(passage)
		}
		return true
	})
	v.content = widgets.Arrange(nil, func(box paint.Box) {
		box.Place(v.list)
		if columns := max(int((box.W-look.Scaled(gutterWidth+8))/smallLetterWidth()), 20); columns != v.columns {
			v.columns = columns
			v.layOut()
			v.reach(v.current)
		}
	}, v.list)
	return v
}

// smallCode is the size of its type beside the source pane's, so that two fit side by side.
const smallCode = 0.9

// smallLetterWidth is measured, since a letter's width does not shrink in step with its size.
func smallLetterWidth() float32 {
	const sample = 100
	return paint.Code(look.Scaled(codeSize*smallCode), color.NRGBA{}).Measure(strings.Repeat("m", sample)).Width / sample
}

func (v *codeView) show(files []codeFile, lit []likeness.Lines) {
	v.files, v.lit = files, lit
	v.layOut()
	v.reach(0)
}

func (v *codeView) layOut() {
	v.rows = nil
	for _, file := range v.files {
		if len(file.tokens) > 0 {
			v.rows = append(v.rows, codeLine{file: file.name})
			for _, row := range listing(file.tokens, nil, nil, max(v.columns, 20)) {
				v.rows = append(v.rows, codeLine{row, file.name})
			}
		}
	}
	v.list.Refresh()
}

func (row codeLine) isIn(passage likeness.Lines) bool {
	return row.file == passage.File && passage.First <= row.line && row.line <= passage.Last
}

// passageAt prefers the current one, since two may share a line.
func (v *codeView) passageAt(row codeLine) int {
	if v.current < len(v.lit) && row.isIn(v.lit[v.current]) {
		return v.current
	}
	return slices.IndexFunc(v.lit, row.isIn)
}

// reach brings a passage near the top.
func (v *codeView) reach(passage int) {
	const above = 2
	if v.current = passage; passage < len(v.lit) {
		first := slices.IndexFunc(v.rows, func(row codeLine) bool { return row.isIn(v.lit[passage]) })
		v.list.ScrollToBottom()
		v.list.ScrollTo(max(first-above, 0))
	}
	v.list.Refresh()
}

func (v *codeView) draw(p *paint.Painter, index int) {
	row, size := v.rows[index], look.Scaled(codeSize*smallCode)
	gutter, rest := p.Bounds.CutLeft(look.Scaled(gutterWidth))
	if row.line == 0 {
		p.Rect(p.Bounds, 0, p.Raised)
		p.Clipped(row.file, rest, paint.Bold(size, p.Ink).Left())
		return
	}
	if passage := v.passageAt(row); passage >= 0 {
		strength := float32(0.09)
		if passage == v.current {
			strength = 0.2
		}
		p.Rect(p.Bounds, 0, look.Mix(p.Panel, p.Gold, strength))
		p.Rect(paint.Box{W: size / 4, H: rest.H}, 0, tintOf(passage, p.Palette))
	}
	at, width := paint.At(rest.X, rest.Centre().Y), smallLetterWidth()
	if row.numbered {
		p.Text(strconv.Itoa(row.line), paint.At(gutter.W-size*0.7, at.Y), paint.Code(size*0.88, p.Muted).Right())
	}
	for _, piece := range row.pieces {
		if strings.TrimSpace(piece.Text) != "" {
			p.Text(piece.Text, at, paint.Code(size, colourOf(piece.Kind, p.Palette)))
		}
		at.X += width * float32(utf8.RuneCountInString(piece.Text))
	}
}

// tintOf tells neighbours apart: passages, or the shares of a bar.
func tintOf(index int, p *look.Palette) color.NRGBA {
	tints := []color.NRGBA{p.O, p.X, p.Accent, p.Gold, look.Mix(p.O, p.Bad, 0.55), look.Mix(p.Good, p.Gold, 0.4)}
	return tints[index%len(tints)]
}
