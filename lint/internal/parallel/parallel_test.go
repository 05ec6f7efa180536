package parallel

import (
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

func TestFilterKeepsTheOrder(t *testing.T) {
	even := func(n int) bool { return n%2 == 0 }
	if got := Filter([]int{8, 1, 2, 3, 6, 4}, even); !slices.Equal(got, []int{8, 2, 6, 4}) || Filter(nil, even) != nil {
		t.Errorf("got %v", got)
	}
}

func TestAPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause, _ := recover().(string); !strings.HasPrefix(cause, "bug") {
			t.Errorf("the panic is %q", cause)
		}
	}()
	For(100, func(int) { panic("bug") })
}

func TestNoTwoWorkersHaveOneNumber(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	const workers, items = 4, 500
	var busy [workers]atomic.Bool
	var done atomic.Int64
	ByWorker(items, workers, func(worker, _ int) {
		if busy[worker].Swap(true) {
			t.Errorf("worker %d has two items", worker)
		}
		For(2, func(int) { done.Add(1) })
		busy[worker].Store(false)
	})
	if done.Load() != 2*items || helping.Load() != 0 {
		t.Errorf("%d items are done, and %d cores are still taken", done.Load(), helping.Load())
	}
}
