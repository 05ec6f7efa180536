package job

import (
	"slices"

	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file says which objects outlive a record, and what the tasks do with them.

// Kept says how the tasks keep an object.
type Kept struct {
	// Field is the nearest field of the project that leads to it. It is nil for a variable that a function has captured.
	Field *types.Field
	// Name and At are those of the field or the variable.
	Name string
	At   syntax.Node
	// Static reports that a static field leads to it, so that all subtasks in a JVM share it.
	Static bool
	// Lasting is false for an object that another may replace, and for an element of a collection.
	Lasting bool
}

// KeptObjects returns what the functions of the tasks, and the static fields that they read, refer to after some records.
func (j *Job) KeptObjects() map[*eval.Object]Kept {
	kept := map[*eval.Object]Kept{}
	var todo []*eval.Object
	keep := func(v eval.Value, k Kept) {
		// An unknown object among the alternatives only says that unseen code might have assigned the field.
		made := slices.DeleteFunc(eval.Objects(v), func(o *eval.Object) bool { return o.Origin == eval.Given })
		k.Lasting = k.Lasting && len(made) <= 1
		for _, o := range eval.Objects(v) {
			if _, seen := kept[o]; !seen {
				kept[o], todo = k, append(todo, o)
			}
		}
	}
	spread := func() {
		for ; len(todo) > 0; todo = todo[1:] {
			for _, s := range todo[0].Slots() {
				k := kept[todo[0]]
				switch {
				case s.Field != nil && s.Field.Owner.InSource():
					k.Field, k.Name, k.At = s.Field, s.Field.Name, s.Field.Decl.Field(syntax.AsName)
				case s.Local != nil:
					k.Field, k.Name, k.At = nil, s.Local.String(), s.Local.Name
				}
				keep(s.Value(), k)
			}
			element := kept[todo[0]]
			element.Lasting = false
			for _, e := range todo[0].Contents().Entries {
				keep(e.Value, element)
			}
		}
	}
	for _, op := range j.Tasks() {
		for _, read := range op.Task.StaticReads {
			f := read.Field
			keep(j.taskSide.Static(f), Kept{Field: f, Name: f.Name, At: f.Decl.Field(syntax.AsName), Static: true, Lasting: true})
		}
	}
	spread()
	for _, op := range j.Tasks() {
		for _, o := range op.Task.Objects() {
			keep(o, Kept{Lasting: true})
		}
	}
	spread()
	return kept
}

// Reaches reports whether the call is on o, or on a view or an iterator of it.
func (c *Call) Reaches(o *eval.Object) bool {
	return c.reaches(func(recv *eval.Object) bool { return recv == o })
}

func (c *Call) reaches(match func(*eval.Object) bool) bool {
	for todo := eval.Objects(c.Recv); len(todo) > 0; todo = todo[1:] {
		if match(todo[0]) {
			return true
		}
		if made := todo[0].MadeBy; made != nil && made.Name != types.Constructor {
			todo = append(todo, eval.Objects(made.Recv)...)
		}
	}
	return false
}

// unreached returns the calls in a file, of methods with the names, that the task was not seen to make.
// The evaluation passes over code that the few records in sight do not lead to, and over what only a thread runs.
func (t *Task) unreached(u *types.Unit, names func(string) bool) []syntax.Node {
	var calls []syntax.Node
	u.Syntax().Root().Walk(func(n syntax.Node) bool {
		if n.Kind() == syntax.MethodInvocation && names(n.Name()) && !slices.ContainsFunc(t.Calls, func(c *Call) bool { return c.Node == n }) {
			calls = append(calls, n)
		}
		return true
	})
	return calls
}

// Trimmers returns the calls in the job's tasks that take something out of a collection while records flow.
func (j *Job) Trimmers(o *eval.Object) []*Call {
	var calls []*Call
	for _, op := range j.Tasks() {
		for _, c := range op.Task.Calls {
			if eval.Removes(c.Name) && c.Reaches(o) && (c.Where.Deferred || c.Run.Phase == PerRecord || c.Run.Phase == Snapshot) {
				calls = append(calls, c)
			}
		}
	}
	return calls
}

// MayTrimUnseen reports whether code that the task was not seen to run takes something out of the collection in a field,
// or replaces it.
func (j *Job) MayTrimUnseen(t *Task, f *types.Field) bool {
	if f == nil {
		return false
	}
	return slices.ContainsFunc(f.Owner.Methods(), func(m *types.Method) bool {
		return m.Name != types.Constructor && phaseOf(m.Name) != StartUp && !j.ran[m] && slices.Contains(assignedFields(m, map[*types.Method]bool{}), f)
	}) || slices.ContainsFunc(t.unreached(f.Owner.Unit, eval.Removes), func(n syntax.Node) bool {
		for n.Kind() == syntax.MethodInvocation {
			n = n.Field(syntax.AsObject)
		}
		named := lastingField(f.Owner.Unit, n)
		return named == f || named == nil && f.Owner.Unit.TypeOf(n).Decl().Has("java.util.Iterator")
	})
}
