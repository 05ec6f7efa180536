package task

import (
	"slices"

	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
)

// This file finds the maps in keyed state that never have a second entry.

// rehearseEntries compares the keys that are put into a map with the key of the stream, for one record.
func (r *Runner) rehearseEntries() {
	task := r.now.Task
	for _, s := range task.States {
		if !s.Keyed || s.Escaped || task.Unseen || !slices.ContainsFunc(s.Clears, func(c *job.Call) bool { return c.Resizes() && task.IterationAround(c, s) != nil }) {
			continue
		}
		underKey := map[syntax.Node]bool{}
		for _, run := range task.Runs {
			if !run.Again && run.Method != nil && job.InputOf(run.Name) >= 0 {
				r.rehearsePuts(run, s, underKey)
			}
		}
		s.OneEntry = !slices.ContainsFunc(s.Writes, func(put *job.Call) bool {
			return !underKey[put.Node] && !put.PutsCurrentKey() && (!put.PutsEntryKey() || task.IterationAround(put, s) == nil)
		})
	}
}

// rehearsePuts records, for each place where a callback writes to a map, whether it always does so under what the key selector gives.
func (r *Runner) rehearsePuts(run *job.Run, s *job.State, underKey map[syntax.Node]bool) {
	var key eval.Value
	in := r.now.instances[slices.IndexFunc(r.now.instances, func(in *instance) bool { return in.object == run.Object })]
	scratch := r.rehearse(func(*rehearsal) {
		if r.invoke(in, run.Method, job.PerRecord, false) != nil {
			key = r.keyOf(job.InputOf(run.Name), r.current.Args[0])
		}
	})
	for _, put := range scratch.Calls {
		if target, _ := eval.DataOf[*job.State](put.Recv); target == s && job.Writes(put.Name) {
			always, seen := underKey[put.Node]
			underKey[put.Node] = (always || !seen) && put.Name == "put" && eval.SymbolOf(key) != nil && put.Arg(0) == key
		}
	}
}

// keyOf returns the key of a record from one of the inputs, or nil.
func (r *Runner) keyOf(input int, record eval.Value) eval.Value {
	if input >= len(r.now.Inputs) || r.now.Inputs[input].Key == nil {
		return nil
	}
	keyBy := r.tasks[r.now.Inputs[input]]
	if keyBy == nil || keyBy.Task == nil || len(keyBy.instances) != 1 {
		return nil
	}
	selector := keyBy.instances[0].object
	if selector.Function != nil {
		return r.m.Apply(selector, syntax.Node{}, record)
	}
	if getKey := selector.Class.Method("getKey", 1); getKey != nil {
		return r.m.Invoke(selector, getKey, record)
	}
	return nil
}
