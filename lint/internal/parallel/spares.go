package parallel

import "sync"

// Spares holds things that one worker has finished with, for the next. Unlike a sync.Pool it keeps them through a collection,
// and gives any worker the latest. The zero value is empty.
type Spares[T any] struct {
	mu    sync.Mutex
	items []*T
}

// Take returns one of them, or else a new zero T.
func (s *Spares[T]) Take() *T {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := len(s.items) - 1
	if last < 0 {
		return new(T)
	}
	item := s.items[last]
	s.items[last], s.items = nil, s.items[:last]
	return item
}

// Put adds one.
func (s *Spares[T]) Put(item *T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.items = append(s.items, item)
}
