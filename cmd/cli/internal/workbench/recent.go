package workbench

import (
	"slices"
	"sync"
)

const maxRecent = 16

// recent keeps the results that were used last. The zero value is empty.
type recent[T any] struct {
	mu   sync.Mutex
	kept []keptResult[T] // the latest first
}

type keptResult[T any] struct {
	key    string
	result T
}

// get gives the result that is kept under a key, or else works it out. Requests
// never wait for each other, since either may be cancelled.
func (r *recent[T]) get(key string, work func() (T, error)) (result T, err error) {
	hasKey := func(k keptResult[T]) bool { return k.key == key }
	r.mu.Lock()
	i := slices.IndexFunc(r.kept, hasKey)
	if i >= 0 {
		result = r.kept[i].result
	}
	r.mu.Unlock()
	if i < 0 {
		if result, err = work(); err != nil {
			return result, err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	others := slices.DeleteFunc(r.kept, hasKey)
	r.kept = append([]keptResult[T]{{key, result}}, others[:min(len(others), maxRecent-1)]...)
	return result, nil
}
