package cli

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/practiceset"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/save"
	"tavoliere/internal/persist/seamatrix"
)

type seaCall struct {
	*call
	basic          bool
	outPath, level string
}

func (c *call) battleshipCommands() *cobra.Command {
	s := &seaCall{call: c}
	show := c.command("show FILE", i18n.HelpSeaShow, exactly(1), s.show)
	shoot := c.command("shoot FILE CELL…", i18n.HelpSeaShoot, atLeast(2), s.shoot)
	play := c.command("play [FILE]", i18n.HelpSeaPlay, arity{0, 1}, s.play)
	autoplay := c.command("autoplay FILE…", i18n.HelpSeaAutoplay, atLeast(1), s.autoplay)
	generate := c.generateCommand(func(set practiceset.Set) ([]practiceset.File, error) { return set.Battleship(c.ctx, s.rules()) })
	shoot.Flags().StringVar(&s.outPath, "out", "", c.T(i18n.HelpOut))
	autoplay.Flags().StringVar(&s.level, "level", gunner.Expert.String(), c.T(i18n.HelpLevel))
	for _, command := range []*cobra.Command{show, shoot, play, generate} {
		command.Flags().BoolVar(&s.basic, "basic", false, c.T(i18n.HelpBasic))
	}
	return c.group("battleship", i18n.HelpSea, show, shoot, play, autoplay, generate, c.worksheetCommand(exercise.Battleship), c.markCommand(exercise.Battleship))
}

func (s *seaCall) rules() battleship.Rules { return battleship.RulesOf(s.basic) }

// offersBasicRules reports whether the reader refused the shapes in a file.
func offersBasicRules(err error) bool {
	_, misshapen := errors.AsType[battleship.ShapeError](err)
	_, fromReader := errors.AsType[problem.List](err)
	return misshapen && fromReader
}

func (s *seaCall) load(path string) (battleship.Board, error) {
	return load(s.call, path, parse.Limit(exercise.Battleship), func(ctx context.Context, data []byte) (battleship.Board, problem.List, error) {
		return parse.Sea(ctx, data, s.rules())
	})
}

func (s *seaCall) save(path string, board battleship.Board) error {
	return s.saveTo(path, func(target *save.Target) error {
		return target.Document(s.ctx, exercise.Battleship, []byte(seamatrix.Format(board)))
	})
}

func (s *seaCall) print(board battleship.Board) {
	s.out.print(" ")
	for col := range battleship.Size {
		s.out.print(" " + grid.Letter(col))
	}
	s.out.line("")
	for i, row := range strings.SplitAfter(seamatrix.Format(board), "\n")[:battleship.Size] {
		s.out.print(strconv.Itoa(i+1) + " " + row)
	}
}

func (s *seaCall) show(args []string) error {
	board, err := s.load(args[0])
	if err == nil {
		s.print(board)
	}
	return err
}

func (s *seaCall) shoot(args []string) error {
	board, err := s.load(args[0])
	if err != nil {
		return err
	}
	var answers []string
	for _, name := range args[1:] {
		cell, err := battleship.ParseTarget(name)
		if err != nil {
			return err
		}
		answers = append(answers, s.Answer(board.Fire(cell, s.rules()).Answer))
	}
	if s.outPath != "" {
		if err := s.save(s.outPath, board); err != nil {
			return err
		}
	}
	s.out.line(strings.Join(answers, "\n"))
	return nil
}

func (s *seaCall) autoplay(paths []string) error {
	level, err := gunner.ParseLevel(s.level)
	if err != nil {
		return wrongCall{err}
	}
	s.basic = true // shapes are checked below, where there are no basic rules to offer
	fleets := make([]battleship.Layout, len(paths))
	for i, path := range paths {
		board, err := s.load(path)
		if err != nil {
			return err
		}
		fleets[i], err = board.Layout()
		if err != nil {
			return problem.In(path, err)
		}
	}
	dice := s.dice()
	gunners := map[battleship.Fleet]battleship.Gunner{}
	for _, layout := range fleets {
		fleet := layout.Fleet()
		if gunners[fleet] == nil && len(layout) > 0 {
			space, err := layouts.Of(s.ctx, fleet)
			if err != nil {
				return err
			}
			gunners[fleet] = gunner.New(level, fleet, space, dice)
		}
		s.out.line(strings.ReplaceAll(grid.Join(battleship.Sink(layout, gunners[fleet])), ",", ""))
	}
	return nil
}
