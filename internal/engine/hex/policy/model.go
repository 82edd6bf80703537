package policy

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"math"
	"sync"
	"tavoliere/internal/engine/hex"
)

// Tier is how much a set of weights gets to see.
type Tier uint8

// The tiers, from the quickest.
const (
	PlayoutTier Tier = iota
	PatternTier
	DeepTier
	TierCount
)

// Weights holds the logarithm of each feature's strength, in each tier.
type Weights [TierCount][FeatureCount]float32

const (
	weightsHeader = "HEXW\x01"
	weightUnit    = 1024
)

// Bytes is the weights as their files hold them.
func (w *Weights) Bytes() []byte {
	data := []byte(weightsHeader)
	for tier := range w {
		for _, weight := range w[tier] {
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(weight)*weightUnit))))
		}
	}
	return data
}

// ParseWeights reads what Bytes wrote.
func ParseWeights(data []byte) (*Weights, error) {
	w := &Weights{}
	if len(data) != len(weightsHeader)+2*int(TierCount)*int(FeatureCount) || string(data[:len(weightsHeader)]) != weightsHeader {
		return nil, errors.New("not a weights file for these features")
	}
	data = data[len(weightsHeader):]
	for tier := range w {
		for feature := range w[tier] {
			w[tier][feature], data = float32(int16(binary.LittleEndian.Uint16(data)))/weightUnit, data[2:]
		}
	}
	return w, nil
}

// LargeFrom is the size from which a board has weights of its own.
const LargeFrom = 10

var (
	//go:embed weights.bin
	smallWeights []byte
	//go:embed large.bin
	largeWeights []byte

	smallModel = sync.OnceValue(func() *Model { return NewModel(TrainedWeights(hex.MinSize)) })
	largeModel = sync.OnceValue(func() *Model { return NewModel(TrainedWeights(LargeFrom)) })
)

// TrainedWeights returns a copy of what tools/hextrain learnt for a size of board.
func TrainedWeights(size int) *Weights {
	data := smallWeights
	if size >= LargeFrom {
		data = largeWeights
	}
	weights, err := ParseWeights(data)
	if err != nil {
		panic(err)
	}
	return weights
}

// Trained is the model of those weights.
func Trained(size int) *Model {
	if size >= LargeFrom {
		return largeModel()
	}
	return smallModel()
}

// Model scores moves. It never changes, so goroutines can share it.
type Model struct {
	tables    *tables
	strengths Weights
	playoutTables
}

// NewModel prepares weights for use.
func NewModel(weights *Weights) *Model {
	m := &Model{tables: sharedTables()}
	for tier := range weights {
		for feature, weight := range weights[tier] {
			m.strengths[tier][feature] = float32(math.Exp(float64(weight)))
		}
	}
	m.preparePlayouts()
	return m
}

// mostFeatures is more than any move has.
const mostFeatures = 17

func (m *Model) strength(tier Tier, features []Feature) float32 {
	product := float32(1)
	for _, feature := range features {
		product *= m.strengths[tier][feature]
	}
	return product
}

// Strength is how much likelier than others a move is, by its patterns.
func (m *Model) Strength(b *Board, p Point) float32 {
	var buffer [mostFeatures]Feature
	return m.strength(PatternTier, m.PatternFeatures(buffer[:0], b, p))
}

// DeepStrength is Strength for a move in a position that has been studied.
func (m *Model) DeepStrength(b *Board, c Candidate) float32 {
	var buffer [mostFeatures]Feature
	return m.strength(DeepTier, m.DeepFeatures(buffer[:0], b, c))
}
