// Package parallel spreads independent work over the cores.
package parallel

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// helping counts the cores that are taken, besides that of the first caller. Work within work gets only those that are left.
var helping atomic.Int64

func takeCore(cores int) bool {
	taken := helping.Load()
	return taken < int64(cores-1) && helping.CompareAndSwap(taken, taken+1)
}

// For calls do with each number below n, and returns when all calls have. If one panics, For does.
func For(n int, do func(i int)) { ByWorker(n, n, func(_, i int) { do(i) }) }

// ByWorker is For with at most so many workers, and gives each call the number of its worker. The caller is worker 0, and
// another joins in whenever a core is free. Neighbours mostly go to the same worker.
func ByWorker(n, most int, do func(worker, i int)) {
	var failure firstPanic
	var helpers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	left := &shares{of: []share{{0, n}}}
	var work func(worker int)
	work = func(worker int) {
		defer failure.catch()
		for i, more := left.next(worker); more; i, more = left.next(worker) {
			if other, joins := left.join(min(most, cores), cores); joins {
				helpers.Go(func() {
					defer helping.Add(-1)
					work(other)
				})
			}
			do(worker, i)
		}
	}
	work(0)
	if left.shared() { // the caller's core is free while it waits
		helping.Add(-1)
		helpers.Wait()
		helping.Add(1)
	}
	failure.repeat()
}

// shares holds the numbers that are left to each worker.
type shares struct {
	mu sync.Mutex
	of []share
}

type share struct{ from, to int }

func (s share) size() int { return s.to - s.from }

// next returns a worker's next number. One that has none left takes over the far half of the largest share.
func (s *shares) next(worker int) (i int, more bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	own := &s.of[worker]
	if own.size() == 0 {
		largest := own
		for other := range s.of {
			if s.of[other].size() > largest.size() {
				largest = &s.of[other]
			}
		}
		middle := largest.from + largest.size()/2
		*own, largest.to = share{middle, largest.to}, middle
	}
	if own.size() == 0 {
		return 0, false
	}
	own.from++
	return own.from - 1, true
}

func (s *shares) shared() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.of) > 1
}

// join adds a worker, if there is work and a core for it.
func (s *shares) join(most, cores int) (worker int, joins bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.of) >= most || !slices.ContainsFunc(s.of, func(left share) bool { return left.size() > 0 }) || !takeCore(cores) {
		return 0, false
	}
	s.of = append(s.of, share{})
	return len(s.of) - 1, true
}

// Filter returns, in order, the items that pass a test.
func Filter[T any](items []T, test func(T) bool) (kept []T) {
	passed := make([]bool, len(items))
	For(len(items), func(i int) { passed[i] = test(items[i]) })
	for i, item := range items {
		if passed[i] {
			kept = append(kept, item)
		}
	}
	return kept
}
