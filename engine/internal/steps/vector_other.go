//go:build !amd64

package steps

func vectorPasses() *passes { return &narrowPasses }
