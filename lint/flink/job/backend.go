package job

import (
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
)

// This file models the state backends and the checkpoint storages that the code sets.

// setBackend models setStateBackend. The classes from before 1.13 choose the checkpoint storage too.
func setBackend(backend eval.Value, set func(string, eval.Value)) {
	class, made := madeWith(backend)
	switch class {
	case "HashMapStateBackend":
		set(StateBackend, eval.Const{V: "hashmap"})
	case "MemoryStateBackend", "FsStateBackend":
		set(StateBackend, eval.Const{V: "hashmap"})
		setStorage(backend, set)
	case "EmbeddedRocksDBStateBackend", "RocksDBStateBackend":
		set(StateBackend, eval.Const{V: "rocksdb"})
		if class == "RocksDBStateBackend" && takesPath(made) || len(made.Args) > 0 && made.Param(0).Decl().Has("org.apache.flink.runtime.state.StateBackend") {
			setStorage(made.Arg(0), set)
		}
		if last := len(made.Args) - 1; made.Param(last) == types.Boolean || made.Param(last).Named("org.apache.flink.util.TernaryBoolean") {
			set(incremental, made.Arg(last))
		}
	default:
		for _, key := range []string{StateBackend, CheckpointStorage, CheckpointDirectory, incremental} {
			set(key, eval.Unknown{})
		}
	}
}

func setStorage(storage eval.Value, set func(string, eval.Value)) {
	switch class, made := madeWith(storage); class {
	case "JobManagerCheckpointStorage", "MemoryStateBackend":
		set(CheckpointStorage, eval.Const{V: "jobmanager"})
	case "FileSystemCheckpointStorage", "FsStateBackend":
		storage = made.Arg(0)
		fallthrough
	default:
		set(CheckpointStorage, eval.Const{V: "filesystem"})
		set(CheckpointDirectory, storage)
	}
}

// MemoryBackend reports whether the code sets a MemoryStateBackend, alone or as the storage of RocksDB.
func (e *Env) MemoryBackend() bool {
	if e.Backend == nil {
		return false
	}
	class, made := madeWith(e.Backend.Arg(0))
	if class == "RocksDBStateBackend" {
		class, _ = madeWith(made.Arg(0))
	}
	return class == "MemoryStateBackend"
}

// madeWith returns the simple name of the library class that v is a new instance of, and its constructor's call.
func madeWith(v eval.Value) (string, *eval.Call) {
	if o := eval.AsObject(v); o != nil && o.MadeBy != nil && o.MadeBy.Name == types.Constructor && o.MadeBy.Method != nil {
		return o.MadeBy.Class.Simple, o.MadeBy
	}
	return "", nil
}

// takesPath reports whether a constructor of a backend or a storage was given a directory.
func takesPath(c *eval.Call) bool {
	return c.Param(0).Named(types.StringName) && eval.IsNull(c.Arg(0)) != types.Yes ||
		c.Param(0).Named("java.net.URI") || c.Param(0).Named("org.apache.flink.core.fs.Path")
}
