package hex

// Shape is a kind of mark that a record may put on a cell.
type Shape uint8

// The shapes. A Label is some text.
const (
	NoMark Shape = iota
	Circle
	Triangle
	Square
	Cross
	Label
)

// Mark points a cell out, in one node of a record.
type Mark struct {
	Shape Shape
	Text  string
}
