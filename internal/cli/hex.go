package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/practiceset"
	"tavoliere/internal/persist/problem"
)

func (c *call) hexCommands() *cobra.Command {
	sized := func(command *cobra.Command) *cobra.Command {
		command.Flags().IntVar(&c.hexSize, "size", 0, c.T(i18n.HelpHexSize))
		return command
	}
	return c.group("hex", i18n.HelpHex,
		sized(c.command("check FILE x|o", i18n.HelpHexCheck, exactly(2), c.hexCheck)),
		sized(c.command("verify FILE x|o TEXT…", i18n.HelpHexVerify, atLeast(3), c.hexVerify)),
		sized(c.command("show FILE", i18n.HelpHexShow, exactly(1), c.hexShow)),
		sized(c.solveCommand()), c.gtpCommand(),
		c.generateCommand(practiceset.Set.Hex), c.worksheetCommand(exercise.Hex), c.markCommand(exercise.Hex),
	)
}

// hexBoard reads a text board, or the end of a record's main line.
func (c *call) hexBoard(path string) (hex.Board, error) {
	if _, err := hex.NewBoard(c.hexSize); err != nil && c.hexSize != 0 {
		return hex.Board{}, wrongCall{err}
	}
	record, err := load(c, path, parse.Limit(exercise.Hex), func(ctx context.Context, data []byte) (hex.Record, problem.List, error) {
		return parse.SizedHex(ctx, data, c.hexSize)
	})
	if err != nil {
		return hex.Board{}, err
	}
	return record.At(record.Root.End()).Board, nil
}

// hexQuestion reads the FILE and the player that start several commands.
func (c *call) hexQuestion(args []string) (hex.Board, hex.Player, error) {
	player, err := hex.ParsePlayer(args[1])
	if err != nil {
		return hex.Board{}, player, wrongCall{err}
	}
	board, err := c.hexBoard(args[0])
	return board, player, err
}

func (c *call) hexCheck(args []string) error {
	board, player, err := c.hexQuestion(args)
	if err == nil {
		c.out.line(c.HexVerdict(board.Check(player)))
	}
	return err
}

func (c *call) hexVerify(args []string) error {
	board, player, err := c.hexQuestion(args)
	if err != nil {
		return err
	}
	claim, err := hex.ParseClaim(strings.Join(args[2:], " "))
	if err == nil {
		c.out.line(c.HexFault(player, claim.Judge(&board, player).Fault))
	}
	return err
}

func (c *call) hexShow(args []string) error {
	board, err := c.hexBoard(args[0])
	if err == nil {
		c.out.print(hextext.Format(board))
	}
	return err
}

func (c *call) generateCommand(draw func(practiceset.Set) ([]practiceset.File, error)) *cobra.Command {
	var set practiceset.Set
	var command *cobra.Command
	command = c.command("generate --count N --out DIR", i18n.HelpGenerate, exactly(0), func([]string) error {
		switch {
		case !command.Flags().Changed("count"):
			return wrongCall{i18n.Say(i18n.CLIRequired, "count")}
		case set.Dir == "":
			return wrongCall{i18n.Say(i18n.CLIRequired, "out")}
		case set.Check() != nil:
			return badValue("count", strconv.Itoa(set.Count))
		}
		set.Dice, set.Wording = c.dice(), c.Language
		files, err := draw(set)
		if err != nil {
			return err
		}
		return set.Write(c.ctx, files)
	})
	command.Flags().IntVar(&set.Count, "count", 0, c.T(i18n.HelpCount))
	command.Flags().StringVar(&set.Dir, "out", "", c.T(i18n.HelpOutDir))
	command.Flags().StringVar(&set.KeysDir, "keys", "", c.T(i18n.HelpKeysDir))
	return command
}
