package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"flinklint/internal/prose"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/source"
)

// Type is a type with the serializer that Flink chooses for it.
type Type struct {
	// Name is as in source, or "?". Class is the binary name of its class, or empty.
	Name, Class string
	Kind        typeinfo.Kind
	Parts       []Part
	// Why says what sends it to Kryo.
	Why string
	// Kryo reports that it goes to Kryo, or that a part of it does.
	Kryo bool
	// Missing reports that Flink cannot extract it, and throws.
	Missing bool
}

// Part is a field, or the type of the elements.
type Part struct {
	Name string
	*Type
}

// Use is a place where Flink makes a serializer.
type Use struct {
	// Role is such as `stream from map`, or `state "seen"`.
	Role string
	At   source.Span
	Type *Type
}

// String names the type, and says so if its serializer is not surely one of Flink's own.
func (t *Type) String() string {
	name, remark := t.words()
	if remark != "" {
		return name + " (" + remark + ")"
	}
	return name
}

func (t *Type) words() (name, remark string) {
	switch {
	case t.Missing:
		remark = "type erased"
	case t.Kind == typeinfo.Kryo:
		remark = "Kryo"
	case t.Kryo:
		remark = "partly Kryo"
	case t.Kind == typeinfo.Unknown && t.Name == unknown:
		return "unknown type", ""
	case t.Kind == typeinfo.Unknown:
		remark = "serializer unknown"
	}
	return t.Name, remark
}

const unknown = "?"

// typer turns the type information of one job into Types.
type typer struct {
	job     *job.Job
	missing map[*job.Operator]*typeinfo.Failure
	known   map[*typeinfo.Info]*Type
	// forceKryo reports that the job has POJOs go to Kryo.
	forceKryo bool
}

func newTyper(j *job.Job) *typer {
	t := &typer{job: j, missing: map[*job.Operator]*typeinfo.Failure{}, known: map[*typeinfo.Info]*Type{}}
	for _, u := range j.Untyped {
		if u.Where.Path.Implies(u.When) {
			t.missing[u.Operator] = u.Failure
		}
	}
	t.forceKryo = slices.ContainsFunc(j.Envs, func(env *job.Env) bool { return env.Flag(job.ForceKryo) == types.Yes })
	return t
}

func (t *typer) of(info *typeinfo.Info) *Type {
	if info == nil {
		return &Type{Name: unknown}
	}
	if known := t.known[info]; known != nil {
		return known
	}
	typ := &Type{Kind: info.Kind}
	t.known[info] = typ
	if c := info.Class(); c != nil {
		typ.Class = c.Name
	}
	switch {
	case info.Is(typeinfo.Pojo) && t.forceKryo:
		typ.Kind, typ.Why = typeinfo.Kryo, "pipeline.force-kryo is on"
	case info.Is(typeinfo.Kryo):
		typ.Why = why(info)
	default:
		for _, p := range info.Parts {
			typ.Parts = append(typ.Parts, Part{p.Name, t.of(p.Info)})
		}
	}
	typ.Kryo = typ.Kind == typeinfo.Kryo || slices.ContainsFunc(typ.Parts, func(p Part) bool { return p.Kryo })
	typ.Name = nameOf(info, typ.Parts)
	return typ
}

// nameOf spells a container from its parts, since Types.TUPLE(..) and its kin tell the compiler nothing.
func nameOf(info *typeinfo.Info, parts []Part) string {
	const longest = 200 // a name can double with each level
	names := make([]string, len(parts))
	for i, p := range parts {
		names[i] = p.Type.Name
	}
	arguments := "<" + prose.Clip(strings.Join(names, ", "), longest) + ">"
	switch {
	case info.Is(typeinfo.Row):
		return "Row" + arguments
	case info.Class().InSource() || len(parts) == 0 || info.Is(typeinfo.Pojo):
		return withoutVariables(info.Type).String()
	case info.Is(typeinfo.Array):
		return names[0] + "[]"
	case info.Is(typeinfo.Tuple):
		return fmt.Sprint("Tuple", len(parts), arguments)
	case info.Class() != nil:
		return info.Class().Simple + arguments
	}
	return info.Kind.String() + arguments
}

// why lists the reasons for Kryo, with the fields that share one named together.
func why(info *typeinfo.Info) string {
	var reasons []string
	index := map[typeinfo.Condition]int{}
	for _, r := range info.Why {
		if i, seen := index[r.Condition]; !seen {
			index[r.Condition], reasons = len(reasons), append(reasons, r.String())
		} else if r.Field != nil {
			reasons[i] += ", " + r.Field.Name
		}
	}
	if c := info.Class(); c != nil && !c.InSource() && slices.ContainsFunc(info.Why, func(r typeinfo.Reason) bool { return r.Field != nil }) {
		return "a library's class, and no POJO" // its private fields would tell the reader nothing
	}
	return cmp.Or(strings.Join(reasons, "; "), "the job asks for it")
}

// output returns the type of the stream that op stands for. If that is not known, the compiler's type names it.
func (t *typer) output(op *job.Operator) *Type {
	if failure := t.missing[op]; failure != nil {
		return &Type{Name: failure.Wanted.String(), Missing: true}
	}
	typ := *t.of(op.Type)
	if strings.Contains(typ.Name, unknown) && len(typ.Parts) == 0 {
		for _, name := range staticNames(op) {
			if name != unknown && (typ.Name == unknown || strings.Count(name, unknown) < strings.Count(typ.Name, unknown)) {
				typ.Name = name
			}
		}
	}
	return &typ
}

// staticNames returns what the compiler calls the records of op: where it is made, where it is read, and before an
// operator that passes them on. A generic helper has a type variable where its caller has the type.
func staticNames(op *job.Operator) (names []string) {
	for _, next := range op.Consumers {
		if c := next.Call; c != nil && next.Inputs[0] == op {
			names = append(names, withoutVariables(c.Unit.TypeOf(c.Node.Field(syntax.AsObject)).As(job.StreamName).Arg(0)).String())
		}
	}
	for ; op.Call != nil; op = op.Inputs[0] {
		names = slices.Insert(names, 0, withoutVariables(op.Call.Type.Arg(0)).String())
		if op.Kind != job.Partition && op.Method() != "filter" || len(op.Inputs) == 0 {
			break
		}
	}
	return names
}

// withoutVariables returns t with each type variable unknown: its name says nothing of the records.
func withoutVariables(t *types.Type) *types.Type {
	if t == nil || t.Is(types.Variable) {
		return nil
	}
	plain := *t
	plain.Elem, plain.Args = withoutVariables(t.Elem), nil
	for _, arg := range t.Args {
		plain.Args = append(plain.Args, withoutVariables(arg))
	}
	return &plain
}

func roleOf(role job.TypeRole, op *job.Operator) string {
	if op == nil {
		return string(role)
	}
	return fmt.Sprintf("%s from %s", role, title(op))
}

// uses lists the types of the job, those that are not known too.
func (t *typer) uses() []Use {
	var uses []Use
	listed := map[*job.Operator]bool{}
	for _, use := range t.job.TypeUses {
		// State is listed by descriptor, below. A use of it without one is that of a subclass.
		if use.Role != job.StateType || !slices.ContainsFunc(t.job.Descriptors, func(d *job.Descriptor) bool { return d.At == use.At }) {
			listed[use.Operator] = true
			typ := t.of(use.Info)
			if op := use.Operator; op != nil && use.Role == job.StreamType && op.Type == use.Info {
				typ = t.output(op)
			}
			uses = append(uses, Use{roleOf(use.Role, use.Operator), use.At.Span(), typ})
		}
	}
	for _, op := range t.job.Operators {
		switch {
		case listed[op] || !op.InGraph:
		case op.Key != nil && op.Key.Selector != nil && op.Key.Type == nil:
			uses = append(uses, Use{string(job.KeyType), op.At().Span(), t.of(nil)})
		case (op.Kind == job.Source || op.Kind == job.Transform || op.Kind == job.SideOutput) && op.Type == nil:
			uses = append(uses, Use{roleOf(job.StreamType, op), op.At().Span(), t.output(op)})
		}
	}
	for _, d := range t.job.Descriptors {
		uses = append(uses, t.stateUses(d)...)
	}
	uses = slices.DeleteFunc(uses, func(u Use) bool { return !u.At.Valid() })
	slices.SortStableFunc(uses, func(a, b Use) int { return compareSpans(a.At, b.At) })
	return uses
}

// stateUses lists the types of one state.
func (t *typer) stateUses(d *job.Descriptor) (uses []Use) {
	for i, info := range d.Types {
		role := "state " + spell(d.Name)
		if len(d.Types) == 2 {
			role = []string{"keys of ", "values of "}[i] + role
		}
		uses = append(uses, Use{role, d.At.Span(), t.of(info)})
	}
	return uses
}
