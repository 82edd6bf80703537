package forms

import (
	"strconv"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
)

// collector turns the rows of any form into wines.
type collector struct {
	layout Layout
	guard  guard
	// thousandsMark is the mark that the file's separator implies, if it does.
	thousandsMark string
	// quietMerges is for exports with a row for each bottle.
	quietMerges bool
	sheetNumber int32

	wines               []cellar.Wine
	AddedTo             map[cellar.Origin]cellar.Origin
	byKey               map[string]int
	rows, yearsAsCounts int
	sum, sumAtTotal     cellar.Count
	errors, warnings    problem.List
}

func newCollector(layout Layout, warnings problem.List, rows int) *collector {
	rows = min(rows, cellar.DefaultCapacity)
	return &collector{
		layout: layout, guard: guard{formulas: true}, warnings: warnings,
		wines: make([]cellar.Wine, 0, rows), AddedTo: map[cellar.Origin]cellar.Origin{}, byKey: make(map[string]int, rows),
	}
}

// count reads a count. "1.200" can only be thousands, since bottles are whole,
// but "12,000" can be either, and is never guessed silently.
func (c *collector) count(line int, text string) (cellar.Count, error) {
	text, _ = sheet.CutUnit(strings.TrimSpace(text))
	count, err := cellar.ParseCount(text, 0)
	if err != nil || count < 1000 || len(text) < len("1.000") {
		return count, err
	}
	mark := text[len(text)-len(".000"):][:1]
	if mark != "." && mark != "," || strings.Count(text, ".")+strings.Count(text, ",") > 1 {
		return count, nil
	}
	round := strings.HasSuffix(text, "000")
	switch {
	case mark == c.thousandsMark:
	case c.thousandsMark != "" && (round || !c.guard.formulas):
		return cellar.ParseCount(text, rune(mark[0]))
	case c.thousandsMark != "" || round || mark == ",":
		c.warnings.Add(line, problem.LikeDecimals.With(text, int(count)))
		return count, nil
	}
	c.layout.Thousands = mark
	return count, nil
}

// isTotal reports whether a row adds up others, and notes it if so.
func (c *collector) isTotal(line int, name, count string, cells []string) bool {
	starts, certain := sheet.Totalness(name)
	if !starts && name != "" {
		return false
	}
	count, _ = sheet.CutUnit(strings.TrimSpace(count))
	declared, err := cellar.ParseCount(count, 0)
	adds := func(sum cellar.Count) bool { return err == nil && c.rows > 0 && declared == sum }
	switch {
	case certain, name == "" && adds(c.sum) && c.rows > 1:
		if err == nil && declared != c.sum && !adds(c.sum-c.sumAtTotal) {
			c.warnings.Add(line, problem.TotalDiffers.With(int(declared), int(c.sum)))
		}
		c.layout.Totals = cells
	case starts && (adds(c.sum-c.sumAtTotal) || adds(c.sum)):
		c.warnings.Add(line, problem.Subtotal.With(problem.Excerpt(name)))
	default:
		return false
	}
	c.sumAtTotal = c.sum
	return true
}

func (c *collector) originOf(line int) cellar.Origin {
	return cellar.Origin{Sheet: c.sheetNumber, Line: int32(line)}
}

// add takes a wine, or adds its bottles to an earlier row that agrees with it.
func (c *collector) add(line int, wine cellar.Wine) error {
	wine.Name = c.guard.strip(cellar.Name, cellar.TidyName(wine.Name))
	if wine.Name == "" {
		return problem.NoName
	}
	wine.Origin = c.originOf(line)
	key := wine.RowKey()
	if index, twin := c.byKey[key]; twin {
		first := &c.wines[index]
		if first.Bottles+wine.Bottles > cellar.MaxBottles {
			return cellar.StockError{Label: first.Label(), Stock: first.Bottles, Change: wine.Bottles}
		}
		first.Bottles += wine.Bottles
		first.Uncounted = first.Uncounted && wine.Uncounted
		c.AddedTo[wine.Origin] = first.Origin
		if !c.quietMerges {
			c.warnings.Add(line, problem.RowsAdded.With(problem.Excerpt(first.Name), int(first.Origin.Line), line))
		}
	} else {
		c.byKey[key] = len(c.wines)
		c.wines = append(c.wines, wine)
	}
	c.rows++
	c.sum += wine.Bottles
	return nil
}

// addPair takes a name and a count from a list.
func (c *collector) addPair(line int, name, count string) {
	if c.isTotal(line, name, count, []string{name}) {
		return
	}
	bottles, err := c.count(line, count)
	if sheet.EndsInCurrency(name) {
		err = problem.LikePrice.With(problem.Excerpt(name + " " + count))
	}
	if err == nil {
		err = c.add(line, cellar.Wine{Name: name, Bottles: bottles})
	}
	if err != nil {
		c.errors.Add(line, err)
	} else if sheet.IsYear(count) {
		c.yearsAsCounts++
		c.warnings.Add(line, problem.LikeVintage.With(problem.Excerpt(name), int(bottles)))
	}
}

// keepAbove keeps a row that stands above the data, with the blank lines before it.
func (c *collector) keepAbove(line int, cells ...string) {
	c.padAbove(line)
	c.layout.Above = append(c.layout.Above, cells)
}

func (c *collector) padAbove(line int) {
	const mostBlanks = 5
	for range min(line-1-len(c.layout.Above), mostBlanks) {
		c.layout.Above = append(c.layout.Above, nil)
	}
}

// keepWineCount keeps the row that says how many wines follow.
func (c *collector) keepWineCount(line int, cells ...string) {
	c.keepAbove(line, cells...)
	c.layout.WineCountRow = len(c.layout.Above)
}

func (c *collector) document() (Reading, problem.List, error) {
	if row := c.layout.WineCountRow; row > 0 && c.errors.Empty() {
		if declared := strings.TrimSpace(c.layout.Above[row-1][0]); declared != strconv.Itoa(c.rows) {
			c.warnings.Add(row, problem.WineCount.With(problem.Excerpt(declared), c.rows))
		}
	}
	if err := c.errors.Err(); err != nil {
		return Reading{}, problem.List{}, err
	}
	return Reading{Cellar: cellar.New(c.wines), Layout: c.layout, AddedTo: c.AddedTo}, c.warnings, nil
}
