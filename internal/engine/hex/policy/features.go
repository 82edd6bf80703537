package policy

import (
	"math"
	"sync"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

// Feature is one thing that can be true of a move. Features are seen as if the
// mover joined top to bottom, and a half turn of the board leaves them the same.
type Feature uint16

const (
	reach       = 4
	offsetCodes = (2*reach+1)*(2*reach+1) + 1
	flowLevels  = 12
	// A zone is a distance from the sides: 0, 1 or 2 from either, or further, in each direction.
	bands     = 7
	zoneCodes = bands * bands
	// A phase is a number of free cells, in eights.
	phases = hex.MaxSize*hex.MaxSize/8 + 1
)

// Where each family of features starts.
const (
	ringFeatures        Feature = 0
	replyFeatures               = ringFeatures + ringCodes
	sectorFeatures              = replyFeatures + 3*ringCodes
	placeFeatures               = sectorFeatures + 3*ringCodes
	lastFeatures                = placeFeatures + 2*(reach+1)*(reach+1)
	previousFeatures            = lastFeatures + offsetCodes
	myFlowFeatures              = previousFeatures + offsetCodes
	theirFlowFeatures           = myFlowFeatures + flowLevels
	bothFlowsFeatures           = theirFlowFeatures + flowLevels
	sidesFeatures               = bothFlowsFeatures + flowLevels*flowLevels/4
	provocationFeatures         = sidesFeatures + 9
	zoneFeatures                = provocationFeatures + 3*ringCodes
	elsewhereFeatures           = zoneFeatures + 3*zoneCodes
	// FeatureCount is the number of features.
	FeatureCount = elsewhereFeatures + phases
)

// facing maps a direction as the mover sees it to the board's. Mirroring the
// board across its long diagonal turns x's game into o's.
var facing = [3][6]int{hex.O: {0, 1, 2, 3, 4, 5}, hex.X: {1, 0, 5, 4, 3, 2}}

// seenBy is 1 for the mover's stone and 2 for the opponent's.
var seenBy = [3][3]Feature{hex.X: {0, 1, 2}, hex.O: {0, 2, 1}}

// ringFrom codes a ring as the mover sees it, starting from one of their directions.
func ringFrom(ring int, mover hex.Player, start int) Feature {
	var code Feature
	for i := range 6 {
		code = 3*code + seenBy[mover][ring/int(digit[facing[mover][(start+i)%6]])%3]
	}
	return code
}

// tables has the features that playouts look up, for each mover. Steps go from
// the last move to a reply, as indices of around.
type tables struct {
	// alone is a move's ring, and reply that ring with the step to it.
	alone [3][ringCodes]Feature
	reply [3][6][ringCodes]Feature
	// provocation is the last move's ring with a step, and zone its zone with one.
	provocation [3][ringCodes][6]Feature
	zone        [3][zoneCodes][6]Feature
	// zoneOf is each point's zone, on a board of each size.
	zoneOf [hex.MaxSize + 1][Points]uint8
}

var sharedTables = sync.OnceValue(func() *tables {
	t := &tables{}
	for _, mover := range []hex.Player{hex.X, hex.O} {
		for ring := range ringCodes {
			t.alone[mover][ring] = ringFeatures + min(ringFrom(ring, mover, 0), ringFrom(ring, mover, 3))
			for seen, direction := range facing[mover] {
				code := Feature(seen%3)*ringCodes + ringFrom(ring, mover, seen)
				t.reply[mover][(direction+3)%6][ring], t.provocation[mover][ring][direction] = replyFeatures+code, provocationFeatures+code
			}
		}
		for zone := range zoneCodes {
			for seen, direction := range facing[mover] {
				t.zone[mover][zone][direction] = zoneFeature(zone, mover, seen)
			}
		}
	}
	for size := range t.zoneOf {
		for cell := range grid.All(size) {
			t.zoneOf[size][PointOf(cell)] = uint8(band(cell.Row, size)*bands + band(cell.Col, size))
		}
	}
	return t
})

func band(line, size int) int {
	if fromEnd := size - 1 - line; fromEnd < line {
		return bands - 1 - min(fromEnd, bands/2)
	}
	return min(line, bands/2)
}

func zoneFeature(zone int, mover hex.Player, seen int) Feature {
	if mover == hex.X {
		zone = zone%bands*bands + zone/bands
	}
	if seen >= 3 {
		zone = zoneCodes - 1 - zone
	}
	return zoneFeatures + Feature(seen%3*zoneCodes+zone)
}

// replyFeatures is all that a playout knows of a move one step from the last.
func (t *tables) replyFeatures(b *Board, step int) [3]Feature {
	return [...]Feature{
		t.reply[b.Mover][step][b.rings[b.Last.plus(around[step])]],
		t.provocation[b.Mover][b.rings[b.Last]][step],
		t.zone[b.Mover][t.zoneOf[b.size][b.Last]][step],
	}
}

// PatternFeatures appends all that can be seen within two steps of a move, and where it lies.
func (m *Model) PatternFeatures(features []Feature, b *Board, p Point) []Feature {
	features = append(features, m.tables.alone[b.Mover][b.rings[p]])
	for step, offset := range around {
		if b.Last != NoPoint && b.Last.plus(offset) == p {
			reply := m.tables.replyFeatures(b, step)
			features = append(features, reply[:]...)
		}
	}
	var near, bridged, beyond [6]Feature
	seen, directions := &seenBy[b.Mover], &facing[b.Mover]
	for i, direction := range directions {
		step := around[direction]
		near[i], beyond[i] = seen[b.At(p.plus(step))], seen[b.At(p.plus(2*step))]
		bridged[i] = seen[b.At(p.plus(step+around[directions[(i+1)%6]]))]
	}
	for i := range 6 {
		before, after := (i+5)%6, (i+1)%6
		sector := near[before] + 3*near[i] + 9*near[after] + 27*bridged[before] + 81*bridged[i] + 243*beyond[i]
		features = append(features, sectorFeatures+Feature(i%3)*ringCodes+sector)
	}
	cell := b.oriented(p)
	return append(features, placeFeatures+b.placeCode(cell),
		lastFeatures+b.offsetCode(cell, b.Last), previousFeatures+b.offsetCode(cell, b.Previous))
}

func (b *Board) oriented(p Point) grid.Cell {
	if b.Mover == hex.X {
		return p.Cell().Mirror()
	}
	return p.Cell()
}

// placeCode is the distance from each player's nearer side, and whether the nearer corner is acute.
func (b *Board) placeCode(cell grid.Cell) Feature {
	last := b.size - 1
	code := 2 * ((reach+1)*min(cell.Row, last-cell.Row, reach) + min(cell.Col, last-cell.Col, reach))
	if (2*cell.Row-last)*(2*cell.Col-last) > 0 {
		code++
	}
	return Feature(code)
}

// offsetCode is where an earlier move lies, turned so that the nearer side is the top.
func (b *Board) offsetCode(cell grid.Cell, earlier Point) Feature {
	from := b.oriented(earlier)
	cols, rows := cell.Col-from.Col, cell.Row-from.Row
	if earlier == NoPoint || max(cols, -cols, rows, -rows) > reach {
		return offsetCodes - 1
	}
	if last := b.size - 1; 2*from.Row > last || 2*from.Row == last && 2*from.Col > last {
		cols, rows = -cols, -rows
	}
	return Feature((rows+reach)*(2*reach+1) + cols + reach)
}

// flowLevel grades a current against the strongest, in steps of a factor √2.
func flowLevel(current, strongest float32) Feature {
	if current*64 <= strongest {
		return flowLevels - 1
	}
	return min(Feature(2*math.Log2(float64(strongest/current))), flowLevels-1)
}
