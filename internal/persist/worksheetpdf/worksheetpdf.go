// Package worksheetpdf lays out a class's worksheets and their key. They are all
// black lines on white, to survive a photocopier.
package worksheetpdf

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/practice"
	"tavoliere/internal/engine/dice"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/engine/worksheet"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
	"tavoliere/internal/persist/vector"
)

// MaxPages is the most pages in a set.
const MaxPages = 500

// Wording phrases the questions and the answers.
type Wording interface {
	SheetLabels() Labels
	Exercise(exercise.ID) string
	HexVerdict(hex.Verdict) string
	TrisVerdict(tris.Verdict) string
	MachineMove(tris.Decision) string
	Answer(battleship.Answer) string
	SignCount(schedina.Sign) string
}

// Labels is the words on a page. Those with a verb are formats.
type Labels struct {
	Sheet, Key, Set, Name, Class, Date, Answer                    string
	HexWon, HexPuzzle                                             string
	TrisPairs, TrisTactic, TrisTurn, TrisLesson                   string
	TrisDigits, TrisSituation, TrisCode, TrisBytes                string
	SeaShots, SeaBasicShots, SeaMatrix                            string
	CellarTask, CellarBefore, CellarDeliveries, CellarAfter, Wine string
	Bottles, SlipTask, SlipSigns                                  string
}

// Set is a worksheet for each of some students.
type Set struct {
	Exercise exercise.ID
	Rules    battleship.Rules
	// Names has an entry for each page; an empty one leaves a line to write on.
	Names   []string
	Seed    int64
	Wording Wording
	Date    time.Time
}

// CountError reports a number of pages that a set cannot have.
type CountError struct{ Count int }

func (e CountError) Error() string { return fmt.Sprintf("a set cannot have %d pages", e.Count) }

// Unnamed is the Names of some pages for nobody in particular.
func Unnamed(count int) ([]string, error) {
	if count < 1 || count > MaxPages {
		return nil, CountError{count}
	}
	return make([]string, count), nil
}

// tasks draws one student's questions, and if the sheet is a key their answers.
type tasks func(*sheet)

// Lay draws the questions, and lays out the pages. The key is the same pages, filled in.
func (s Set) Lay(ctx context.Context) (sheets, key vector.Document, err error) {
	if _, err := Unnamed(len(s.Names)); err != nil {
		return sheets, key, err
	}
	pages, err := s.draw(ctx)
	labels, title := s.Wording.SheetLabels(), s.Wording.Exercise(s.Exercise)
	sheets = vector.Document{Title: title, Date: s.Date, Fonts: vector.PrintFonts}
	key = vector.Document{Title: title + " – " + labels.Key, Date: s.Date, Fonts: vector.PrintFonts}
	for i, page := range pages {
		for _, document := range []*vector.Document{&sheets, &key} {
			paper := newSheet(s.Wording, document == &key)
			paper.heading(document.Title, labels.Sheet+" "+strconv.Itoa(i+1), s.Names[i])
			page(paper)
			if paper.isKey {
				paper.footer(labels.Set + ": " + strconv.FormatInt(s.Seed, 10))
			}
			document.Pages = append(document.Pages, paper.Page)
		}
	}
	return sheets, key, err
}

func (s Set) draw(ctx context.Context) ([]tasks, error) {
	count, throws := len(s.Names), dice.Seeded(s.Seed)
	switch s.Exercise {
	case exercise.Hex:
		pages, err := worksheet.Distinct(ctx, count, func() (worksheet.Hex, error) { return worksheet.DrawHex(ctx, throws) })
		return each(pages, (*sheet).hex), err
	case exercise.Tris:
		pages, err := worksheet.Distinct(ctx, count, func() (worksheet.Tris, error) { return worksheet.DrawTris(throws), nil })
		return each(pages, (*sheet).tris), err
	case exercise.Battleship:
		// There are millions of fleets, and the shots differ too.
		pages, err := practice.Set(ctx, count, s.Rules, throws)
		return each(pages, func(paper *sheet, page practice.Exercise) { paper.battleship(page, s.Rules) }), err
	case exercise.Cellar:
		pages, err := worksheet.Distinct(ctx, count, func() (worksheet.Cellar, error) { return worksheet.DrawCellar(throws), nil })
		return each(pages, (*sheet).cellar), err
	}
	pages, err := worksheet.Distinct(ctx, count, func() (worksheet.Schedina, error) { return worksheet.DrawSchedina(throws), nil })
	return each(pages, (*sheet).schedina), err
}

func each[Page any](pages []Page, lay func(*sheet, Page)) (all []tasks) {
	for _, page := range pages {
		all = append(all, func(paper *sheet) { lay(paper, page) })
	}
	return all
}

// Write saves the sheets and their key, or neither if one cannot be opened for writing.
func (s Set) Write(ctx context.Context, sheetsPath, keyPath string) (notices problem.List, err error) {
	if safefile.Same(sheetsPath, keyPath) || strings.EqualFold(safefile.Resolve(sheetsPath), safefile.Resolve(keyPath)) {
		return notices, problem.In(keyPath, problem.KeyOverSheets)
	}
	sheets, key, err := s.Lay(ctx)
	if err != nil {
		return notices, err
	}
	sheetsData, notices, err := sheets.PDF(ctx)
	if err != nil {
		return notices, err
	}
	keyData, _, err := key.PDF(ctx)
	if err != nil {
		return notices, err
	}
	return notices, save.To(ctx, sheetsPath, "", func(sheetsFile *save.Target) error {
		// The key goes first: sheets are of no use without it.
		if err := save.To(ctx, keyPath, "", func(keyFile *save.Target) error { return keyFile.Export(ctx, keyData) }); err != nil {
			return err
		}
		return sheetsFile.Export(context.WithoutCancel(ctx), sheetsData)
	})
}
