package cli

import (
	"bufio"
	"io"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/i18n"
)

// menu is the exercise's own interface. A mistake is reported and the menu goes on.
type menu struct {
	*seaCall
	input        *bufio.Scanner
	loaded       bool
	board, saved battleship.Board
}

func (s *seaCall) play(args []string) error {
	m := menu{seaCall: s, input: bufio.NewScanner(s.In)}
	if len(args) > 0 {
		if err := m.open(args[0]); err != nil {
			return err
		}
	}
	for {
		if err := m.step(); err == io.EOF { //nolint:errorlint // step returns it bare
			return m.input.Err()
		} else if err != nil {
			m.complain(err)
		}
	}
}

// step runs one choice, and returns io.EOF when it is time to leave.
func (m *menu) step() error {
	choice, err := m.ask(i18n.MenuChoices)
	switch {
	case err != nil || choice == "":
		return err
	case choice == "0":
		if m.mayDiscard() {
			return io.EOF
		}
		return nil
	case choice == "1":
		if !m.mayDiscard() {
			return nil
		}
		return m.askThen(i18n.MenuAskFile, m.open)
	case choice != "2" && choice != "3" && choice != "4":
		return i18n.Say(i18n.MenuBadChoice)
	case !m.loaded:
		return i18n.Say(i18n.MenuNoBoard)
	case choice == "3":
		return m.askThen(i18n.MenuAskCell, m.fire)
	case choice == "4":
		return m.askThen(i18n.MenuAskFile, m.store)
	}
	m.print(m.board)
	return nil
}

func (m *menu) ask(prompt i18n.Message) (string, error) {
	m.out.print(m.T(prompt))
	if !m.input.Scan() {
		m.out.line("")
		return "", io.EOF
	}
	// Windows wraps a dragged or copied path in quotes.
	return strings.Trim(m.input.Text(), " \t\r\""), nil
}

func (m *menu) askThen(prompt i18n.Message, use func(string) error) error {
	answer, err := m.ask(prompt)
	if err != nil || answer == "" {
		return err
	}
	return use(answer)
}

func (m *menu) mayDiscard() bool {
	if m.board == m.saved {
		return true
	}
	answer, err := m.ask(i18n.MenuAskLeave)
	return err != nil || strings.IndexAny(answer, "sSyY") == 0
}

func (m *menu) open(path string) error {
	board, err := m.load(path)
	if err == nil {
		m.board, m.saved, m.loaded = board, board, true
		m.out.line(m.T(i18n.MenuLoaded))
	}
	return err
}

func (m *menu) fire(target string) error {
	cell, err := battleship.ParseTarget(target)
	if err != nil {
		return err
	}
	answer := m.board.Fire(cell, m.rules()).Answer
	m.out.line(m.Answer(answer))
	if (answer == battleship.Hit || answer == battleship.Sunk) && m.board.Defeated() {
		m.out.line(m.T(i18n.FleetSunk))
	}
	return nil
}

func (m *menu) store(path string) error {
	err := m.save(path, m.board)
	if err == nil {
		m.saved = m.board
		m.out.line(m.T(i18n.MenuSaved))
	}
	return err
}
