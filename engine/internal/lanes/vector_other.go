//go:build !amd64

package lanes

func vectorKernels() []Kernel { return nil }

func passesOf(Kernel) passes[uint32] { return portable[uint32]{} }
