// Package parallel spreads independent work over the cores.
package parallel

import (
	"fmt"
	"runtime"
	"runtime/debug"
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
// another joins in whenever a core is free.
func ByWorker(n, most int, do func(worker, i int)) {
	var next, started atomic.Int64
	var failure atomic.Pointer[string]
	var helpers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	most = min(most, cores)
	var work func(worker int)
	work = func(worker int) {
		defer func() {
			if cause := recover(); cause != nil {
				failure.Store(new(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
			}
		}()
		for i := int(next.Add(1) - 1); i < n; i = int(next.Add(1) - 1) {
			// Only the latest worker starts another, so that no two have one number.
			if int(started.Load()) == worker && worker+1 < most && i+1 < n && takeCore(cores) {
				started.Add(1)
				helpers.Go(func() {
					defer helping.Add(-1)
					work(worker + 1)
				})
			}
			do(worker, i)
		}
	}
	work(0)
	if started.Load() > 0 { // the caller's core is free while it waits
		helping.Add(-1)
		helpers.Wait()
		helping.Add(1)
	}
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
