package cellarfile

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/cellarfile/workbook"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// File is a cellar's file before its columns have been given a meaning. It can
// be read many times, with other choices.
type File struct {
	// list is the text of a file that has no separator; its only sheet is made on demand.
	list   *text.Text
	sheets func() []*sheet.Sheet
}

// Open splits a list, a table or a workbook into rows.
func Open(ctx context.Context, data []byte) (*File, error) {
	if workbook.Is(data) {
		sheets, err := workbook.Open(ctx, data)
		return &File{sheets: func() []*sheet.Sheet { return sheets }}, err
	}
	decoded, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	if table := forms.OpenTable(decoded); table != nil {
		return &File{sheets: func() []*sheet.Sheet { return []*sheet.Sheet{table} }}, nil
	}
	return &File{list: &decoded, sheets: sync.OnceValue(func() []*sheet.Sheet { return []*sheet.Sheet{forms.ListAsSheet(decoded)} })}, nil
}

// Parse opens a file and reads it. An empty file is an empty cellar.
func Parse(ctx context.Context, data []byte, choices mapping.Choices) (Document, problem.List, error) {
	file, err := Open(ctx, data)
	if err != nil {
		return Document{}, problem.List{}, err
	}
	return file.Read(ctx, choices)
}

// Read turns the file into a cellar. A bad row fails a file of the user's own,
// which would lose it on saving; an import leaves it out and reports it.
func (f *File) Read(ctx context.Context, choices mapping.Choices) (Document, problem.List, error) {
	return f.read(ctx, choices, sheet.Own)
}

func (f *File) read(ctx context.Context, choices mapping.Choices, atBest sheet.Source) (Document, problem.List, error) {
	if err := f.Check(choices); err != nil {
		return Document{}, problem.List{}, err
	}
	if f.list != nil && (choices.Empty() || choices.ConfirmsList()) {
		document, warnings, err := forms.ReadList(ctx, *f.list, choices)
		document.Source, document.Report.Rows = atBest, document.Cellar.Len()
		return Document(document), warnings, err
	}
	sheets, warnings := f.chooseSheets(choices)
	if len(sheets) > 1 {
		return readSheets(ctx, sheets, choices, warnings)
	}
	document, found, err := forms.ReadTable(ctx, sheets[0], choices, atBest)
	warnings.Append(found)
	return Document(document), warnings, err
}

// Check says which sheet or column of the choices the file lacks, if any.
func (f *File) Check(choices mapping.Choices) error {
	if choices.Sheet != "" && !slices.ContainsFunc(f.sheets(), func(s *sheet.Sheet) bool { return s.IsNamed(choices.Sheet) }) {
		return problem.NoSuchSheet.With(choices.Sheet, listed(f.SheetNames()))
	}
	if len(choices.Uses) == 0 {
		return nil
	}
	var names []string
	known := map[string]bool{}
	for _, s := range f.sheets() {
		for _, name := range mapping.NamesOf(mapping.PlanFor(s, mapping.Choices{}).Columns) {
			if !known[mapping.NameKey(name)] {
				names, known[mapping.NameKey(name)] = append(names, name), true
			}
		}
	}
	for _, column := range slices.Sorted(maps.Keys(choices.Uses)) {
		if !known[mapping.NameKey(column)] {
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
		if s.Name != "" {
			names = append(names, s.Name)
		}
	}
	return names
}

// Heading is a column as a preview shows it.
type Heading struct {
	Name    string
	Samples []string
	Use     mapping.Use
	Guessed bool
}

// Headings lists the columns that some choices lead to. Those of one name in several sheets are one.
func (f *File) Headings(choices mapping.Choices) (headings []Heading) {
	sheets, _ := f.chooseSheets(choices)
	seen := map[string]bool{}
	for _, s := range sheets {
		p := mapping.PlanFor(s, choices)
		for i, name := range mapping.NamesOf(p.Columns) {
			if !seen[mapping.NameKey(name)] {
				seen[mapping.NameKey(name)] = true
				headings = append(headings, Heading{name, samplesOf(p.Sample(s), i), p.Columns[i].Use, p.Columns[i].Basis == mapping.Guessed})
			}
		}
	}
	return headings
}

func samplesOf(rows []sheet.Row, column int) (samples []string) {
	const enough = 2
	for _, r := range rows {
		if cell := r.Cell(column); cell != "" && len(samples) < enough {
			samples = append(samples, cell)
		}
	}
	return samples
}

// ReadConfirmed reads the file as a person has it who accepts what their choices
// lead to, guesses included. If it has bad rows, or copyOnly is set, it is imported.
func (f *File) ReadConfirmed(ctx context.Context, choices mapping.Choices, copyOnly bool) (Document, problem.List, error) {
	document, warnings, err := f.Read(ctx, choices)
	if NeedsChoices(err) {
		return document, warnings, err
	}
	if document.Unsure || f.list != nil {
		for _, heading := range f.Headings(choices) {
			if heading.Guessed || f.list != nil && heading.Use.Role == mapping.Read {
				choices = choices.With(heading.Name, heading.Use)
			}
		}
		document, warnings, err = f.Read(ctx, choices)
	}
	if document.Source == sheet.Own && (copyOnly || err != nil) {
		return f.read(ctx, choices, sheet.Partial)
	}
	return document, warnings, err
}
