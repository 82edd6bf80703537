package gui

import (
	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/widgets"
)

// typedKey gets the keys that the focused control, if there is one, had no use for.
func (s *Shell) typedKey(key *fyne.KeyEvent) {
	switch {
	case s.env.Dialogs.Open():
		s.env.Dialogs.TypedKey(key)
	case s.presentation != nil:
		s.presentation.TypedKey(key)
	case key.Name == fyne.KeyF1:
		s.showRules()
	case key.Name == fyne.KeyF5:
		s.resumeTalk()
	case key.Name == fyne.KeyF11, key.Name == fyne.KeyEscape && s.window.FullScreen():
		s.toggleFullScreen()
	case s.inFront() == nil:
	case !s.class.shown && (widgets.IsArrow(key) || widgets.IsEnter(key) && s.window.Canvas().Focused() == nil):
		if board := s.returnToBoard(); board != nil {
			board.TypedKey(key)
		}
	default:
		if tab, listens := s.inFront().Tab.(document.KeyListener); listens {
			tab.TypedKey(key)
		}
	}
}

func (s *Shell) typedRune(typed rune) {
	if s.env.Dialogs.Open() {
		s.env.Dialogs.TypedRune(typed)
		return
	}
	if typed == ' ' || s.blocked() || s.inFront() == nil {
		return
	}
	if board := s.returnToBoard(); board != nil {
		board.TypedRune(typed)
	} else if tab, listens := s.inFront().Tab.(document.RuneListener); listens {
		tab.TypedRune(typed)
	}
}

// returnToBoard gives the keyboard back to the tab's main widget, so that play
// goes on after a button was pressed. It returns nil if there is nothing to do.
func (s *Shell) returnToBoard() fyne.Focusable {
	if s.blocked() || s.class.shown || !s.document().Ready() {
		return nil
	}
	canvas, board := s.window.Canvas(), s.document().Tab.Focus()
	if canvas.Focused() == board {
		return nil
	}
	s.env.Keyboard.Focus(board)
	if canvas.Focused() != board {
		return nil
	}
	return board
}

func (s *Shell) paste() {
	if tab, pastes := s.document().Tab.(document.Paster); pastes && !s.blocked() && !s.class.shown && s.document().Ready() {
		tab.Paste()
	}
}
