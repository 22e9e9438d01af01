package branch

import (
	"bytes"
	"hash/maphash"
)

// A keySet numbers keys in the order that they are added. Unlike a map of strings
// it holds no pointers, so the collector does not scan it, and keys that were added
// together are together in the cache.
type keySet struct {
	bytes []byte
	ends  []uint32 // by number
	// slots is a hash table with linear probing. A full slot has 32 bits of a key's
	// hash, then its number plus 1.
	slots []uint64
	seed  maphash.Seed
}

func newKeySet() keySet { return keySet{slots: make([]uint64, 64), seed: maphash.MakeSeed()} }

func (s *keySet) len() int { return len(s.ends) }

// key returns the key with a number. The caller must not change it.
func (s *keySet) key(n int32) []byte {
	if n == 0 {
		return s.bytes[:s.ends[0]]
	}
	return s.bytes[s.ends[n-1]:s.ends[n]]
}

// add numbers a key, which find will not find.
func (s *keySet) add(key []byte) int32 {
	s.bytes = append(withRoom(s.bytes, len(key)), key...)
	s.ends = append(withRoom(s.ends, 1), uint32(len(s.bytes)))
	return int32(len(s.ends) - 1)
}

// find returns the number of a key, and adds it if it is new.
func (s *keySet) find(key []byte) (n int32, added bool) {
	hash, mask := maphash.Bytes(s.seed, key)>>32, uint64(len(s.slots)-1)
	i := hash & mask
	for ; s.slots[i] != 0; i = (i + 1) & mask {
		if n = int32(s.slots[i]) - 1; s.slots[i]>>32 == hash && bytes.Equal(s.key(n), key) {
			return n, false
		}
	}
	n = s.add(key)
	if s.slots[i] = hash<<32 | uint64(n+1); 2*s.len() > len(s.slots) {
		s.rehash()
	}
	return n, true
}

func (s *keySet) rehash() {
	old := s.slots
	s.slots = make([]uint64, 2*len(old))
	mask := uint64(len(s.slots) - 1)
	for _, slot := range old {
		if slot == 0 {
			continue
		}
		i := slot >> 32 & mask
		for s.slots[i] != 0 {
			i = (i + 1) & mask
		}
		s.slots[i] = slot
	}
}

// withRoom returns a list with room for n more. It doubles, where append would grow
// a long list by a quarter, and so copy it five times over.
func withRoom[T any](list []T, n int) []T {
	if len(list)+n <= cap(list) {
		return list
	}
	return append(make([]T, 0, 2*(len(list)+n)), list...)
}
