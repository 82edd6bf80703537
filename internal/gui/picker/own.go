package picker

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/systemdialog"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/folder"
)

// ownDialog stands in where the system has no file dialog. Fyne's empties a file as soon
// as it is chosen for saving, asks about overwriting in English, and ignores Escape.
type ownDialog struct {
	env     *workspace.Env
	request systemdialog.Request
	chosen  func(path string)

	dir     string
	entries []folder.Entry
	reading jobs.Slot

	shown *dialogs.Shown
	where *widgets.Caption
	name  *widgets.Entry
	list  *widgets.List
}

var verbs = [...]i18n.Message{systemdialog.Opening: i18n.Open, systemdialog.Saving: i18n.Save, systemdialog.ChoosingFolder: i18n.Choose}

func (p *ownDialog) show() {
	p.where, p.name = widgets.NewRemark(2), widgets.NewEntry(p.env.T(i18n.FileName), p.request.Name)
	p.list = widgets.NewList(func() int { return len(p.entries) }, func(i int) widgets.Item {
		if p.entries[i].IsFolder {
			return widgets.Item{Icon: theme.FolderIcon(), Text: p.entries[i].Name}
		}
		return widgets.Item{Icon: theme.DocumentIcon(), Text: p.entries[i].Name}
	})
	p.list.OnChosen = func(i int, _ bool) {
		p.name.Display(p.entries[i].Name)
		p.env.Keyboard.Canvas.Focus(p.name)
	}
	p.list.OnChosenAgain = func(i int) {
		if p.entries[i].IsFolder {
			p.enter(filepath.Join(p.dir, p.entries[i].Name))
		} else {
			p.name.Display(p.entries[i].Name)
			p.submit()
		}
	}
	p.name.OnKey = func(key *fyne.KeyEvent) bool {
		browses := key.Name == fyne.KeyDown || key.Name == fyne.KeyUp
		if browses {
			p.list.TypedKey(key)
		}
		return browses
	}
	up := widgets.NewButton(p.env.T(i18n.FolderUp), theme.MoveUpIcon(), func() { p.enter(filepath.Dir(p.dir)) })
	fresh := widgets.NewButton("", theme.FolderNewIcon(), p.newFolder)
	widgets.Reveal(p.request.Purpose != systemdialog.Opening, fresh)
	places := container.NewVBox()
	body := widgets.Border(
		widgets.Border(nil, nil, container.NewCenter(up), container.NewCenter(fresh), p.where),
		p.name, container.NewStack(widgets.Spacer(150), container.NewVScroll(places)), nil, widgets.Card(p.list))
	p.shown = p.env.Dialogs.Show(dialogs.Dialog{Title: p.request.Title, Body: body, Width: 760, Height: 540, Focus: p.name, Answers: []dialogs.Answer{
		{Label: p.env.T(i18n.Cancel), Do: p.reading.Cancel}, {Label: p.env.T(verbs[p.request.Purpose]), Do: p.submit, StaysOpen: true},
	}})
	p.name.TypedShortcut(&fyne.ShortcutSelectAll{})

	p.env.Jobs.Start(&p.reading, func(context.Context) func() {
		known := usualPlaces()
		return func() {
			for _, dir := range known {
				place := widgets.NewButton(widgets.Shorten(cmp.Or(strings.Trim(filepath.Base(dir), `/\`), dir)), theme.FolderIcon(), func() { p.enter(dir) }).Flat()
				place.Alignment = widget.ButtonAlignLeading
				places.Add(place)
			}
			body.Refresh()
			p.enter(p.request.Folder)
		}
	})
}

func (p *ownDialog) enter(dir string) {
	p.env.Jobs.Start(&p.reading, func(context.Context) func() {
		entries, err := folder.List(dir)
		return func() {
			if err != nil {
				p.shown.Complain(p.env.Error(err))
				return
			}
			// A folder's name, put there by a click, has served; a typed name stays.
			if p.name.Text == filepath.Base(dir) || p.name.Text == "" {
				p.name.Display(p.request.Name)
			}
			p.dir, p.entries = dir, entries
			p.env.Keyboard.Canvas.Focus(p.name)
			p.name.TypedShortcut(&fyne.ShortcutSelectAll{})
			p.where.Say(dir, widgets.Neutral)
			p.shown.Complain("")
			p.list.Display(-1)
			p.list.ScrollToTop()
		}
	})
}

func (p *ownDialog) newFolder() {
	p.env.Dialogs.Ask(p.env.T(i18n.NewFolder), p.env.T(i18n.FolderName), "", func(name string) error {
		dir := filepath.Join(p.dir, name)
		p.env.Jobs.Start(&p.reading, func(context.Context) func() {
			if err := os.Mkdir(dir, 0o777); err != nil && !os.IsExist(err) {
				return func() { p.shown.Complain(p.env.Error(err)) }
			}
			return func() { p.enter(dir) }
		})
		return nil
	})
}

// submit acts on the name field, which also takes a whole path.
func (p *ownDialog) submit() {
	path := strings.Trim(p.name.Text, ` "`)
	if path == "" && p.request.Purpose != systemdialog.ChoosingFolder {
		return
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(p.dir, path)
	}
	p.env.Jobs.Start(&p.reading, func(context.Context) func() {
		info, err := os.Stat(path)
		if err != nil && filepath.Ext(path) == "" {
			path += filepath.Ext(p.request.Name)
			info, err = os.Stat(path)
		}
		return func() {
			switch exists := err == nil; {
			case p.request.Purpose == systemdialog.ChoosingFolder:
				p.finish(path)
			case exists && info.IsDir():
				p.name.Display("")
				p.enter(path)
			case exists && p.request.Purpose == systemdialog.Saving:
				confirmReplacing(p.env, path, p.finish)
			case !exists && p.request.Purpose == systemdialog.Opening:
				p.shown.Complain(p.env.Error(err))
			default:
				p.finish(path)
			}
		}
	})
}

func (p *ownDialog) finish(path string) {
	p.shown.Close()
	p.chosen(path)
}
