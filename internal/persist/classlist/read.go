package classlist

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"tavoliere/internal/persist/problem"
)

// reader gathers a list from rows.
type reader struct {
	List
	warnings, faults problem.List
	// classes is what the column of classes has said.
	classes []string
	// guessed is set once the user knows that some words were left out.
	guessed bool
}

func readRows(rows []row) (List, problem.List, error) {
	rows = slices.DeleteFunc(rows, func(r row) bool { return len(r.filled()) == 0 })
	var r reader
	heading := headingAmong(rows)
	if heading == absent {
		top := 0
		for top < len(rows) && isAboutTheList(rows[top]) {
			top++
		}
		r.readTop(rows[:top])
		r.readBody(rows[top:], row{})
	} else {
		r.readTop(rows[:heading])
		r.readBody(rows[heading+1:], rows[heading])
	}
	if classes := slices.Compact(r.classes); r.Class() == "" && len(classes) == 1 && classCode.MatchString(classes[0]) {
		r.Title = classes[0]
	}
	switch {
	case !r.faults.Empty():
		return List{}, problem.List{}, r.faults
	case len(r.Pupils) == 0:
		return List{}, problem.List{}, problem.NoNames
	}
	return r.List, r.warnings, nil
}

// headingAmong finds the row of headings, which has only a letterhead over it and never a numbered pupil.
func headingAmong(rows []row) int {
	const longestLetterhead = 15
	for i, r := range rows[:min(len(rows)-1, longestLetterhead)+1] {
		if isHeading(r) {
			return i
		}
		if filled := r.filled(); len(filled) > 2 && filled[0] == "1" {
			break
		}
	}
	return absent
}

// isAboutTheList leaves out a row with many cells, where "Classe 4B" is only a pupil's detail.
func isAboutTheList(r row) bool {
	filled := r.filled()
	return isRemark(filled[0]) && (len(filled) == 1 || !classCode.MatchString(filled[0]))
}

// readTop takes as the title the line that names the class, or else the first.
func (r *reader) readTop(rows []row) {
	title := max(slices.IndexFunc(rows, func(line row) bool { return namesAClass(line.text()) }), 0)
	for i, line := range rows {
		if i != title {
			r.ignore(line)
			continue
		}
		r.Title = line.text()
		if !isRemark(r.Title) {
			r.warnings.Add(line.line, problem.TitleNotPupil.With(problem.Excerpt(r.Title)))
		}
	}
}

func (r *reader) ignore(line row) {
	r.warnings.Add(line.line, problem.TextIgnored.With(problem.Excerpt(line.text())))
}

func (r *reader) readBody(rows []row, heading row) {
	where := columnsOf(heading)
	for _, line := range rows {
		switch {
		case line.text() == heading.text(): // again, on each printed page
		case isAboutTheList(line) && !where.fitsAPupil(line):
			r.ignore(line)
		case len(heading.filled()) < 2:
			r.add(line, r.unheaded(line))
		case len(line.cells) == 1:
			r.add(line, r.typedUnder(line, where))
		default:
			r.readColumns(line, where)
		}
	}
}

func (r *reader) readColumns(line row, where columns) {
	pupil := where.pupilIn(line)
	r.add(line, pupil)
	if where.surname != absent && where.name != absent && pupil.Surname == "" && !isDetail(pupil.Display) {
		r.warnings.Add(line.line, problem.HalfName.With(problem.Excerpt(pupil.Display)))
	}
	if class := line.cell(where.class); class != "" {
		r.classes = append(r.classes, class)
	}
}

// fitsAPupil reports a row with a whole name in its columns, though it starts as a remark would: "#N/A;Rossi;Ada", "Pagina;Ada".
func (c columns) fitsAPupil(line row) bool {
	pupil := c.pupilIn(line)
	if pupil.Surname != "" {
		return !isDetail(pupil.Name) && !strings.Contains(pupil.Display, ":")
	}
	return !isDetail(pupil.Display) && !isRemark(pupil.Display)
}

func (c columns) pupilIn(line row) Pupil {
	surname, name := nameIn(line.cell(c.surname)), nameIn(line.cell(c.name))
	if whole := nameIn(line.cell(c.whole)); (surname == "" || name == "") && !isDetail(whole) {
		return Pupil{Display: whole}
	}
	return pupilNamed(surname, name)
}

// typedUnder reads a line that somebody added to a table, without its columns.
func (r *reader) typedUnder(line row, where columns) Pupil {
	pupil := r.unheaded(line)
	if pupil.Display != "" && where.pupilIn(line).Display == "" {
		r.warnings.Add(line.line, problem.TakenAsPupil.With(problem.Excerpt(pupil.Display)))
	}
	return pupil
}

// unheaded takes the first cell of words, and the next if it is words too. Which is the surname is not known.
func (r *reader) unheaded(line row) Pupil {
	var parts []string
	for _, cell := range line.filled() {
		if name := nameIn(cell); !isDetail(cell) && name != "" {
			parts = append(parts, name)
		} else if len(parts) > 0 {
			break
		}
	}
	if all := strings.Join(parts, " "); len(parts) < 2 || utf8.RuneCountInString(all) > LongestName {
		return Pupil{Display: all}
	}
	name := joined(parts[0], parts[1])
	if len(parts) > 2 && !r.guessed {
		r.guessed = true
		r.warnings.Add(line.line, problem.GuessedPupil.With(name, strings.Join(parts[2:], " ")))
	}
	return Pupil{Display: name}
}

func (r *reader) add(line row, pupil Pupil) {
	switch {
	case isDetail(cmp.Or(pupil.Surname, pupil.Display)) && isDetail(pupil.Name):
		r.warnings.Add(line.line, problem.NoPupil.With(problem.Excerpt(line.text())))
	case utf8.RuneCountInString(pupil.Display) > LongestName:
		r.faults.Add(line.line, problem.LongName.With(LongestName))
	default:
		if strings.ContainsAny(pupil.Display, "?\ufffd") {
			r.warnings.Add(line.line, problem.LostLetters.With(pupil.Display))
		}
		r.Pupils = append(r.Pupils, pupil)
	}
}
