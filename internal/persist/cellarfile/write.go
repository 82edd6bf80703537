package cellarfile

import (
	"context"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// Encoded is a cellar ready to be written.
type Encoded struct {
	Data []byte
	// Layout is the one used, and Notices says how it had to change.
	Layout  forms.Layout
	Notices problem.List
}

// Recogniser reports whether some data would be taken for a cellar, and not for another exercise's file.
type Recogniser func(data []byte) bool

// Encode writes the cellar in its layout, or in the nearest one that can hold
// it. Each attempt is read back, and only an identical reading is accepted.
func (d Document) Encode(ctx context.Context, recognised Recogniser) (Encoded, error) {
	own, notices := d.Layout, problem.List{}
	if own.Form == forms.Table && own.HasHeader && !own.Final {
		own = own.WithFields(d.Cellar.Fields())
	}
	if len(own.Columns) > len(d.Layout.Columns) {
		notices.Add(0, problem.ColumnsAdded)
	}
	for attempt, layout := range []forms.Layout{own, d.titled(), d.standard()} {
		wines := d.Cellar
		if layout.DecimalComma && layout.Separator == ";" {
			wines = d.withDecimalCommas()
		}
		content := layout.Render(wines)
		data, fits := layout.Style.Encode(content)
		if !fits {
			layout.Style = text.Style{Encoding: text.UTF8, BOM: true, Newline: layout.Style.Newline}
			data, _ = layout.Style.Encode(content)
			notices.Add(0, problem.EncodingChanged)
		}
		if attempt > 0 {
			notices = problem.List{}
			notices.Add(0, problem.LayoutChanged)
		}
		if layout.Final {
			return Encoded{data, layout, notices}, nil
		}
		back, _, err := Parse(ctx, data, layout.Choices)
		if err == nil && back.Source == sheet.Own && identical(back.Cellar, wines) && recognised(data) {
			return Encoded{data, layout, notices}, nil
		}
		if err := ctx.Err(); err != nil {
			return Encoded{}, err
		}
	}
	return Encoded{}, problem.CannotStore
}

func identical(a, b cellar.Cellar) bool {
	if a.Len() != b.Len() {
		return false
	}
	for i, wine := range a.All() {
		if other := b.At(i); !wine.Equal(&other) {
			return false
		}
	}
	return true
}
