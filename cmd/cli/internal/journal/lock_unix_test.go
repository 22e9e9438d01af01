//go:build unix

package journal

import (
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAFileSystemWithoutLocksIsReported(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Cleanup(func() { flock = unix.Flock })
	for _, answer := range []error{nil, unix.ENOLCK, unix.ENOSYS, unix.EOPNOTSUPP} {
		flock = func(int, int) error { return answer }
		c := must(OpenCheckpoint("c", label(0, 0, 1)))
		c.Close()
		if left := must(os.ReadDir(".")); c.Unlocked != (answer != nil) || len(left) > 0 {
			t.Errorf("flock returns %v: Unlocked is %v, and %v is left", answer, c.Unlocked, left)
		}
	}
}
