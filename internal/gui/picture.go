package gui

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/canvas"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/save"
)

const (
	previewHeight = 480
	// pictureHeight prints 10 cm high at 300 dots an inch.
	pictureHeight = 1200
)

// askForPicture offers the board on show as a picture, to copy or to save.
func (s *Shell) askForPicture() {
	t, tab, solved := s.env.T, s.exerciseTab(), false
	render := func(pixelsHigh int) image.Image {
		drawing := tab.Illustration(solved)
		return paint.Image(drawing.Aspect, pixelsHigh, drawing.Draw)
	}
	preview := canvas.NewImageFromImage(render(previewHeight))
	preview.FillMode = canvas.ImageFillContain
	solution := widgets.NewCheck(t(i18n.PictureSolved), solved, func(on bool) {
		solved = on
		preview.Image = render(previewHeight)
		preview.Refresh()
	})
	s.env.Dialogs.Show(dialogs.Dialog{
		Title: t(i18n.PictureMenu), Body: widgets.Border(nil, solution, nil, nil, preview), Width: 640, Height: 540,
		Answers: []dialogs.Answer{
			s.env.Dialogs.CancelAnswer(),
			{Label: t(i18n.PictureCopy), Do: func() { s.copyPicture(asPNG(render(pictureHeight))) }},
			{Label: t(i18n.PictureSave), Do: func() { s.savePicture(asPNG(render(pictureHeight))) }},
		},
	})
}

func asPNG(picture image.Image) document.Encoder {
	return func(context.Context) ([]byte, error) {
		var data bytes.Buffer
		err := png.Encode(&data, picture)
		return data.Bytes(), err
	}
}

func (s *Shell) copyPicture(encode document.Encoder) {
	page := s.pages[s.current]
	s.env.Dialogs.Busy(i18n.PictureCopy, func(ctx context.Context) func() {
		data, err := encode(ctx)
		if err == nil && s.options.CopyPicture(data) != nil {
			err = i18n.Say(i18n.PictureCannotCopy)
		}
		return func() {
			if !s.env.Dialogs.Fail(i18n.PictureCopy, err) {
				page.Status.Say(s.env.T(i18n.PictureCopied), widgets.Good)
			}
		}
	})
}

func (s *Shell) savePicture(encode document.Encoder) {
	page, name := s.pages[s.current], cmp.Or(s.document().Title(), s.current.String())
	suggestion := strings.TrimSuffix(name, filepath.Ext(name)) + ".png"
	s.document().Export(s.env.T(i18n.PictureSave), suggestion, func(ctx context.Context, target *save.Target) (document.Written, error) {
		written, err := document.ExportOf(encode)(ctx, target)
		written.Exported = func() { page.Status.Say(s.env.T(i18n.PictureSaved, target.Path), widgets.Good) }
		return written, err
	})
}
