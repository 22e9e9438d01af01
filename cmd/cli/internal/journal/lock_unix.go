//go:build unix

package journal

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// flock is a variable so that tests can stand in for a file system without locks.
var flock = unix.Flock

// lock holds a lock file until unlock, or until the process ends in any way.
func lock(path string) (unlock func(), err error) {
	for {
		f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
		if err != nil {
			return nil, err
		}
		locking := flock(int(f.Fd()), unix.LOCK_EX|unix.LOCK_NB)
		if errors.Is(locking, unix.EINTR) {
			_ = f.Close()
			continue
		}
		if errors.Is(locking, unix.EWOULDBLOCK) {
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
			if locking != nil { // as on some clusters' file systems
				err = errNoLocks
			}
			return func() {
				if held.Size() == 0 { // otherwise it is a user's own file
					_ = os.Remove(path)
				}
				_ = f.Close()
			}, err
		}
		_ = f.Close()
	}
}
