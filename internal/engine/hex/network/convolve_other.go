//go:build !amd64

package network

func vectorised() []convolution { return nil }
