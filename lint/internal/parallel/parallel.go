// Package parallel spreads independent work over the cores.
package parallel

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// For calls do with each number below n, and returns when all calls have. If one panics, For does.
func For(n int, do func(i int)) {
	var next atomic.Int64
	var failure atomic.Pointer[string]
	work := func() {
		defer func() {
			if cause := recover(); cause != nil {
				failure.Store(new(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
			}
		}()
		for i := int(next.Add(1) - 1); i < n; i = int(next.Add(1) - 1) {
			do(i)
		}
	}
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), n) - 1 {
		workers.Go(work)
	}
	work()
	workers.Wait()
	if cause := failure.Load(); cause != nil {
		panic(*cause)
	}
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
