package job

import (
	"slices"

	"flinklint/lint/internal/parallel"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// Entries are evaluated side by side, in lanes. Types are resolved on demand and without locks, so each lane resolves its own.
// Which lane gets an entry depends on the entries alone, never on the cores or on timing, so that every run is the same.

const (
	// laneEntries is the fewest entries that repay resolving the common classes once more.
	laneEntries = 16
	maxLanes    = 4
)

// lane evaluates one entry after another.
type lane struct {
	*Model
	java   *types.Index
	matter map[*types.Unit]bool
}

// outcome is what an entry does.
type outcome struct {
	// job is nil if the entry has nothing to do with Flink.
	job *Job
	// entered holds the declarations of the methods that have run, and so need no entry of their own.
	entered  []syntax.Node
	panicked string
}

// evaluate gives each entry its outcome. Neighbours, which use the same classes, share a lane.
func (f *finder) evaluate(entries []entry) {
	entries = slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		_, done := f.outcomes[e]
		return done
	})
	lanes := min(max(len(entries)/laneEntries, 1), maxLanes)
	for len(f.lanes) < lanes {
		java := f.Program.Java
		if len(f.lanes) > 0 {
			java = java.Fork()
		}
		f.lanes = append(f.lanes, &lane{Model: f.Model, java: java, matter: map[*types.Unit]bool{}})
	}
	outcomes := make([]outcome, len(entries))
	parallel.For(lanes, func(l int) {
		for i := l * len(entries) / lanes; i < (l+1)*len(entries)/lanes; i++ {
			outcomes[i] = f.lanes[l].run(entries[i])
		}
	})
	for i, e := range entries {
		f.outcomes[e] = outcomes[i]
	}
}

func (l *lane) run(e entry) (o outcome) {
	o.panicked = panicIn(func() {
		method := l.java.Unit(e.source).MethodAt(e.decl)
		if method == nil { // a compact constructor beside a canonical one, which does not compile
			return
		}
		b := newBuilder(l, method, e.isMain)
		defer func() { o.entered = b.entered }()
		if b.run(); len(b.Envs) > 0 || len(b.Untyped) > 0 || b.Exhausted {
			o.job = b.Job
		}
	})
	return o
}

// matters reports whether a file may build a graph or declare a function, and so deserves the full budget.
func (l *lane) matters(u *types.Unit) bool {
	matters, known := l.matter[u]
	if !known {
		matters = mentionsAny(u.Source.File.Text, []string{"org.apache.flink.streaming.api.", "org.apache.flink.api.common.functions."})
		l.matter[u] = matters
	}
	return matters
}
