package workbench

import (
	"slices"
	"sync"
)

const cacheSize = 16

// An lruCache keeps the results that were used last. The zero value is empty.
type lruCache[T any] struct {
	mu   sync.Mutex
	kept []keptResult[T] // the latest first
}

type keptResult[T any] struct {
	key    string
	result T
}

// get returns the result that is kept under a key, or else works it out. Requests
// never wait for each other, since either may be cancelled.
func (c *lruCache[T]) get(key string, work func() (T, error)) (result T, err error) {
	hasKey := func(k keptResult[T]) bool { return k.key == key }
	c.mu.Lock()
	i := slices.IndexFunc(c.kept, hasKey)
	if i >= 0 {
		result = c.kept[i].result
	}
	c.mu.Unlock()
	if i < 0 {
		if result, err = work(); err != nil {
			return result, err
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	others := slices.DeleteFunc(c.kept, hasKey)
	c.kept = append([]keptResult[T]{{key, result}}, others[:min(len(others), cacheSize-1)]...)
	return result, nil
}
