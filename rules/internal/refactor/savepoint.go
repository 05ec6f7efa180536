package refactor

import (
	"slices"

	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/types"
)

// This file says whether an edit can change what a savepoint of any job holds.

// Serialized reports whether a job may give an instance of c to one of Flink's serializers. A stream counts, as
// windows, joins and unaligned checkpoints keep its records. With anyObject, so does whatever is declared as Object.
func Serialized(m *job.Model, c *types.Class, anyObject bool) bool {
	return m.AnyJob(func(j *job.Outline) bool {
		return slices.ContainsFunc(j.Types, func(info *typeinfo.Info) bool {
			return holds(info, func(held *types.Class) bool {
				if held.Name == types.ObjectName || held.Name == types.SerializableName {
					return anyObject
				}
				return held.Has(c.Name) || c.Has(held.Name)
			})
		})
	})
}

// InKey reports whether a job may have an instance of c in a key, of a stream or of a map in state. RocksDB looks a
// key up by its bytes, and Kryo writes the class into those.
func InKey(m *job.Model, c *types.Class) bool {
	fits := func(key *typeinfo.Info) bool {
		return holds(key, func(held *types.Class) bool { return c.Has(held.Name) })
	}
	return m.AnyJob(func(j *job.Outline) bool { return slices.ContainsFunc(j.Keys, fits) })
}

// holds reports whether a value of a type may have a part whose declared class passes a test.
func holds(info *typeinfo.Info, test func(*types.Class) bool) bool {
	seen := map[any]bool{}
	var inType func(t *types.Type) bool
	inType = func(t *types.Type) bool {
		if t.Is(types.Array) {
			return inType(t.Elem)
		}
		if t.Is(types.Wildcard) {
			t = t.Bound()
		}
		c := t.Decl()
		if c == nil {
			return false
		}
		if slices.ContainsFunc(t.Args, inType) {
			return true
		}
		if seen[c] {
			return false
		}
		seen[c] = true
		return test(c) || c.InSource() && (slices.ContainsFunc(c.InstanceFields(), func(f *types.Field) bool { return !f.Transient() && inType(f.Type) }) ||
			slices.ContainsFunc(c.Super().TypeArguments(), inType) || slices.ContainsFunc(c.Subclasses(), func(sub *types.Class) bool { return inType(sub.Raw()) }))
	}
	var inInfo func(info *typeinfo.Info) bool
	inInfo = func(info *typeinfo.Info) bool {
		if info == nil || seen[info] {
			return false
		}
		seen[info] = true
		return inType(info.Type) || slices.ContainsFunc(info.Parts, func(p typeinfo.Part) bool { return inInfo(p.Info) })
	}
	return inInfo(info)
}

// AllInSight reports whether every job and every function that shares code with the model was followed in full.
func AllInSight(m *job.Model) bool { return !m.AnyJob(func(j *job.Outline) bool { return !j.Whole }) }
