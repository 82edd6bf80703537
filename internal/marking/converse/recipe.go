package converse

// Recipe is the lines to type at a program, as a teacher wrote them out in version 1 of the marks.
type Recipe struct {
	File string `json:"file"`
	// Sample is such a file, which shows its layout.
	Sample string `json:"sample"`
	// Start and Finish are typed once. Move is typed for each shot, delivery or
	// slip, with its values in place of names in braces, such as {name}.
	Start  []string `json:"start"`
	Move   []string `json:"move"`
	Finish []string `json:"finish"`
}
