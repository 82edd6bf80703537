package gui_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tavoliere"
)

var (
	randomSeeds  = flag.Int("random.seeds", 1, "how many times each scene is used at random")
	randomRounds = flag.Int("random.rounds", 80, "how many rounds each use lasts")
)

// scenes are states that chance alone would seldom reach. Random use starts
// from one, and goes back to it now and then.
var scenes = map[string]func(*window){
	"hex check": func(w *window) { w.Menu("Hex: the exam's board") },
	"hex play": func(w *window) {
		w.OpenFile("small.sgf", "(;GM[11]SZ[4])")
		w.Press("Play")
	},
	"hex on the clock": func(w *window) {
		w.OpenFile("timed.sgf", "(;GM[11]SZ[5]TM[60]OT[2 fischer];B[a1]BL[50];W[b2]WL[40])")
		w.Press("Play", "Resume")
	},
	"hex variations": func(w *window) { w.OpenFile("two.sgf", "(;FF[4]GM[11]SZ[5](;B[a1])(;B[b2]))") },
	"hex review": func(w *window) {
		w.OpenFile("empty.sgf", "(;GM[11]SZ[4])")
		w.Press("Study")
		w.Click("B2")
		w.Press("Review")
	},
	"tris modes": func(w *window) { w.Press("Tris") },
	"tris game":  func(w *window) { w.Press("Tris", learner, "Start") },
	"tris memory": func(w *window) {
		w.Press("Tris")
		w.Menu("New Memory…")
		w.Fill("", "3B")
		w.Press("OK", "Forget…", "Forget")
	},
	"battleship exercise": func(w *window) { w.Press("Battleship") },
	"battleship harbour":  func(w *window) { w.Press("Battleship", "Game") },
	"battleship game":     func(w *window) { w.Press("Battleship", "Game", "Start the game") },
	"cellar":              func(w *window) { w.Menu("Cellar: a cellar at home") },
	"cellar twins": func(w *window) {
		w.Press("Cellar")
		w.OpenFile("twins.csv", "Vino;Tipo;Bottiglie\nBarolo;Rosso;6\nBarolo;Bianco;3\n")
	},
	"schedina": func(w *window) { w.Press("Schedina") },
	"hex puzzles": func(w *window) {
		w.Menu("Hex")
		w.Press("Puzzles")
	},
	"worksheets": func(w *window) {
		w.Menu("Class")
		w.Press("Worksheets")
		w.Fill("Paste", "2")
	},
	"marking": func(w *window) { w.openGraded() },
	"marking a source": func(w *window) {
		w.openGraded()
		w.Press("Source")
	},
	"marking with doubts": func(w *window) {
		w.openGraded()
		w.Press("Roster…")
		w.Fill("A name on each line", "Rossi s01\nVerdi s02\nNeri Ugo")
		w.Press("OK")
	},
	"marking overview": func(w *window) {
		w.openGraded()
		w.Press("Whole class")
	},
	"presentation": func(w *window) { w.Keys(fyne.KeyF5) },
}

// randomFiles are what the file dialog is answered with.
var randomFiles = map[string]string{
	"board.txt": example(tavoliere.HexExample), "game.sgf": "(;GM[11]SZ[3];B[b2](;W[a1])(;W[c1]C[late]))",
	"fleet.txt": example(tavoliere.BattleshipExample), "slip.schedina": example(tavoliere.SlipExample),
	"wines.txt": "Barolo 3\nChinati 2\n", "prices.csv": "Vino;Bottiglie;Prezzo\nBarolo;2;30\n", "ratings.csv": "Vino;Annata;Voto\nBarolo;2019;92\n",
	"memory.tris": "TRIS\x01\x00\x00\x04", "some.shots": "A1 B2\n", "junk.bin": "\x00\x01\x02",
}

var (
	randomKeys = []fyne.KeyName{
		fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeySpace, fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft, fyne.KeyUp, fyne.KeyDown,
		fyne.KeyPageUp, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyDelete, fyne.KeyBackspace, fyne.KeyEscape,
	}
	randomTexts = []string{"", "1", "3", "-2", "x", "r", "Barolo", "Soave", "2016", "C5", "1X211", "4 3", "A5 B4", "o non ha vinto", "è\t"}
)

// careless is a user who does not wait for anything, nor look at where the focus is.
type careless struct {
	*window
	dice *rand.Rand
	done []string
	// met is every control of the page that has been usable so far.
	met []fyne.CanvasObject
}

func TestRandomUse(t *testing.T) {
	for name, scene := range scenes {
		for seed := range *randomSeeds {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) { useAtRandom(t, scene, uint64(seed)) })
		}
	}
}

func useAtRandom(t *testing.T, scene func(*window), seed uint64) {
	const roundsInAScene = 10
	t.Setenv("PATH", "") // whatever is typed as an engine's command must start nothing
	dice := rand.New(rand.NewPCG(seed, 11))
	user := &careless{dice: dice}
	defer func() {
		if failure := recover(); failure != nil {
			t.Fatalf("%v after:\n%s\n%s", failure, strings.Join(user.done, "\n"), debug.Stack())
		}
	}()
	visits := *randomRounds / roundsInAScene
	if testing.Short() {
		visits = 1
	}
	for range visits {
		user.window, user.done, user.met = open(t), nil, nil
		for name, content := range randomFiles {
			user.Write(name, content)
		}
		scene(user.window)
		for range roundsInAScene {
			user.round()
		}
		// Whatever was left half done must come back at the next start.
		user.restart().ExpectNo("set aside")
	}
}

// round leaves the focus on a control, changes the state behind it, and presses keys.
func (c *careless) round() {
	c.noteControls()
	if control := oneOf(c, c.controls()); control != nil {
		c.do("focus "+describe(control), func() { c.Canvas().Focus(control.(fyne.Focusable)) })
	}
	c.changeState()
	if c.dice.IntN(2) == 0 {
		c.confirm()
	}
	for range c.dice.IntN(3) {
		c.pressKey()
	}
	c.pressKeysAtGoneControls()
}

func (c *careless) underDialog() bool { return c.Canvas().Overlays().Top() != nil }

func (c *careless) noteControls() {
	if c.underDialog() {
		return
	}
	for _, control := range c.controls() {
		if !slices.Contains(c.met, control) {
			c.met = append(c.met, control)
		}
	}
}

// pressKeysAtGoneControls does what Fyne would, had the focus been left on a
// control that has since been hidden or disabled. Any of them could have had it.
func (c *careless) pressKeysAtGoneControls() {
	const atMost = 4
	for range atMost {
		usable := c.controls()
		gone := oneOf(c, slices.DeleteFunc(slices.Clone(c.met), func(control fyne.CanvasObject) bool { return slices.Contains(usable, control) }))
		if gone == nil || c.underDialog() {
			return
		}
		key := oneOf(c, []fyne.KeyName{fyne.KeyReturn, fyne.KeyReturn, fyne.KeyRight, fyne.KeyRight, fyne.KeyDelete})
		c.do(fmt.Sprint("key ", key, " at the gone ", describe(gone)), func() { gone.(fyne.Focusable).TypedKey(&fyne.KeyEvent{Name: key}) })
		c.confirm()
	}
}

// confirm gives a dialog's main answer, if there is a dialog.
func (c *careless) confirm() {
	if c.underDialog() {
		c.do("confirm", func() { c.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyReturn}) })
	}
}

func (c *careless) changeState() {
	switch chance := c.dice.IntN(20); {
	case chance < 3:
		c.useMenu("Undo")
	case chance < 4:
		c.useMenu("Redo")
	case chance < 6:
		c.useMenu("")
	case chance < 10:
		key := oneOf(c, []fyne.KeyName{fyne.KeyPageUp, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyHome, fyne.KeyEnd, fyne.KeyEscape})
		c.do("window key "+string(key), func() { c.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key}) })
	default:
		c.use(oneOf(c, c.controls()))
	}
}

func (c *careless) pressKey() {
	key, focused := &fyne.KeyEvent{Name: oneOf(c, randomKeys)}, c.Canvas().Focused()
	switch {
	case focused == nil:
		c.do("key "+string(key.Name), func() { c.Canvas().OnTypedKey()(key) })
	case c.dice.IntN(8) == 0:
		typed := oneOf(c, []rune("xo15r "))
		c.do("type "+string(typed), func() { focused.TypedRune(typed) })
	default:
		c.do("key "+string(key.Name), func() { focused.TypedKey(key) })
	}
}

// controls lists what can be focused, leaving out the header's buttons, which the menus have too.
func (c *careless) controls() []fyne.CanvasObject {
	const headerHeight = 50
	return slices.DeleteFunc(c.Visible(), func(object fyne.CanvasObject) bool {
		_, focusable := object.(fyne.Focusable)
		if switchable, is := object.(fyne.Disableable); !focusable || is && switchable.Disabled() {
			return true
		}
		return fyne.CurrentApp().Driver().AbsolutePositionForObject(object).Y < headerHeight
	})
}

// use works a control by mouse, and leaves the focus alone where the control does.
func (c *careless) use(control fyne.CanvasObject) {
	if control == nil {
		return
	}
	at := fyne.NewPos(c.dice.Float32()*control.Size().Width, c.dice.Float32()*control.Size().Height)
	c.do(fmt.Sprint("use ", describe(control), " at ", at), func() {
		switch control := control.(type) {
		case *widgets.Entry:
			control.SetText(oneOf(c, randomTexts))
		case *widgets.Select:
			control.SetSelectedIndex(c.dice.IntN(len(control.Options) + 1))
		case *widgets.Check:
			control.SetChecked(!control.Checked)
		case *widgets.List:
			control.Select(c.dice.IntN(control.Length() + 1))
		case *widgets.Board:
			c.useBoard(control, at)
		case fyne.Tappable:
			control.Tapped(&fyne.PointEvent{Position: at})
		}
	})
}

func (c *careless) useBoard(board *widgets.Board, at fyne.Position) {
	switch c.dice.IntN(6) {
	case 0:
		test.TapSecondaryAt(board, at)
	case 1:
		board.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at}, Dragged: fyne.NewDelta(60, 60)})
		board.DragEnd()
	default:
		board.Tapped(&fyne.PointEvent{Position: at})
	}
}

// useMenu runs the item with a label, or any item. Shortcuts reach them even under a dialog.
func (c *careless) useMenu(label string) {
	items := slices.DeleteFunc(c.MenuItems(), func(item *fyne.MenuItem) bool { return item.IsQuit || label != "" && guitest.Command(item) != label })
	if item := oneOf(c, items); item != nil {
		c.do("menu "+item.Label, item.Action)
	}
}

// do makes one action, lets only some of the background work arrive, and draws the window.
func (c *careless) do(description string, action func()) {
	c.done = append(c.done, description)
	action()
	c.answerFileDialog()
	for range c.dice.IntN(4) {
		c.DeliverOne()
	}
	c.Visible()
}

// answerFileDialog keeps chance from wandering out of the test's folder.
func (c *careless) answerFileDialog() {
	for c.Shows("the window that has opened") || c.Shows("finestra che si è aperta") {
		c.DeliverOne()
	}
	for tries := 0; ; tries++ {
		fields := guitest.All[*widgets.Entry](c.Window)
		at := slices.IndexFunc(fields, func(field *widgets.Entry) bool {
			return strings.HasPrefix(field.PlaceHolder, "File name") || strings.HasPrefix(field.PlaceHolder, "Nome del file")
		})
		if at < 0 {
			return
		}
		key := fyne.KeyEscape
		if tries == 0 {
			name := oneOf(c, append(slices.Sorted(maps.Keys(randomFiles)), "new", "new.csv"))
			c.done, key = append(c.done, "file "+name), fyne.KeyReturn
			fields[at].SetText(c.Path(name))
		}
		c.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
		for range 4 {
			c.DeliverOne()
		}
	}
}

// oneOf is the zero value if there is nothing to choose from.
func oneOf[T any](c *careless, values []T) (chosen T) {
	if len(values) > 0 {
		chosen = values[c.dice.IntN(len(values))]
	}
	return chosen
}

func describe(control fyne.CanvasObject) string {
	switch control := control.(type) {
	case *widgets.Button:
		if control.Text == "" && control.Icon != nil {
			return control.Icon.Name()
		}
		return control.Text
	case *widgets.Check:
		return control.Text
	case *widgets.Select:
		return control.Selected
	case *widgets.Entry:
		return "field " + control.PlaceHolder
	}
	return fmt.Sprintf("%T", control)
}
