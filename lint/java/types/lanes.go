package types

import (
	"runtime"

	"flinklint/lint/internal/parallel"
)

// Names are resolved on demand and without locks. So work that runs side by side does so in lanes, each with an Index of its own.

// laneItems is the fewest items that repay resolving the common classes once more.
const laneItems = 8

// InLanes calls do for each number below n, side by side, and gives it the Index of its lane. The indexes share their syntax
// trees, but each has units and classes of its own: compare those of different lanes by their nodes or names.
//
// Which lane gets an item depends on timing, so what do makes of it must not depend on the items before.
func (x *Index) InLanes(n int, do func(lane *Index, i int)) {
	if x.lanes == nil {
		x.lanes = make([]*Index, runtime.GOMAXPROCS(0))
		x.lanes[0] = x
	}
	parallel.ByWorker(n, min(n/laneItems, len(x.lanes)), func(lane, i int) {
		if x.lanes[lane] == nil {
			x.lanes[lane] = newIndex(x.files)
		}
		do(x.lanes[lane], i)
	})
}
