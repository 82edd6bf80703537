package vector

import (
	"testing"

	"github.com/go-text/typesetting/font"
)

func TestEuropeanTextOpensNoOtherFont(t *testing.T) {
	typesetter.library = library{builtIn: map[*byte]*font.Face{}}
	text := Text{Text: "Niccolo\u0300 «Łódź» – Ольга × 9…\t\u00ad", Size: 12, Colour: Grey(0)}
	page := Page{Width: A4Short, Height: A4Long, Shapes: []Shape{text.Within(100)}}
	if _, _, err := (Document{Fonts: PrintFonts, Pages: []Page{page}}).PDF(t.Context()); err != nil || typesetter.system != nil || len(typesetter.builtIn) > 0 {
		t.Errorf("%v, with %+v", err, typesetter.library)
	}
}
