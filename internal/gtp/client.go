package gtp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
)

// Client is an outside engine. It is started when first needed, killed when it
// fails or is interrupted, and started afresh the next time.
type Client struct {
	// Command is a command line, with double quotes around any part that has spaces.
	Command string
	// Setup is sent each time the engine starts.
	Setup []string
	// Patience is how long any one reply may take.
	Patience time.Duration

	lock    sync.Mutex
	kill    context.CancelFunc
	in      io.Writer
	replies chan string
	// board is what the engine has; its size is 0 when that is not known.
	board hex.Board
	// toldSwap is the swap rule as the engine has it.
	toldSwap bool
	name     atomic.Pointer[string]
}

// commandWord runs on through quotes, wherever in the word they start: --config="/a b/c" is one.
var commandWord = regexp.MustCompile(`(?:"[^"]*"|\S)+`)

func (c *Client) start(ctx context.Context) error {
	words := commandWord.FindAllString(c.Command, -1)
	if len(words) == 0 {
		return computer.ErrNoCommand
	}
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], `"`, "")
	}
	life, kill := context.WithCancel(context.Background())
	process := exec.CommandContext(life, words[0], words[1:]...)
	hideConsole(process)
	in, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil || process.Start() != nil {
		kill()
		return computer.ErrCannotStart
	}
	c.kill, c.in, c.replies, c.board, c.toldSwap = kill, in, make(chan string), hex.Board{}, false
	go func(replies chan<- string) {
		go func() {
			<-life.Done()
			_ = process.Wait() // it was killed; waiting frees it and closes its pipes
		}()
		readReplies(life, out, replies)
	}(c.replies)
	for _, command := range c.Setup {
		if _, err := c.send(ctx, command); err != nil {
			return err
		}
	}
	return nil
}

// readReplies skips any chatter before a reply, and keeps only the start of a long one.
func readReplies(life context.Context, out io.Reader, replies chan<- string) {
	defer close(replies)
	reply := ""
	for line := range lines(out) {
		switch line := strings.TrimSpace(line); {
		case line == "" && reply != "":
			select {
			case replies <- reply:
				reply = ""
			case <-life.Done():
				return
			}
		case len(reply) < longestLine && (reply != "" || strings.IndexAny(line, "=?") == 0):
			reply += line + "\n"
		}
	}
}

func (c *Client) send(ctx context.Context, command string) (string, error) {
	if c.kill == nil {
		if err := c.start(ctx); err != nil {
			c.stop()
			return "", err
		}
	}
	ctx, cancel := context.WithTimeoutCause(ctx, c.Patience, computer.ErrSilent)
	defer cancel()
	_, _ = io.WriteString(c.in, command+"\n") // a dead engine shows in the lack of a reply
	select {
	case reply, alive := <-c.replies:
		if !alive {
			c.stop()
			return "", computer.ErrDied
		}
		if reply[0] == '=' {
			return strings.TrimSpace(reply[1:]), nil
		}
		return "", computer.ReplyError{Command: command, Reply: strings.TrimSpace(reply)}
	case <-ctx.Done():
		c.stop()
		return "", context.Cause(ctx)
	}
}

// Send gives any command, and returns the reply.
func (c *Client) Send(ctx context.Context, command string) (string, error) {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.send(ctx, command)
}

func (c *Client) stop() {
	if c.kill != nil {
		c.kill()
	}
	c.kill, c.board = nil, hex.Board{}
}

// Close ends the engine.
func (c *Client) Close() {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.stop()
}

// Show brings the engine's board up to date: by the missing stones if that will
// do, which lets it keep its thoughts, or else from the start.
func (c *Client) Show(ctx context.Context, board hex.Board) error {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.show(ctx, board)
}

func (c *Client) show(ctx context.Context, board hex.Board) error {
	known, continues := c.board, c.board.Size() == board.Size()
	for cell := range grid.All(known.Size()) {
		continues = continues && (known.At(cell) == hex.Nobody || known.At(cell) == board.At(cell))
	}
	var commands []string
	if !continues {
		known, commands = hex.Board{}, []string{fmt.Sprintf("boardsize %d %d", board.Size(), board.Size()), "clear_board"}
	}
	for cell := range grid.All(board.Size()) {
		if owner := board.At(cell); owner != known.At(cell) {
			commands = append(commands, "play "+colours[owner]+" "+hex.Move{Cell: cell}.Notation())
		}
	}
	c.board = hex.Board{}
	for _, command := range commands {
		if _, err := c.send(ctx, command); err != nil {
			return err
		}
	}
	c.board = board
	return nil
}

// Name is what the engine calls itself, once it has been asked for a move.
func (c *Client) Name() string {
	if name := c.name.Load(); name != nil {
		return *name
	}
	return ""
}

// optional sends a command that an engine may refuse.
func (c *Client) optional(ctx context.Context, command string) (string, error) {
	reply, err := c.send(ctx, command)
	if _, refused := errors.AsType[computer.ReplyError](err); refused {
		return "", nil
	}
	return reply, err
}

// introduce asks the engine's name, and tells it the swap rule.
func (c *Client) introduce(ctx context.Context, swapRule bool) error {
	if c.kill == nil {
		name, err := c.optional(ctx, "name")
		if err != nil {
			return err
		}
		c.name.Store(&name)
	}
	if c.toldSwap == swapRule {
		return nil
	}
	c.toldSwap = swapRule
	_, err := c.optional(ctx, "param_game allow_swap "+flag(swapRule))
	return err
}

// Choose implements computer.Opponent.
func (c *Client) Choose(ctx context.Context, position hex.Position, swapRule bool) (hex.Move, error) {
	return c.choose(ctx, position, swapRule, 0)
}

// With is the engine as an opponent that is told how much of its time is left.
func (c *Client) With(left time.Duration) computer.Opponent { return timed{c, left} }

type timed struct {
	client *Client
	left   time.Duration
}

func (t timed) Choose(ctx context.Context, position hex.Position, swapRule bool) (hex.Move, error) {
	return t.client.choose(ctx, position, swapRule, t.left)
}

func (c *Client) choose(ctx context.Context, position hex.Position, swapRule bool, left time.Duration) (hex.Move, error) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if err := c.introduce(ctx, swapRule); err != nil {
		return hex.Move{}, err
	}
	if err := c.show(ctx, position.Board); err != nil {
		return hex.Move{}, err
	}
	if left > 0 {
		if _, err := c.optional(ctx, fmt.Sprintf("time_left %s %d 0", colours[position.ToMove], left/time.Second)); err != nil {
			return hex.Move{}, err
		}
	}
	command := "genmove " + colours[position.ToMove]
	reply, err := c.send(ctx, command)
	if err != nil {
		return hex.Move{}, err
	}
	c.board = hex.Board{}
	move, err := parseMove(position.ToMove, reply)
	switch move.Action {
	case hex.SwapSides:
		move.Action = hex.SwapPieces // the same game, and the people keep their colours
	case hex.Pass:
		move.Action = hex.Resign // a pass never helps in Hex, and is how some engines concede
	}
	if err != nil || move.Action == hex.SwapPieces && (!swapRule || !position.CanSwap()) || position.Play(move) != nil {
		return hex.Move{}, computer.ReplyError{Command: command, Reply: reply}
	}
	if move.Action == hex.Place {
		c.board = position.Board
	}
	return move, nil
}
