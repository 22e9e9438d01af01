//go:build unix

package journal

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// lock holds a lock file until unlock, or until the process ends in any way.
func lock(path string) (unlock func(), err error) {
	for {
		f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
		if err != nil {
			return nil, err
		}
		// Some clusters' file systems have no locks. There the checksums still keep
		// a second writer from spoiling a result, so only a lock that is held stops us.
		if errors.Is(unix.Flock(int(f.Fd()), unix.LOCK_EX|unix.LOCK_NB), unix.EWOULDBLOCK) {
			_ = f.Close()
			return nil, errLocked
		}
		held, err := f.Stat()
		if err != nil {
			_ = f.Close()
			return nil, err
		}
		// The last holder may have removed the file since we opened it.
		if named, err := os.Stat(path); err == nil && os.SameFile(held, named) {
			return func() {
				if held.Size() == 0 { // or it is someone's file, and no lock of ours
					_ = os.Remove(path)
				}
				_ = f.Close()
			}, nil
		}
		_ = f.Close()
	}
}
