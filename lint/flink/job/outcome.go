package job

import (
	"slices"

	"flinklint/lint/internal/parallel"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// outcome is what an entry does.
type outcome struct {
	// job is nil if the entry has nothing to do with Flink.
	job *Job
	// entered holds the declarations of the methods that have run, and so need no entry of their own.
	entered  []syntax.Node
	panicked string
}

// evaluate gives each entry its outcome, side by side.
func (f *finder) evaluate(entries []entry) {
	entries = slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		_, done := f.outcomes[e]
		return done
	})
	outcomes := make([]outcome, len(entries))
	f.Program.Java.InLanes(len(entries), func(lane *types.Index, i int) { outcomes[i] = f.outcomeOf(entries[i], lane) })
	for i, e := range entries {
		f.outcomes[e] = outcomes[i]
	}
}

func (f *finder) outcomeOf(e entry, lane *types.Index) (o outcome) {
	o.panicked = panicIn(func() {
		method := lane.Unit(e.source).MethodAt(e.decl)
		if method == nil { // a compact constructor beside a canonical one, which does not compile
			return
		}
		b := newBuilder(f, method, e.isMain)
		defer func() { o.entered = b.entered }()
		if b.run(); len(b.Envs) > 0 || len(b.Untyped) > 0 || b.Exhausted {
			o.job, b.lane = b.Job, lane
		}
	})
	return o
}

// matters reports whether a file may build a graph or declare a function, and so deserves the full budget.
func (f *finder) matters(u *types.Unit) bool {
	matters, known := f.matter.Load(u.Source)
	if !known {
		matters = mentionsAny(u.Source.File.Text, []string{"org.apache.flink.streaming.api.", "org.apache.flink.api.common.functions."})
		f.matter.Store(u.Source, matters)
	}
	return matters.(bool)
}

// EachJob calls do for each of Jobs, with its place. The calls may run side by side, so each must keep to its own job.
func (m *Model) EachJob(do func(i int, j *Job)) {
	var lanes []*types.Index
	for _, j := range m.Jobs {
		if !slices.Contains(lanes, j.lane) {
			lanes = append(lanes, j.lane)
		}
	}
	parallel.For(len(lanes), func(l int) {
		for i, j := range m.Jobs {
			if j.lane == lanes[l] {
				do(i, j)
			}
		}
	})
}
