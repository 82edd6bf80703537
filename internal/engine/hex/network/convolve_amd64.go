package network

import "golang.org/x/sys/cpu"

// vectorised lists the convolutions that this processor has besides the plain one, the quickest last.
func vectorised() (all []convolution) {
	if cpu.X86.HasAVX2 {
		all = append(all, convolveAVX2)
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasAVX512VNNI {
		all = append(all, convolveAVX512)
	}
	return all
}

//go:noescape
func convolveAVX2(l *layer, in, added, out *plane, first, stride, batches int)

//go:noescape
func convolveAVX512(l *layer, in, added, out *plane, first, stride, batches int)
