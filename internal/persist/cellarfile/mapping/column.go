package mapping

import (
	"cmp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
)

// Role is what becomes of a column.
type Role uint8

// A Kept column is carried along unread; a Read one gives its Field.
const (
	Kept Role = iota
	Read
	Skipped
)

// Use is a role, with the field that goes with Read.
type Use struct {
	Role  Role
	Field cellar.Field
}

// ReadAs is the use of a column that gives a field.
func ReadAs(field cellar.Field) Use { return Use{Read, field} }

// AllUses lists what a column can be.
func AllUses() []Use {
	uses := []Use{{Role: Kept}, {Role: Skipped}}
	for _, field := range cellar.AllFields() {
		uses = append(uses, ReadAs(field))
	}
	return uses
}

// String is the use's name on the command line and in stored files.
func (u Use) String() string {
	switch u.Role {
	case Kept:
		return "other"
	case Skipped:
		return "skip"
	}
	return u.Field.Column().Key
}

// MarshalText writes the use's name.
func (u Use) MarshalText() ([]byte, error) { return []byte(u.String()), nil }

// UnmarshalText reads a use's name.
func (u *Use) UnmarshalText(name []byte) error {
	for _, use := range AllUses() {
		if strings.EqualFold(use.String(), string(name)) {
			*u = use
			return nil
		}
	}
	return problem.Corrupt
}

// Basis is why a column has its use.
type Basis uint8

// A Named column is what its heading says, or is kept for want of a meaning.
const (
	Named Basis = iota
	Guessed
	Chosen
)

// Typing is what the source says of a column's cells, beyond their text.
type Typing uint8

// Untyped cells come from a file that people write. Typed ones come from a
// program, and those that look like numbers or dates are; AllText ones never are.
const (
	Untyped Typing = iota
	Typed
	AllText
)

// Column is one column of a table.
type Column struct {
	Header string
	Use
	Basis  Basis
	Typing Typing
}

// IndexOf finds the column that gives a field, or is -1.
func IndexOf(columns []Column, field cellar.Field) int {
	return slices.IndexFunc(columns, func(c Column) bool { return c.Use == ReadAs(field) })
}

// HasDetails tells a real table from the exercise's two columns. Under a header,
// a column with no heading is only a stray separator.
func HasDetails(columns []Column, headed bool) bool {
	count := 0
	for _, column := range columns {
		if !headed || strings.TrimSpace(column.Header) != "" {
			count++
		}
	}
	return count > 2
}

// NamesOf gives each column the name that people know it by: its heading, or
// else, if that is blank or taken, its letter in a spreadsheet.
func NamesOf(columns []Column) []string {
	names, taken := make([]string, len(columns)), map[string]bool{}
	for i, column := range columns {
		names[i] = strings.TrimSpace(column.Header)
		if names[i] == "" || taken[NameKey(names[i])] {
			names[i], _ = excelize.ColumnNumberToName(i + 1) // past a spreadsheet's last column there is no name
		}
		taken[NameKey(names[i])] = true
	}
	return names
}

// NameKey ignores case, accents and punctuation, unless there is nothing else.
func NameKey(name string) string {
	return cmp.Or(strings.Join(sheet.Words(name), ""), strings.TrimSpace(name))
}
