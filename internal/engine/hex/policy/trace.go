package policy

import "math"

// Slope is how a weight bears on the logarithm of the chance of one random choice.
type Slope struct {
	Feature Feature
	Value   float32
}

// Trace is the slopes of all the choices in a playout: raising the weights along
// them makes that playout likelier.
type Trace []Slope

// noteReply records the choice of a step from the last move, or of none.
func (t *Trace) noteReply(m *Model, b *Board, upTo *[6]float32, chosen int) {
	elsewhere := m.elsewhere[b.count]
	total, below := upTo[len(upTo)-1]+elsewhere, float32(0)
	for step, sum := range upTo {
		if sum > below {
			for _, feature := range m.tables.replyFeatures(b, step) {
				t.note(feature, step == chosen, (sum-below)/total)
			}
		}
		below = sum
	}
	t.note(elsewhereFeature(b.count), chosen == len(upTo), elsewhere/total)
}

func (t *Trace) noteDraw(m *Model, b *Board, p Point, accepted bool) {
	t.note(m.tables.alone[b.Mover][b.rings[p]], accepted, float32(m.accept[b.Mover][b.rings[p]])/math.MaxUint16)
}

func (t *Trace) note(feature Feature, happened bool, chance float32) {
	if happened {
		chance--
	}
	*t = append(*t, Slope{feature, -chance})
}
