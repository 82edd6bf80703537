package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
	"tavoliere/internal/gtp"
)

// side is one of the two engines.
type side int

const (
	a side = iota
	b
)

// record is how a side has done.
type record struct {
	wins, moves int
	thinking    time.Duration
}

func (r record) pace() float64 { return r.thinking.Seconds() / float64(max(r.moves, 1)) }

type match struct {
	programs      [2]program
	games, tables int
	seed          uint64
	gain          float64
	adjudicate    bool

	lock    sync.Mutex
	begun   int
	records [2]record
	failure error
}

// distinctOpenings is the first moves that differ under a half turn.
func distinctOpenings(size int) []grid.Cell { return slices.Collect(grid.All(size))[:(size*size+1)/2] }

func (m *match) run(empty hex.Board) error {
	openings := distinctOpenings(empty.Size())
	order := rand.New(rand.NewPCG(m.seed, 1)).Perm(len(openings))
	var tables sync.WaitGroup
	for range m.tables {
		tables.Go(func() {
			engines := [...]*gtp.Client{m.programs[a].start(), m.programs[b].start()}
			defer engines[a].Close()
			defer engines[b].Close()
			for game, more := m.next(); more; game, more = m.next() {
				opening := openings[order[game/2%len(order)]]
				records, err := m.play(engines, side(game%2), empty, opening)
				m.add(opening, records, err)
			}
		})
	}
	tables.Wait()
	if m.gain > 0 {
		fmt.Println(m.verdict())
	}
	return m.failure
}

func (m *match) verdict() verdict {
	return sequentialTest(m.records[a].wins, m.records[b].wins, m.gain)
}

// next numbers a game, unless the match is over. It never parts an opening's two games.
func (m *match) next() (game int, more bool) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.failure != nil || m.begun == m.games || m.gain > 0 && m.begun%2 == 0 && m.verdict() != undecided {
		return 0, false
	}
	m.begun++
	return m.begun - 1, true
}

func (m *match) add(opening grid.Cell, records [2]record, err error) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if err != nil {
		m.failure = errors.Join(m.failure, fmt.Errorf("after %v: %w", opening, err))
		return
	}
	for i, r := range records {
		m.records[i] = record{m.records[i].wins + r.wins, m.records[i].moves + r.moves, m.records[i].thinking + r.thinking}
	}
	won, lost := m.records[a].wins, m.records[b].wins
	low, high := wilson(won, won+lost)
	fmt.Printf("game %d, %v: a has %d–%d, %.0f%% (95%% interval %.0f–%.0f%%); seconds a move: a %.3f, b %.3f\n",
		won+lost, opening, won, lost, 100*float64(won)/float64(won+lost), 100*low, 100*high, m.records[a].pace(), m.records[b].pace())
}

func (m *match) play(engines [2]*gtp.Client, first side, empty hex.Board, opening grid.Cell) (records [2]record, err error) {
	ctx, sides := context.Background(), map[hex.Player]side{hex.O: first, hex.X: 1 - first}
	position, umpire := hex.NewRecord(empty).Start(), &policy.Examiner{}
	for move := (hex.Move{Player: hex.O, Cell: opening}); ; {
		if err := position.Play(move); err != nil {
			return records, err
		}
		winner := position.Winner()
		if winner == hex.Nobody && m.adjudicate {
			winner = umpire.Examine(policy.NewBoard(&position)).Winner
		}
		if winner != hex.Nobody {
			records[sides[winner]].wins++
			return records, nil
		}
		mover := sides[position.ToMove]
		if err := engines[mover].Show(ctx, position.Board); err != nil {
			return records, err
		}
		began := time.Now()
		if move, err = engines[mover].Choose(ctx, position, false); err != nil {
			return records, err
		}
		records[mover].thinking += time.Since(began)
		records[mover].moves++
	}
}
