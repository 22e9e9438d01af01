package steps

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/sim"
)

// A network that sorts every list of zeros and ones sorts every list.
func TestSmallNetworksSortAllZerosAndOnes(t *testing.T) {
	for n := range 15 {
		network := sortingNetwork(n)
		for ones := range uint(1) << n {
			set := ones
			for _, pair := range network {
				if swap := ^set >> pair[0] & (set >> pair[1]) & 1; swap != 0 {
					set ^= 1<<pair[0] | 1<<pair[1]
				}
			}
			if set != 1<<bits.OnesCount(ones)-1 {
				t.Fatalf("%d keys: %b is sorted to %b", n, ones, set)
			}
		}
	}
}

func TestKernelsSortKeysAsTheLibraryDoes(t *testing.T) {
	var random stream.Stream
	random.Seed(1, 0)
	kernels := []*passes{&narrowPasses}
	if slices.ContainsFunc(lanes.Kernels(), lanes.Kernel.Vector) {
		kernels = append(kernels, assembly)
	}
	for _, n := range []int{1, 2, 17, 30, 129, 2 * sim.MaxPerSide} {
		for _, kernel := range kernels {
			keys, want := make([]orderKeys, n), make([][]int64, orderLanes)
			for i := range keys {
				for lane := range want {
					keys[i][lane] = int64(random.Uint64())
					want[lane] = append(want[lane], keys[i][lane])
				}
			}
			kernel.sort(&keys[0], orderLanes, sortingNetwork(n))
			for lane := range want {
				slices.Sort(want[lane])
				for i := range keys {
					if keys[i][lane] != want[lane][n-1-i] {
						t.Fatalf("%d keys: place %d of lane %d is wrong", n, i, lane)
					}
				}
			}
		}
	}
}
