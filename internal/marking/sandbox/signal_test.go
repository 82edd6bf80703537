package sandbox

import "testing"

func TestSignalsAreFoundHoweverTheOutputIsCut(t *testing.T) {
	stream := "per\xc3\xb2\x00 \x8a" + signalPrefix + "C\x00a\x00\x1e" + signalPrefix + "K\x00later"
	for size := 1; size <= len(stream); size++ {
		p := Process{hasKeyboard: true, command: Command{Announces: true}}
		state, known := Exited, false
		for at := 0; at < len(stream) && !known; at += size {
			p.unread = append(p.unread, stream[at:min(at+size, len(stream))]...)
			state, known = p.digest()
		}
		if got := decode(p.news); got != "però\x00 èa\x00\x1e" || state != WaitingForKey || p.end != Crashed {
			t.Errorf("in pieces of %d: %q, %v, %v", size, got, state, p.end)
		}
	}
}
