package document

import "tavoliere"

// greeting is the example that a tab begins with, for as long as the user has opened and changed nothing.
type greeting struct {
	example tavoliere.Example
	// aside is set while a blank document stands in for it.
	aside bool
}

// noteGreeting also knows the example when it comes back, unchanged, from a draft.
func (d *Document) noteGreeting(example tavoliere.Example) {
	if d.path == "" && d.source == "" && d.name == string(example) && !d.Unsaved() {
		d.greeting = greeting{example: example}
	}
}

// PutGreetingAside implements Host.
func (d *Document) PutGreetingAside(reset func()) {
	if shown := d.greeting; shown.example != "" && !shown.aside && d.path == "" {
		d.Restart(reset)
		d.greeting = greeting{example: shown.example, aside: true}
	}
}

// BringGreetingBack implements Host.
func (d *Document) BringGreetingBack() {
	if away := d.greeting; away.aside && d.path == "" {
		d.showExample(away.example)
		d.noteGreeting(away.example)
	}
}
