// Package worksheetpdf lays out a class's worksheets and their key. They are all
// black lines on white, to survive a photocopier.
package worksheetpdf

import (
	"context"
	"fmt"
	"slices"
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
	Score, Points, OnePoint, DecimalMark                          string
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
	Names  []string
	Number worksheet.Number
	// Class and Day are printed as they are, and may be empty too.
	Class, Day string
	// Points has an entry for each question, or none.
	Points  []Points
	Wording Wording
	// Date is when the PDFs were made.
	Date time.Time
}

// Unprintable names the students whose name no font can draw. Their sheets have a line to write on.
func (s Set) Unprintable() (students problem.List) {
	for i, name := range s.Names {
		if !printable(name) {
			students.Add(0, problem.UnprintableName.With(name, i+1))
		}
	}
	return students
}

func printable(name string) bool { return vector.Text{Text: name, Face: vector.Bold}.Printable() }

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

// Papers is the forms in which a set can be printed.
type Papers struct {
	// Key is the Sheets, filled in.
	Sheets, Key vector.Document
	// Large is the same sheets in large print, with a page for each question.
	Large vector.Document
	// CompactKey is only the answers, of many sheets to a page.
	CompactKey vector.Document
}

// Lay draws the questions, and lays out the pages.
func (s Set) Lay(ctx context.Context) (Papers, error) {
	if _, err := Unnamed(len(s.Names)); err != nil {
		return Papers{}, err
	}
	pages, err := s.draw(ctx)
	labels, title := s.Wording.SheetLabels(), s.Wording.Exercise(s.Exercise)
	sheets := vector.Document{Title: title, Date: s.Date, Fonts: vector.PrintFonts}
	key := vector.Document{Title: title + " – " + labels.Key, Date: s.Date, Fonts: vector.PrintFonts}
	papers := Papers{Sheets: sheets, Key: key, Large: sheets, CompactKey: key}
	number := labels.Set + ": " + s.Number.String()
	about := slices.DeleteFunc([]string{s.Class, s.Day, number}, func(part string) bool { return part == "" })
	compact := compactKey{title: key.Title, subtitle: strings.Join(about, "  ·  ")}
	for i, questions := range pages {
		blank := sheet{set: s, words: s.Wording, labels: labels, title: title, number: i + 1}
		if printable(s.Names[i]) {
			blank.name = s.Names[i]
		}
		large, filled := blank, blank
		large.large = true
		filled.isKey, filled.title = true, key.Title
		for _, paper := range []*sheet{&blank, &large, &filled} {
			paper.newPage()
			questions(paper)
		}
		filled.footer(number)
		papers.Sheets.Pages = append(papers.Sheets.Pages, blank.Page)
		papers.Key.Pages = append(papers.Key.Pages, filled.Page)
		papers.Large.Pages = append(append(papers.Large.Pages, large.earlier...), large.Page)
		compact.add(&filled)
	}
	papers.CompactKey.Pages = compact.pages
	return papers, err
}

func (s Set) draw(ctx context.Context) ([]tasks, error) {
	drawHex, drawTris, drawSea, drawCellar, drawSlips := worksheet.DrawHex, worksheet.DrawTris, practice.Set, worksheet.DrawCellar, worksheet.DrawSchedina
	if s.Number.Even {
		drawHex, drawTris, drawSea = worksheet.DrawEvenHex, worksheet.DrawEvenTris, worksheet.EvenBattleship
		drawCellar, drawSlips = worksheet.DrawEvenCellar, worksheet.DrawEvenSchedina
	}
	count, throws := len(s.Names), dice.Seeded(s.Number.Seed)
	switch s.Exercise {
	case exercise.Hex:
		pages, err := worksheet.Distinct(ctx, count, func() (worksheet.Hex, error) { return drawHex(ctx, throws) })
		return each(pages, (*sheet).hex), err
	case exercise.Tris:
		pages, err := worksheet.Distinct(ctx, count, func() (worksheet.Tris, error) { return drawTris(throws), nil })
		return each(pages, (*sheet).tris), err
	case exercise.Battleship:
		// There are millions of fleets, and the shots differ too.
		pages, err := drawSea(ctx, count, s.Rules, throws)
		return each(pages, (*sheet).battleship), err
	case exercise.Cellar:
		pages, err := worksheet.Distinct(ctx, count, func() (worksheet.Cellar, error) { return drawCellar(throws), nil })
		return each(pages, (*sheet).cellar), err
	}
	pages, err := worksheet.Distinct(ctx, count, func() (worksheet.Schedina, error) { return drawSlips(throws), nil })
	return each(pages, (*sheet).schedina), err
}

func each[Page any](pages []Page, lay func(*sheet, Page)) (all []tasks) {
	for _, page := range pages {
		all = append(all, func(paper *sheet) { lay(paper, page) })
	}
	return all
}
