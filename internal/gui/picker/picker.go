// Package picker is Tavoliere's own file dialog. Fyne's empties a file as soon as
// it is chosen for saving, asks about overwriting in English, and ignores Escape.
package picker

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

type purpose uint8

const (
	opening purpose = iota
	saving
	choosingFolder
)

type entry struct {
	name   string
	folder bool
}

type picker struct {
	env       *workspace.Env
	purpose   purpose
	extension string
	chosen    func(path string)

	dir     string
	entries []entry
	reading jobs.Slot

	shown *dialogs.Shown
	where *widgets.Caption
	name  *widgets.Entry
	list  *widgets.List
}

// Open asks for a file that exists.
func Open(env *workspace.Env, title string, chosen func(path string)) {
	(&picker{env: env, purpose: opening, chosen: chosen}).show(title, "", i18n.Open)
}

// Save asks for a path, and touches nothing. A name typed with no extension
// gets that of the suggestion.
func Save(env *workspace.Env, title, suggestion string, chosen func(path string)) {
	(&picker{env: env, purpose: saving, extension: filepath.Ext(suggestion), chosen: chosen}).show(title, suggestion, i18n.Save)
}

// Folder asks for a folder, which may be a new one.
func Folder(env *workspace.Env, title, suggestion string, chosen func(path string)) {
	(&picker{env: env, purpose: choosingFolder, chosen: chosen}).show(title, suggestion, i18n.Choose)
}

func (p *picker) show(title, suggestion string, verb i18n.Message) {
	p.where, p.name = widgets.NewRemark(2), widgets.NewEntry(p.env.T(i18n.FileName), suggestion)
	p.list = widgets.NewList(func() int { return len(p.entries) }, func(i int) widgets.Item {
		if p.entries[i].folder {
			return widgets.Item{Icon: theme.FolderIcon(), Text: p.entries[i].name}
		}
		return widgets.Item{Icon: theme.DocumentIcon(), Text: p.entries[i].name}
	})
	p.list.OnChosen = func(i int, byKey bool) {
		if p.entries[i].folder && !byKey {
			p.enter(filepath.Join(p.dir, p.entries[i].name))
		} else {
			p.name.Display(p.entries[i].name)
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
	widgets.Reveal(p.purpose != opening, fresh)
	places := container.NewVBox()
	body := widgets.Border(
		widgets.Border(nil, nil, container.NewCenter(up), container.NewCenter(fresh), p.where),
		p.name, container.NewStack(widgets.Spacer(150), container.NewVScroll(places)), nil, widgets.Card(p.list))
	p.shown = p.env.Dialogs.Show(dialogs.Dialog{Title: title, Body: body, Width: 760, Height: 540, Focus: p.name, Answers: []dialogs.Answer{
		{Label: p.env.T(i18n.Cancel), Do: p.reading.Cancel}, {Label: p.env.T(verb), Do: p.submit, StaysOpen: true},
	}})
	p.name.TypedShortcut(&fyne.ShortcutSelectAll{})

	start := p.env.Settings.LastFolder
	p.env.Jobs.Start(&p.reading, func(context.Context) func() {
		known := usualPlaces()
		if info, err := os.Stat(start); err != nil || !info.IsDir() {
			start = known[0]
		}
		return func() {
			for _, dir := range known {
				place := widgets.NewButton(widgets.Shorten(cmp.Or(strings.Trim(filepath.Base(dir), `/\`), dir)), theme.FolderIcon(), func() { p.enter(dir) }).Flat()
				place.Alignment = widget.ButtonAlignLeading
				places.Add(place)
			}
			body.Refresh()
			p.enter(start)
		}
	})
}

// usualPlaces lists the home folder, its usual children, and the drives.
func usualPlaces() []string {
	userDir, _ := os.UserHomeDir()
	workDir, _ := os.Getwd()
	places := []string{userDir}
	for _, name := range []string{"Desktop", "Scrivania", "Documents", "Documenti", "Downloads", "Scaricati", "OneDrive"} {
		places = append(places, filepath.Join(userDir, name))
	}
	places = append(places, workDir)
	if runtime.GOOS == "windows" {
		for drive := 'C'; drive <= 'Z'; drive++ {
			places = append(places, string(drive)+`:\`)
		}
	} else {
		for _, pattern := range []string{"/media/*/*", "/run/media/*/*", "/Volumes/*", "/"} {
			mounts, _ := filepath.Glob(pattern)
			places = append(places, mounts...)
		}
	}
	var found []string
	for _, dir := range places {
		if info, err := os.Stat(dir); err == nil && info.IsDir() && !slices.Contains(found, dir) {
			found = append(found, dir)
		}
	}
	return append(found, ".")[:max(len(found), 1)]
}

func (p *picker) enter(dir string) {
	p.env.Jobs.Start(&p.reading, func(context.Context) func() {
		entries, err := listFolder(dir)
		return func() {
			if err != nil {
				p.shown.Complain(p.env.Error(err))
				return
			}
			p.dir, p.entries = dir, entries
			p.where.Say(dir, widgets.Neutral)
			p.shown.Complain("")
			p.list.Display(-1)
			p.list.ScrollToTop()
		}
	})
}

func listFolder(dir string) ([]entry, error) {
	found, err := os.ReadDir(dir)
	var entries []entry
	for _, item := range found {
		folder := item.IsDir()
		if item.Type()&fs.ModeSymlink != 0 {
			info, err := os.Stat(filepath.Join(dir, item.Name()))
			folder = err == nil && info.IsDir()
		}
		if !strings.HasPrefix(item.Name(), ".") {
			entries = append(entries, entry{item.Name(), folder})
		}
	}
	rank := map[bool]int{true: 0, false: 1}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(rank[a.folder]-rank[b.folder], strings.Compare(cellar.Fold(a.name), cellar.Fold(b.name)))
	})
	return entries, err
}

func (p *picker) newFolder() {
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
func (p *picker) submit() {
	path := strings.Trim(p.name.Text, ` "`)
	if path == "" && p.purpose != choosingFolder {
		return
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(p.dir, path)
	}
	p.env.Jobs.Start(&p.reading, func(context.Context) func() {
		info, err := os.Stat(path)
		if err != nil && filepath.Ext(path) == "" {
			path += p.extension
			info, err = os.Stat(path)
		}
		return func() {
			switch exists := err == nil; {
			case p.purpose == choosingFolder:
				p.finish(path)
			case exists && info.IsDir():
				p.name.Display("")
				p.enter(path)
			case exists && p.purpose == saving:
				p.env.Dialogs.Confirm(p.env.T(i18n.ReplaceTitle), p.env.T(i18n.ReplaceQuestion, filepath.Base(path)), p.env.T(i18n.Replace), func() { p.finish(path) })
			case !exists && p.purpose == opening:
				p.shown.Complain(p.env.Error(err))
			default:
				p.finish(path)
			}
		}
	})
}

func (p *picker) finish(path string) {
	p.shown.Close()
	p.env.Settings.LastFolder = filepath.Dir(path)
	p.env.SaveSettings()
	p.chosen(path)
}
