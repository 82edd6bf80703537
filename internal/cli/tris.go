package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/lessonfile"
)

type trisCall struct {
	*call
	player, memory string
	classic        bool
}

func (c *call) trisCommands() *cobra.Command {
	t := &trisCall{call: c}
	judge := c.command("judge BOARD", i18n.HelpTrisJudge, exactly(1), t.judge)
	move := c.command("move BOARD x|o --player NAME", i18n.HelpTrisMove, exactly(2), t.move)
	teach := c.command("teach BOARD x|o CELL", i18n.HelpTrisTeach, exactly(3), t.teach)
	move.Flags().StringVar(&t.player, "player", "", c.T(i18n.HelpTrisPlayer))
	for _, command := range []*cobra.Command{move, teach} {
		command.Flags().StringVar(&t.memory, "memory", "", c.T(i18n.HelpMemory))
	}
	for _, command := range []*cobra.Command{judge, move} {
		command.Flags().BoolVar(&t.classic, "classic", false, c.T(i18n.HelpClassic))
	}
	return c.group("tris", i18n.HelpTris, judge, move, teach, c.worksheetCommand(exercise.Tris), c.markCommand(exercise.Tris))
}

func (t *trisCall) rule() tris.Rule { return tris.RuleOf(t.classic) }

func (t *trisCall) memoryFile() lessonfile.File {
	if t.memory != "" {
		return lessonfile.File(t.memory)
	}
	return t.Home.Memory(home.DefaultMemory)
}

func (t *trisCall) judge(args []string) error {
	board, err := tris.ParseBoard(args[0])
	if err == nil {
		t.out.line(t.TrisVerdict(board.Judge(t.rule())))
	}
	return err
}

// turn reads a board and the player whose turn it must be.
func turn(args []string) (tris.Board, tris.Symbol, error) {
	mover, err := tris.ParseSymbol(args[1])
	if err != nil {
		return tris.Board{}, mover, wrongCall{err}
	}
	board, err := tris.ParseBoard(args[0])
	if err == nil {
		err = board.CheckTurn(mover)
	}
	return board, mover, err
}

func (t *trisCall) move(args []string) error {
	player, err := t.machine()
	if err != nil {
		return err
	}
	board, mover, err := turn(args)
	if err == nil {
		t.out.line(player.Move(board, mover).Cell.String())
	}
	return err
}

func (t *trisCall) machine() (tris.Player, error) {
	switch opponent := tris.Opponent(strings.ToLower(t.player)); {
	case opponent == "":
		return nil, wrongCall{i18n.Say(i18n.CLIRequired, "player")}
	case !opponent.IsMachine():
		return nil, badValue("player", t.player)
	case !opponent.Learns():
		return opponent.Machine(t.dice(), t.rule(), nil), nil
	default:
		memory, warnings, err := t.memoryFile().Load(t.ctx)
		t.warn(string(t.memoryFile()), warnings)
		return opponent.Machine(t.dice(), t.rule(), memory), err
	}
}

func (t *trisCall) teach(args []string) error {
	board, mover, err := turn(args)
	if err != nil {
		return err
	}
	cell, err := tris.ParseCell(args[2])
	if err != nil {
		return err
	}
	if _, err := board.Play(cell, mover); err != nil {
		return err
	}
	return t.memoryFile().Teach(t.ctx, tris.Lesson{Situation: tris.SituationOf(board, mover), Cell: cell})
}
