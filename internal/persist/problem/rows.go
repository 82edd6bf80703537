package problem

import (
	"errors"
	"slices"
)

// InRow is a problem told by its row of a board, for someone who sees the board and not the file.
type InRow struct{ Problem }

// OnRows is the list with each problem placed on a board, given the line of each of its rows.
func (l List) OnRows(lines []int) List {
	l.Problems = slices.Clone(l.Problems)
	for i, p := range l.Problems {
		l.Problems[i].Row = slices.Index(lines, p.Line) + 1
	}
	return l
}

// BoardRows lists the rows that have a problem, from 0.
func (l List) BoardRows() (rows []int) {
	for _, p := range l.Problems {
		if p.Row > 0 {
			rows = append(rows, p.Row-1)
		}
	}
	return rows
}

// ByBoardRow is the list with each problem on a board's row made an InRow.
func (l List) ByBoardRow() List {
	l.Problems = slices.Clone(l.Problems)
	for i, p := range l.Problems {
		if p.Row > 0 {
			l.Problems[i] = Problem{Cause: InRow{p}}
		}
	}
	return l
}

// ByBoardRow does the same for an error that is a list.
func ByBoardRow(err error) error {
	if list, is := errors.AsType[List](err); is {
		return list.ByBoardRow()
	}
	return err
}
