package computer

import (
	"context"
	"sync"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/mcts"
)

// Ponder thinks on the opponent's time, about a game that is not over, and leaves
// its tree to the next search. Any other use of the engine ends it.
func (e *Engine) Ponder(ctx context.Context, position hex.Position, level Level) (playouts int) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if level.Pondering == 0 || !e.turns.offer(cancel) {
		return 0
	}
	e.turns.engine.Lock()
	defer e.turns.engine.Unlock()
	if ctx.Err() != nil {
		return 0
	}
	return e.search.Run(ctx, &position, mcts.Limits{Time: level.Pondering}).Playouts
}

// turns gives the engine to one caller at a time, and to pondering only while nobody else wants it.
type turns struct {
	engine sync.Mutex

	lock          sync.Mutex
	wanting       int
	stopPondering context.CancelFunc
}

func (t *turns) take() (release func()) {
	t.want(1)
	t.engine.Lock()
	return func() {
		t.engine.Unlock()
		t.want(-1)
	}
}

func (t *turns) want(change int) {
	t.lock.Lock()
	defer t.lock.Unlock()
	t.wanting += change
	if t.stopPondering != nil {
		t.stopPondering()
	}
}

// offer reports whether pondering may start, in place of any that is under way.
func (t *turns) offer(stop context.CancelFunc) bool {
	t.lock.Lock()
	defer t.lock.Unlock()
	if t.stopPondering != nil {
		t.stopPondering()
	}
	t.stopPondering = stop
	return t.wanting == 0
}
