package cellar

import "slices"

// Arrangement is how someone likes a cellar's columns, in their order. Those that it does not name come last.
type Arrangement []Placed

// Placed is one column of an arrangement.
type Placed struct {
	// Key is a field's, or "own:" and a heading.
	Key    string `json:"key"`
	Hidden bool   `json:"hidden,omitempty"`
	// Added keeps a column on show while no wine uses it.
	Added bool `json:"added,omitempty"`
	// Width is 0 for whatever the cells need.
	Width float32 `json:"width,omitempty"`
	Field Field   `json:"-"`
}

// Of fits the arrangement to a cellar's columns. The name is always first, and neither it nor the count is ever hidden.
func (a Arrangement) Of(l Listing) Arrangement {
	fieldOf := map[string]Field{}
	for _, field := range append(AllFields(), l.Fields...) {
		fieldOf[l.keyOf(field)] = field
	}
	var fitted Arrangement
	place := func(p Placed) {
		field, exists := fieldOf[p.Key]
		if _, isOwn := field.IsOwn(); exists && (p.Added || isOwn || slices.Contains(l.Fields, field)) {
			p.Field, p.Hidden = field, p.Hidden && field != Name && field != Bottles
			fitted = append(fitted, p)
			delete(fieldOf, p.Key)
		}
	}
	for _, p := range a {
		place(p)
	}
	for _, field := range l.Fields {
		place(Placed{Key: l.keyOf(field)})
	}
	return fitted.Moved(fitted.Index(Name), 0)
}

func (l Listing) keyOf(field Field) string {
	if index, isOwn := field.IsOwn(); isOwn {
		return "own:" + l.Own[index]
	}
	return field.column().Key
}

// Index is a field's place in a fitted arrangement, or -1.
func (a Arrangement) Index(field Field) int {
	return slices.IndexFunc(a, func(p Placed) bool { return p.Field == field })
}

// Shown lists the fields of a fitted arrangement that are not hidden.
func (a Arrangement) Shown() (fields []Field) {
	for _, p := range a {
		if !p.Hidden {
			fields = append(fields, p.Field)
		}
	}
	return fields
}

// Moved is the arrangement with a column in another place.
func (a Arrangement) Moved(from, to int) Arrangement {
	moved := a[from]
	return slices.Insert(slices.Delete(slices.Clone(a), from, from+1), to, moved)
}

// With is the arrangement with one column changed. A standard one that it lacks is added.
func (a Arrangement) With(field Field, change func(*Placed)) Arrangement {
	a = slices.Clone(a)
	if a.Index(field) < 0 {
		a = append(a, Placed{Key: field.column().Key, Field: field, Added: true})
	}
	change(&a[a.Index(field)])
	return a
}

// IsUsual reports whether a fitted arrangement is the one that a cellar has anyway.
func (a Arrangement) IsUsual(l Listing) bool { return slices.Equal(a, Arrangement{}.Of(l)) }
