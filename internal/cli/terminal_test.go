package cli

import "testing"

func TestControlCharactersNeverReachTheTerminal(t *testing.T) {
	if got, want := harmless("Ros\u00e9\x1b[2J\a\u009b\u202e\xff\n"), `Rosé\u001b[2J\u0007\u009b\u202e`+"\ufffd\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
