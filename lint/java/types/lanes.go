package types

import "flinklint/lint/internal/parallel"

// Names are resolved on demand and without locks. So work that runs side by side does so in lanes, each with an Index of its own.

const (
	// laneItems is the fewest items that repay resolving the common classes once more.
	laneItems = 16
	maxLanes  = 4
)

// InLanes calls do for each number below n, side by side, and gives it the Index of its lane. The indexes share their syntax
// trees, but each has units and classes of its own: compare those of different lanes by their nodes or names.
//
// Neighbours share a lane. The deal depends on n alone, never on the cores or on timing, so that every run is the same.
func (x *Index) InLanes(n int, do func(lane *Index, i int)) {
	count := min(max(n/laneItems, 1), maxLanes)
	for len(x.forks) < count-1 {
		x.forks = append(x.forks, newIndex(x.files))
	}
	lanes := append([]*Index{x}, x.forks...)
	parallel.For(count, func(l int) {
		for i := l * n / count; i < (l+1)*n/count; i++ {
			do(lanes[l], i)
		}
	})
}
