package cellarfile

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// File is a cellar's file before its columns have been given a meaning. It can
// be read many times, with other choices.
type File struct {
	// list is the text of a file that has no separator; its only sheet is made on demand.
	list   *text.Text
	sheets func() []*sheet
}

// Open splits a list, a table or a workbook into rows.
func Open(ctx context.Context, data []byte) (*File, error) {
	if IsWorkbook(data) {
		sheets, err := openWorkbook(ctx, data)
		return &File{sheets: func() []*sheet { return sheets }}, err
	}
	decoded, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	if table := openTable(decoded); table != nil {
		return &File{sheets: func() []*sheet { return []*sheet{table} }}, nil
	}
	return &File{list: &decoded, sheets: sync.OnceValue(func() []*sheet { return []*sheet{listAsSheet(decoded)} })}, nil
}

// Parse opens a file and reads it. An empty file is an empty cellar.
func Parse(ctx context.Context, data []byte, choices Choices) (Document, problem.List, error) {
	file, err := Open(ctx, data)
	if err != nil {
		return Document{}, problem.List{}, err
	}
	return file.Read(ctx, choices)
}

// Read turns the file into a cellar. A bad row fails a file of the user's own,
// which would lose it on saving; an import leaves it out and reports it.
func (f *File) Read(ctx context.Context, choices Choices) (Document, problem.List, error) {
	document, warnings, err := f.read(ctx, choices, Own)
	document.dialect = choices.dialect()
	return document, warnings, err
}

func (f *File) read(ctx context.Context, choices Choices, atBest Source) (Document, problem.List, error) {
	if err := f.Check(choices); err != nil {
		return Document{}, problem.List{}, err
	}
	if f.list != nil && (choices.Empty() || choices.confirmsList()) {
		document, warnings, err := readList(ctx, *f.list, choices)
		document.Source, document.Report.Rows = atBest, document.Cellar.Len()
		return document, warnings, err
	}
	sheets, warnings := f.chooseSheets(choices)
	if len(sheets) > 1 {
		return readSheets(ctx, sheets, choices, warnings)
	}
	document, found, err := sheets[0].read(ctx, sheets[0].plan(choices), atBest)
	warnings.Append(found)
	return document, warnings, err
}

// Check says which sheet or column of the choices the file lacks, if any.
func (f *File) Check(choices Choices) error {
	if choices.Sheet != "" && !slices.ContainsFunc(f.sheets(), func(s *sheet) bool { return s.isNamed(choices.Sheet) }) {
		return problem.NoSuchSheet.With(choices.Sheet, listed(f.SheetNames()))
	}
	if len(choices.Uses) == 0 {
		return nil
	}
	var names []string
	known := map[string]bool{}
	for _, s := range f.sheets() {
		for _, name := range namesOf(s.plan(Choices{}).columns) {
			if !known[nameKey(name)] {
				names, known[nameKey(name)] = append(names, name), true
			}
		}
	}
	for _, column := range slices.Sorted(maps.Keys(choices.Uses)) {
		if !known[nameKey(column)] {
			return problem.NoSuchColumn.With(column, listed(names))
		}
	}
	return nil
}

// listed joins the first few names, for a message.
func listed(names []string) string {
	const most = 30
	var shown []string
	for _, name := range names[:min(len(names), most)] {
		shown = append(shown, problem.Excerpt(name))
	}
	if len(names) > most {
		shown = append(shown, "…")
	}
	return cmp.Or(strings.Join(shown, ", "), "–")
}

// SheetNames lists a workbook's sheets, hidden ones too; a text file has none.
func (f *File) SheetNames() (names []string) {
	for _, s := range f.sheets() {
		if s.name != "" {
			names = append(names, s.name)
		}
	}
	return names
}

// Heading is a column as a preview shows it.
type Heading struct {
	Name    string
	Samples []string
	Use     Use
	Guessed bool
}

// Headings lists the columns that some choices lead to. Those of one name in several sheets are one.
func (f *File) Headings(choices Choices) (headings []Heading) {
	sheets, _ := f.chooseSheets(choices)
	seen := map[string]bool{}
	for _, s := range sheets {
		p := s.plan(choices)
		for i, name := range namesOf(p.columns) {
			if !seen[nameKey(name)] {
				seen[nameKey(name)] = true
				headings = append(headings, Heading{name, samplesOf(s.sample(p), i), p.columns[i].Use, p.columns[i].Basis == Guessed})
			}
		}
	}
	return headings
}

func samplesOf(rows []row, column int) (samples []string) {
	const enough = 2
	for _, r := range rows {
		if cell := r.cell(column); cell != "" && len(samples) < enough {
			samples = append(samples, cell)
		}
	}
	return samples
}

// ReadConfirmed reads the file as a person has it who accepts what their choices
// lead to, guesses included. If it has bad rows, or copyOnly is set, it is imported.
func (f *File) ReadConfirmed(ctx context.Context, choices Choices, copyOnly bool) (Document, problem.List, error) {
	document, warnings, err := f.Read(ctx, choices)
	if NeedsChoices(err) {
		return document, warnings, err
	}
	if document.Unsure || f.list != nil {
		for _, heading := range f.Headings(choices) {
			if heading.Guessed || f.list != nil && heading.Use.Role == Read {
				choices = choices.With(heading.Name, heading.Use)
			}
		}
		document, warnings, err = f.Read(ctx, choices)
	}
	if document.Source == Own && (copyOnly || err != nil) {
		return f.read(ctx, choices, Partial)
	}
	return document, warnings, err
}
