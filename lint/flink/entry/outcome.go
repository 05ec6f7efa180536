package entry

import (
	"slices"
	"sync"

	"flinklint/lint/flink/client"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// outcome is what an entry does.
type outcome struct {
	// job is nil if the entry has nothing to do with Flink.
	job *job.Job
	// unfollowed reports that it uses Flink, but builds no DataStream job in sight.
	unfollowed bool
	// onlyExhausted reports that it has met a limit, and nothing of Flink before that.
	onlyExhausted bool
	// entered holds the declarations of the methods that have run, and so need no entry of their own.
	entered []syntax.Node
	// used holds those of the classes whose instances its tasks have been given, and harmed reports that shipping harms one.
	used     []syntax.Node
	harmed   bool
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
	mayUseStreams := sync.OnceValue(func() map[*types.Unit]bool { return f.Program.Java.Dependents(f.namingStreams()) })
	for i, e := range entries {
		o := outcomes[i]
		if u := f.Program.Java.Unit(e.source); o.onlyExhausted && !namesStreams(u) && !u.ImportsFlinkJar() {
			// What builds a graph in another file is an entry of its own. If no such file is in reach, nothing is missed.
			o.job, o.unfollowed = gapsOf(o.job), mayUseStreams()[u]
			if !o.unfollowed {
				o.job = nil
			}
		}
		f.outcomes[e] = o
	}
}

// gapsOf returns what is kept of an entry in which no job was found.
func gapsOf(j *job.Job) *job.Job {
	return &job.Job{Entry: j.Entry, IsMain: j.IsMain, Module: j.Module, Gaps: j.Gaps}
}

func (f *finder) outcomeOf(e entry, lane *types.Index) (o outcome) {
	if f.Program.Cancelled() {
		return o
	}
	o.panicked = panicIn(func() {
		method := lane.Unit(e.source).MethodAt(e.decl)
		if e.role == client.Alone && method == nil {
			method = client.Constructor(lane.Unit(e.source).ClassAt(e.decl))
		}
		if method == nil { // a compact constructor beside a canonical one, which does not compile
			return
		}
		var j *job.Job
		j, o.entered = client.Run(f.Model, method, e.role)
		j.Idle = e.idle
		if j.Alone {
			if len(j.Tasks()) > 0 {
				o.job = j
			}
		} else if len(j.Envs) > 0 || len(j.Untyped) > 0 || j.Exhausted() != "" {
			o.job, o.onlyExhausted = j, len(j.Envs) == 0 && len(j.Untyped) == 0
		} else if slices.ContainsFunc(j.Gaps, func(g job.Gap) bool { return !g.Affects.Client }) {
			o.job, o.unfollowed = gapsOf(j), true
		}
		o.noteTasks(j)
		if o.job != j || !o.onlyExhausted && f.check != nil && f.check(f.Early(j, lane)) {
			j.LetGo()
		}
	})
	return o
}

func (o *outcome) noteTasks(j *job.Job) {
	o.harmed = len(j.Unshippable) > 0
	for _, op := range j.Tasks() {
		o.harmed = o.harmed || len(op.Functions[0].Lost) > 0
		for _, object := range op.Task.Objects {
			if object.Function == nil {
				o.used = append(o.used, object.Class.Decl)
			}
		}
	}
}
