package task

import (
	"slices"
	"strings"

	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file finds the fields of a keyed function that carry something from one record to the output for the next.
// It puts a marked value into each field that records change, and rehearses the callbacks.

// probedFields bounds the fields of one operator that are tried.
const probedFields = 6

func (r *Runner) rehearseFields(opened []fieldValue) {
	op := r.now
	if op.Kind != job.Transform || op.HasKey() != types.Yes && !r.keyedAlone() {
		return
	}
	changed := slices.DeleteFunc(opened, func(f fieldValue) bool {
		if isSequence(f.slot.Field.Type) {
			return !slices.ContainsFunc(eval.Objects(f.slot.Value()), func(o *eval.Object) bool {
				return o.HasContents() && o.Contents() != f.contents && len(o.Contents().Entries) > 0
			})
		}
		return f.slot.Value() == f.value || !holdsData(f.slot.Field.Type)
	})
	for _, f := range changed[:min(len(changed), probedFields)] {
		if carried := r.probe(f); carried.Written.Valid() && carried.Used.Valid() {
			op.Task.Carried = append(op.Task.Carried, carried)
		}
	}
}

// keyedAlone reports whether a function that no job uses is one for keyed streams, by its base class.
func (r *Runner) keyedAlone() bool {
	return r.Alone && strings.HasPrefix(r.now.Functions[0].Base.Simple, "Keyed")
}

// isSequence leaves out maps and sets: in a field, they mostly hold a cache or something for each key.
func isSequence(t *types.Type) bool { return t.Decl().Has("java.util.List", "java.util.Queue") }

// holdsData reports whether a type is one of records and their parts, and not of a library's machinery.
func holdsData(t *types.Type) bool {
	return t.Unboxed().Is(types.Primitive) || t.Is(types.Variable) || t.Decl().InSource() ||
		t.Decl().Has(types.StringName, "java.lang.Number", "java.time.temporal.Temporal", "java.util.Date", typeinfo.TupleName, typeinfo.RowName)
}

func (r *Runner) probe(f fieldValue) job.CarriedField {
	field := f.slot.Field
	carried := job.CarriedField{Field: field, Object: f.in.object}
	var marked, tested syntax.Node
	isFlag := field.Type.Unboxed() == types.Boolean
	for _, method := range r.callbacks(f.in, job.PerRecord) {
		r.rehearse(func(h *rehearsal) {
			mark := &eval.Symbol{Cause: paths.Gap, Trace: eval.Trace{Marks: eval.Marked}}
			h.probe = mark.As(field.Type, field.Decl)
			if list := eval.AsObject(h.probe); isSequence(field.Type) {
				list.Origin = eval.Made
				r.m.Fill(list, eval.OpenContents(mark), field.Decl)
			}
			r.m.Set(&f.slot.Cell, h.probe, syntax.Node{})
			r.invoke(f.in, method, job.PerRecord, true)
			if !carried.Written.Valid() && r.current.TakesInput() {
				carried.Written = r.takenFromRecord(f.slot, h.probe, isFlag)
			}
			if !marked.Valid() {
				marked = h.marked
			}
			if !tested.Valid() {
				tested = h.tested
			}
		})
	}
	// A flag that only guards a set-up leaves its mark on all that is set up.
	carried.Used = marked
	if isFlag {
		carried.Used = tested
	}
	return carried
}

// takenFromRecord returns the place where the run has added to a field's list, or has given the field something of its
// record or of its own former value. What comes from elsewhere, or from the clock, is a cache or a schedule.
func (r *Runner) takenFromRecord(slot *eval.Slot, probe eval.Value, isFlag bool) syntax.Node {
	for _, c := range r.now.Task.Calls {
		if c.Grows() && c.Recv == probe && c.Name != "addAll" {
			return c.Node
		}
	}
	var taken func(v eval.Value, depth int) bool
	taken = func(v eval.Value, depth int) bool {
		return slices.ContainsFunc(eval.Alternatives(v), func(v eval.Value) bool {
			if o := eval.AsObject(v); o != nil && o.Origin == eval.Made {
				return depth == 0 && slices.ContainsFunc(o.Slots(), func(s *eval.Slot) bool { return s.Field != nil && taken(s.Value(), 1) })
			}
			s := eval.SymbolOf(v)
			return v != probe && (isFlag || s != nil && s.Trace.Marks&eval.Clock == 0 && s.Gap == nil && (s.Cause == paths.Input || s.Trace.Marks&eval.Marked != 0))
		})
	}
	if taken(slot.Value(), 0) {
		return slot.At
	}
	return syntax.Node{}
}
