//go:build !unix && !windows

package journal

// lock reports that this system has no file locks.
func lock(string) (unlock func(), err error) { return func() {}, errNoLocks }
