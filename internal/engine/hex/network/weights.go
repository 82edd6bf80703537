// Package network is a small convolutional network that looks at a Hex position
// and says who is winning and which moves look good. It learnt from its own games.
//
// Its layers work in whole numbers, so that the vector code and the plain Go code
// give the very same answers.
package network

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"errors"
	"sync"
)

const (
	channels = 32
	// A layer sees a cell and its six neighbours, in reading order.
	taps = 7
	// An activation of 1 is stored as unit, and a weight of 1 as 1<<weightBits.
	unit       = 256
	weightBits = 12
	// summaries is the mean and the greatest of each channel, from which the winner is judged.
	summaries = 2 * channels
)

// features is what a layer has to say about one cell.
type features [channels]int16

// layer has its weights in the order in which AVX2 wants them: for each half of
// the outputs, each tap and each pair of inputs, the two weights of each output.
type layer struct {
	Weights [2][taps][channels / 2][channels / 2][2]int16
	Bias    [channels]int32
}

// heads turn the last layer into a score for each move, and one for the position.
type heads struct {
	Move       [channels]int32
	Hidden     [channels][summaries]float32
	HiddenBias [channels]float32
	Chance     [channels]float32
	ChanceBias float32
}

// Weights is a first layer, then residual blocks of two, then the heads. It never
// changes, so goroutines can share it.
type Weights struct {
	layers []layer
	heads  heads
}

const header = "HEXN\x01"

// Parse reads what tools/hextrain/train.py writes: the header, then the heads and the layers, little-endian.
func Parse(data []byte) (*Weights, error) {
	data, found := bytes.CutPrefix(data, []byte(header))
	w := &Weights{}
	rest, each := len(data)-binary.Size(w.heads), binary.Size(layer{})
	if !found || rest%(2*each) != each {
		return nil, errors.New("not the weights of this network")
	}
	w.layers = make([]layer, rest/each)
	file := bytes.NewReader(data)
	return w, errors.Join(binary.Read(file, binary.LittleEndian, &w.heads), binary.Read(file, binary.LittleEndian, w.layers))
}

//go:embed network.bin
var trained []byte

// Trained is the weights that the program comes with.
var Trained = sync.OnceValue(func() *Weights {
	weights, err := Parse(trained)
	if err != nil {
		panic(err)
	}
	return weights
})
