package savepoint

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
)

// This file compares the parallelism of a node with what its savepoint allows.

// rescale checks the max parallelism, which a savepoint fixes for every operator, with state or without.
func (r *restore) rescale(was, now *Node) {
	oldHead, oldDoubt := was.maxParallelism()
	newHead, newDoubt := now.maxParallelism()
	saved, before := oldHead.max.n, Place{oldHead.maxAt, "the max parallelism is set to " + itoa(oldHead.max.n)}
	w := r.matched(was, now)
	derived := oldHead.max == width{}
	if derived {
		saved = derivedMax(oldHead.width.n)
		before = Place{was.Op.At().Span(), fmt.Sprintf("none is set for %s, and Flink derives %d from its parallelism", was.title(), saved)}
		if was.graph.Env.Settings.Open() || was.Op.Escaped {
			oldDoubt = cmp.Or(oldDoubt, "the settings of the old job")
		}
	}
	switch given, width := newHead.max.n, now.width; {
	case oldHead.max == newHead.max && !derived, saved == 0, given == 0 && newHead.max.setting != "":
		if oldHead.max != newHead.max {
			r.gap("the max parallelism from " + cmp.Or(oldHead.max.setting, newHead.max.setting))
		}
	case given != 0 && given != saved:
		if derived && given&(given-1) == 0 && given > leastMax { // a wider job would have had it
			oldDoubt = cmp.Or(oldDoubt, oldHead.width.setting)
		}
		r.fails(w.unless(oldDoubt, newDoubt), Change{
			At: newHead.maxAt, Cause: fmt.Sprint("max ", saved, given), Was: []Place{before}, Now: placeAt(now.Op.At(), "it holds for this "+now.title()),
			What:   fmt.Sprintf("the max parallelism is %d, but the savepoint has %d", given, saved),
			Effect: "Flink refuses the savepoint: max parallelism mismatch",
			Help:   fmt.Sprintf("keep it at %d. Only rewriting the savepoint with the State Processor API changes it", saved),
		})
	case given == 0 && width.n > saved && width != was.width:
		if derived {
			oldDoubt = cmp.Or(oldDoubt, oldHead.width.setting)
		}
		r.fails(w.unless(oldDoubt, newDoubt, width.setting), Change{
			At: cmp.Or(now.Op.WidthAt(), now.Op.At().Span()), Cause: fmt.Sprint("width ", saved, width.n), Was: []Place{before}, Now: placeAt(now.Op.At(), "it holds for this "+now.title()),
			What:   fmt.Sprintf("the parallelism is %d, but the savepoint allows at most %d", width.n, saved),
			Effect: "Flink refuses the savepoint: the maximum parallelism of the restored state is lower than the configured parallelism",
			Help:   fmt.Sprintf("stay at %d or below. Only rewriting the savepoint with the State Processor API raises its max parallelism", saved),
		})
	}
}

// maxParallelism returns the node whose max parallelism holds for n: Flink takes that of the head of the chain.
// unsure names what may make that another, with another value.
func (n *Node) maxParallelism() (head *Node, unsure string) {
	head = n.chainHead()
	for ; len(n.in) == 1; n = n.in[0].from {
		e := n.in[0]
		open := e.unsure
		if slices.ContainsFunc(n.graph.tipping, func(p int64) bool { return e.chains(p) != e.chains(usual) }) {
			open = deployment.setting
		}
		if open == "" && !e.chains(usual) {
			break
		}
		if e.from.max != n.max {
			unsure = cmp.Or(unsure, open)
		}
	}
	if head.aside {
		unsure = "the chains under other settings"
	}
	return head, cmp.Or(unsure, head.max.setting)
}

// The bounds of a max parallelism that Flink derives.
const (
	leastMax = 128
	mostMax  = 1 << 15
)

// derivedMax returns the max parallelism of an operator that sets none.
func derivedMax(parallelism int64) int64 {
	return min(max(int64(1)<<bits.Len64(uint64(max(parallelism+parallelism/2, 1)-1)), leastMax), mostMax)
}
