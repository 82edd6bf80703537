package computer

import (
	"errors"
	"fmt"
)

// The ways an outside engine can fail, besides a ReplyError.
var (
	ErrNoCommand   = errors.New("no engine command")
	ErrCannotStart = errors.New("the engine does not start")
	ErrDied        = errors.New("the engine has exited")
	ErrSilent      = errors.New("the engine does not answer")
)

// ReplyError reports a refusal, or a move that is not legal.
type ReplyError struct{ Command, Reply string }

func (e ReplyError) Error() string { return fmt.Sprintf("%q got %q", e.Command, e.Reply) }
