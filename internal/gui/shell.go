// Package gui is the window: a shell of menus and tabs around the five exercises.
package gui

import (
	"cmp"
	"context"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/awake"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/marktab"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/systemdialog"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
	"tavoliere/internal/persist/safefile"
)

// Options is what the window is given from outside.
type Options struct {
	Home home.Folder
	Jobs *jobs.Runner
	Dice *rand.Rand
	Now  func() time.Time
	// Locale is the system's, and Language, if set, overrides it and the setting.
	Locale   string
	Language *i18n.Language
	// CopyPicture puts a PNG on the clipboard.
	CopyPicture func(png []byte) error
}

// Shell is the window.
type Shell struct {
	app     fyne.App
	window  fyne.Window
	env     *workspace.Env
	options Options
	desk    *draft.Desk

	// documents and pages hold only the tabs that have been used.
	documents [exercise.Count]*document.Document
	pages     [exercise.Count]*widgets.Page
	current   exercise.ID
	// waiting marks the tabs whose drafts had unsaved work at the start.
	waiting [exercise.Count]bool

	class classroom

	header       *header
	root, holder *fyne.Container
	screen       Screen
	// fit is the scale that suits the window's size.
	fit                   float32
	fitting, save, waking jobs.Slot
	presentation          *presenter
	interrupted           interruption
}

// New builds the window; the caller shows it.
func New(app fyne.App, options Options) *Shell {
	settings, _ := options.Home.Settings(context.Background()) // unreadable settings mean the defaults
	s := &Shell{app: app, options: options, holder: container.NewStack(), window: app.NewWindow(tavoliere.App().Name)}
	s.env = &workspace.Env{
		Jobs: options.Jobs, Keyboard: widgets.Keyboard{Canvas: s.window.Canvas()},
		Home: options.Home, Settings: &settings, SaveSettings: s.saveSettingsSoon, Dice: options.Dice, Now: options.Now,
	}
	s.env.Awake = awake.New(options.Now, func() { options.Jobs.Run(func() func() { return s.woke }) }).Now
	s.env.Project, s.env.EndProjection = s.project, s.endPresentation
	s.env.Dialogs = dialogs.NewStack(s.window.Canvas(), &s.env.Language, options.Jobs)
	var deskErr error
	s.desk, deskErr = draft.OpenDesk(options.Home)

	size := s.startingSize()
	s.fit = fitForWindow(size)
	s.applyTheme()
	s.root = widgets.Arrange(s.smallestContent, s.layOut)
	window := s.window
	window.SetPadded(false)
	window.SetContent(s.root)
	window.Resize(size)
	window.SetCloseIntercept(s.Quit)
	window.SetOnDropped(s.dropped)
	window.Canvas().SetOnTypedKey(s.typedKey)
	window.Canvas().SetOnTypedRune(s.typedRune)
	// On some keyboards + is the key of =.
	for _, plus := range []fyne.Shortcut{control(fyne.KeyEqual), controlShift(fyne.KeyEqual)} {
		window.Canvas().AddShortcut(plus, func(fyne.Shortcut) { s.zoomBy(zoomStep) })
	}
	window.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) { s.paste() })
	app.Lifecycle().SetOnEnteredForeground(func() { cmp.Or(s.inFront(), s.document()).CheckDisk() })

	for id := range exercise.Count {
		if id.String() == settings.Tab {
			s.current = id
		}
		s.waiting[id] = s.desk != nil && s.desk.HasUnsaved(id)
	}
	s.class.shown, s.class.waiting = settings.Tab == classTabName, s.desk != nil && s.desk.HasUnsaved(draft.Marking)
	wasMarking := settings.Tab == markingTabName
	s.applyLanguage()
	if wasMarking {
		s.showMarking()
	}
	s.env.Dialogs.Fail(i18n.CannotAutosave, deskErr)
	return s
}

// UseSystemDialogs replaces our own file dialog wherever the system's can be shown.
func (s *Shell) UseSystemDialogs(choose systemdialog.Chooser) { s.env.SystemDialog = choose }

// Window is the shell's window.
func (s *Shell) Window() fyne.Window { return s.window }

func (s *Shell) layOut(box paint.Box) {
	s.fitTo(fyne.NewSize(box.W, box.H))
	if s.presentation != nil {
		box.Place(s.presentation.Content)
	} else if s.header != nil {
		top, rest := box.CutTop(look.Scaled(headerHeight))
		top.Place(s.header.content)
		rest.Place(s.holder)
	}
}

func (s *Shell) document() *document.Document { return s.documents[s.current] }

func (s *Shell) exerciseTab() document.Tab { return s.document().Tab.(document.Tab) }

func (s *Shell) documentShell() document.Shell {
	return document.Shell{Desk: s.desk, Changed: s.refresh, OpenIn: s.openIn}
}

// Select shows a tab, and builds it if this is its first use.
func (s *Shell) Select(id exercise.ID) {
	if id != s.current {
		s.leaveTab()
	}
	s.current, s.class.shown = id, false
	first := s.document() == nil
	if first {
		s.documents[id] = document.New(s.env, s.documentShell(), document.KindOf(id), func(host document.Host) document.Work {
			return tabs[id].create(s.env, host)
		})
	}
	if s.pages[id] == nil {
		s.pages[id] = s.exerciseTab().Build()
	}
	if first {
		s.document().Begin(tabs[id].firstExample())
	}
	s.refresh()
	s.document().CheckDisk()
}

// leaveTab tells the current tab that something else is taking its place.
func (s *Shell) leaveTab() {
	if current := s.document(); current != nil {
		if tab, minds := current.Tab.(document.Leaver); minds {
			tab.Leave()
		}
	}
}

// refresh shows the current tab once it has a document, and updates all that names it.
func (s *Shell) refresh() {
	current := s.document()
	page := s.pages[s.current]
	if s.class.shown {
		page = s.class.page
	} else if !current.Ready() {
		page = nil
	}
	if page == nil {
		s.holder.RemoveAll()
	} else if len(s.holder.Objects) == 0 || s.holder.Objects[0] != page.Content {
		s.holder.Objects = []fyne.CanvasObject{page.Content}
		s.holder.Refresh()
		s.env.Keyboard.Focus(cmp.Or(s.inFront(), current).Tab.Focus())
	}
	widgets.ReleaseStaleFocus()
	s.header.refresh()
	s.showWarnings()
	if s.showsMarking() {
		s.class.tab.Refresh() // it shows its document's warnings itself
	}
	if s.presentation == nil {
		s.window.SetMainMenu(s.menu())
	}
	s.window.SetTitle(s.title())
}

func (s *Shell) title() string {
	current, title := s.inFront(), s.env.Exercise(s.current)+" – "+tavoliere.App().Name
	if s.class.shown {
		title = s.env.T(i18n.ClassTab) + " – " + tavoliere.App().Name
	}
	if current == nil {
		return title
	}
	if current.Title() != "" {
		title = current.Title() + " – " + title
	}
	if current.Unsaved() {
		title = unsavedMark + title
	}
	return title
}

func (s *Shell) showWarnings() {
	warnings, first, more := s.document().Warnings, "", ""
	if !warnings.Empty() {
		first = s.env.Error(warnings.Problems[0])
	}
	if count := len(warnings.Problems) + warnings.More; count > 1 {
		more = s.env.N(i18n.WarningCount, count)
	}
	page := s.pages[s.current]
	if page != nil && first == "" {
		page.Remark(s.env.T(s.document().Remark))
	} else if page != nil {
		page.Notify(first, more, func() { s.env.Dialogs.Inform(s.env.T(i18n.WarningsTitle), widgets.Prose(s.env.Error(warnings))) })
	}
}

// unsaved also knows of work that waits in the draft of a tab not yet used.
func (s *Shell) unsaved(id exercise.ID) bool {
	if d := s.documents[id]; d != nil && d.Ready() {
		return d.Unsaved()
	}
	return s.waiting[id]
}

// Open opens a file in the tab that it belongs to.
func (s *Shell) Open(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	atHand := s.current
	s.env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
		data, err := safefile.Read(ctx, path, safefile.DataLimit)
		id := recognise.Likeliest(path, data, atHand)
		return func() {
			switch {
			case s.env.Dialogs.Fail(i18n.CannotOpen, problem.In(path, err)):
			case isOwnExercise(path, data):
				s.withMarking(func(view *marktab.View) { view.OpenExercise(path) })
			case recognise.IsMarkedClass(data), strings.EqualFold(filepath.Ext(path), gradebook.Extension):
				s.showMarking()
				s.class.tab.Marks().OpenPath(path)
			default:
				s.openIn(id, path)
			}
		}
	})
}

func (s *Shell) openIn(id exercise.ID, path string) {
	s.Select(id)
	s.document().OpenPath(path)
}

// dropped opens the first file only: the others would each replace it or stack up questions.
func (s *Shell) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) > 0 && !s.blocked() {
		s.Drop(files[0].Path())
	}
}

// blocked reports whether a dialog or the presentation has the window.
func (s *Shell) blocked() bool { return s.env.Dialogs.Open() || s.presentation != nil }

// Quit asks about each tab's unsaved work, then closes the window.
func (s *Shell) Quit() {
	if s.presentation != nil {
		s.endPresentation()
	}
	if !s.env.Dialogs.Open() {
		s.quitFrom(0)
	}
}

func (s *Shell) quitFrom(first exercise.ID) {
	for id := first; id < exercise.Count; id++ {
		if d := s.documents[id]; d != nil && d.Unsaved() {
			s.Select(id)
			d.Release(func() { s.quitFrom(id + 1) })
			return
		}
	}
	if marks := s.marks(); marks != nil && marks.Unsaved() {
		s.showMarking()
		marks.Release(s.close)
		return
	}
	s.close()
}

// used lists the documents of the tabs that have been used.
func (s *Shell) used() []*document.Document {
	return slices.DeleteFunc(slices.Concat(s.documents[:], []*document.Document{s.marks()}), func(d *document.Document) bool { return d == nil })
}

func (s *Shell) close() {
	for _, d := range s.used() {
		d.Discard()
	}
	s.window.Close()
}

// Finish stores the settings and the work in progress, and waits for that. It
// is called when the window has closed, for whatever reason.
func (s *Shell) Finish() {
	if s.presentation != nil {
		s.presentation.Close()
	}
	for _, d := range s.used() {
		d.Tab.Stop()
		d.SaveDraft()
	}
	s.saveSettings()
	s.env.Jobs.Drain()
	if s.desk != nil {
		_ = s.desk.Close() // the lock ends with the process anyway
	}
}

// Language is the language that the window speaks.
func (s *Shell) Language() i18n.Language { return s.env.Language }
