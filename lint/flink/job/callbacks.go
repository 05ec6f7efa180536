package job

import (
	"slices"
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
	"flinklint/lint/release"
)

// This file says which methods of a function Flink calls in a task, and when.

var phases = map[string]Phase{
	"setup": StartUp, "initializeState": StartUp, "restoreState": StartUp, "open": StartUp, "configure": StartUp, "start": StartUp,
	"openInputFormat": StartUp, "closeInputFormat": ShutDown,
	"createWriter": StartUp, "createReader": StartUp, "createCommitter": StartUp, "createEnumerator": StartUp,
	"createWatermarkGenerator": StartUp, "createTimestampAssigner": StartUp,
	"snapshotState": Snapshot, "notifyCheckpointComplete": Snapshot, "notifyCheckpointAborted": Snapshot, "prepareCommit": Snapshot,
	"flush": Snapshot, "commit": Snapshot, "prepareSnapshotPreBarrier": Snapshot,
	"close": ShutDown, "finish": ShutDown, "cancel": ShutDown, "dispose": ShutDown, "endInput": ShutDown,
}

// clientMethods are the callbacks that Flink calls while it builds the graph, or only on a restore.
var clientMethods = words.Set(`getProducedType getBoundedness setOutputType setInputType restoreWriter restoreEnumerator getLineageVertex
	addPreWriteTopology addPreCommitTopology addPostCommitTopology getStreamOperatorClass`)

func phaseOf(name string) Phase {
	if phase, ok := phases[name]; ok {
		return phase
	}
	return PerRecord
}

// callbacks returns the methods of an instance that Flink calls in a phase. A nil stands for a lambda.
func (r *runner) callbacks(in *instance, phase Phase) []*types.Method {
	if f := in.object.Function; f != nil {
		if f.Method == nil && phase == PerRecord || f.Method != nil && phaseOf(f.Method.Name) == phase {
			return []*types.Method{nil}
		}
		return nil
	}
	all := in.object.Class.Callbacks()
	// Flink calls open(OpenContext), whose default calls open(Configuration).
	shadowed := slices.ContainsFunc(all, func(m *types.Method) bool { return m.Name == "open" && m.Param(0).Named(openContext) })
	all = slices.DeleteFunc(all, func(m *types.Method) bool {
		return phaseOf(m.Name) != phase || clientMethods[m.Name] || shadowed && m.Name == "open" && m.Param(0).Named(configName)
	})
	slices.SortStableFunc(all, func(a, b *types.Method) int { return rank(a.Name) - rank(b.Name) })
	return all
}

// rank orders the methods of one phase as Flink first calls them.
func rank(name string) int {
	switch name {
	case "setup", "configure", "createAccumulator":
		return 0
	case "open", "onTimer", "getResult", "merge", "clear", "timeout":
		return 2
	}
	return 1
}

// superOpen models RichFunction's default open(OpenContext).
func (r *runner) superOpen(c *eval.Call) {
	o := eval.AsObject(c.Recv)
	if o == nil || r.Version >= release.V2_0 || !strings.HasPrefix(c.Owner(), functions) {
		return
	}
	for _, m := range o.Class.Visible("open") {
		if m.Owner.InSource() && m.Param(0).Named(configName) {
			r.m.Invoke(o, m)
		}
	}
}
