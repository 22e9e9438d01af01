package journal

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// lock holds a lock file until unlock, or until the process ends in any way.
func lock(path string) (unlock func(), err error) {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	const unshared = 0
	handle, err := windows.CreateFile(name, windows.GENERIC_WRITE, unshared, nil, windows.OPEN_ALWAYS, windows.FILE_ATTRIBUTE_NORMAL, 0)
	if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
		return nil, errLocked
	}
	if err != nil {
		return nil, err
	}
	return func() {
		_ = windows.CloseHandle(handle)
		if info, err := os.Stat(path); err == nil && info.Size() == 0 { // otherwise it is a user's own file
			_ = os.Remove(path) // fails, rightly, if another process now holds it
		}
	}, nil
}
