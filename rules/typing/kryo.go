package typing

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/types"
	"flinklint/lint/project"
	"flinklint/lint/source"
	"flinklint/rules/internal/say"
)

//go:embed kryo.md
var kryoPage string

// KryoFallback reports a type that Flink serializes with Kryo.
var KryoFallback = lint.NewRule("kryo-fallback", lint.Error, kryoPage, kryoFallback, job.Analyzer)

// cause is what one finding is about: a declaration of the project, or a library's class in one module.
type cause struct {
	declaration source.Span
	class       string
	module      *project.Module
}

// fallback gathers the uses of one cause.
type fallback struct {
	job  *job.Job
	leaf typeinfo.Leaf
	// places holds the fields and the uses that could carry the finding, if no declaration does.
	places []source.Span
	uses   []lint.Step
	throws *lint.Step
}

func kryoFallback(pass *analysis.Pass) (any, error) {
	var order []cause
	found := map[cause]*fallback{}
	for _, j := range job.Of(pass).Jobs {
		for _, use := range j.TypeUses {
			for _, leaf := range use.Info.KryoLeaves() {
				throws := throwsOn(j, use, leaf.Info)
				if throws == nil && chosen(j, leaf.Info) {
					continue
				}
				c, place := causeOf(j, use, leaf)
				if found[c] == nil {
					found[c], order = &fallback{job: j, leaf: leaf}, append(order, c)
				}
				found[c].add(use, leaf, place, throws)
			}
		}
	}
	for _, c := range order {
		lint.Report(pass, found[c].fault(c))
	}
	return nil, nil
}

// chosen reports whether the job or the team has asked for Kryo.
func chosen(j *job.Job, info *typeinfo.Info) bool {
	class := info.Class()
	return len(info.Why) == 0 || class != nil && j.Facts.KryoAccepted[class.Qualified()] ||
		slices.ContainsFunc(j.Envs, func(env *job.Env) bool { return env.ChoosesKryo(class) })
}

// throwsOn returns the step at which a use of a Kryo type surely throws, or nil.
func throwsOn(j *job.Job, use *job.TypeUse, info *typeinfo.Info) *lint.Step {
	if env := use.Env; env != nil && env.Whole() && env.Flag(job.GenericTypes) == types.No && len(env.Submissions) > 0 {
		setting, _ := env.Settings.Get(job.GenericTypes)
		dependsOnVersion := slices.ContainsFunc(info.Why, func(r typeinfo.Reason) bool {
			return r.Condition == typeinfo.IsCollection || r.Condition == typeinfo.NoSetter
		})
		if !j.Assumed || !dependsOnVersion {
			return &lint.Step{At: setting.At, Text: "generic types are disabled, so Flink throws UnsupportedOperationException"}
		}
	}
	for _, m := range j.Mishandled {
		if m.Harm == job.KryoRecord && m.Throws == types.Yes && m.Leaf.Class() == info.Class() {
			step := say.At(m.At, fmt.Sprintf("Kryo gets the record %s here, and on Flink 1.x throws UnsupportedOperationException: can't get field offset", m.Class))
			return &step
		}
	}
	return nil
}

func editable(c *types.Class) bool { return c.InSource() && c.Decl.Valid() && !c.Unit.Source.Generated }

func causeOf(j *job.Job, use *job.TypeUse, leaf typeinfo.Leaf) (c cause, place source.Span) {
	class, field := leaf.Info.Class(), leaf.Field
	place, c.module = say.Head(use.At), j.Module
	if field != nil && editable(field.Owner) {
		place, c.module = field.At(), field.Owner.Unit.Source.Module
	}
	switch {
	case class == nil || breaks(leaf.Info, typeinfo.Recursive, typeinfo.Erased):
		return cause{declaration: place}, place
	case editable(class):
		return cause{declaration: class.At()}, place
	}
	c.class = class.Name
	return c, place
}

func breaks(info *typeinfo.Info, conditions ...typeinfo.Condition) bool {
	return slices.ContainsFunc(info.Why, func(r typeinfo.Reason) bool { return slices.Contains(conditions, r.Condition) })
}

func (f *fallback) add(use *job.TypeUse, leaf typeinfo.Leaf, place source.Span, throws *lint.Step) {
	f.places, f.throws = append(f.places, place), cmp.Or(f.throws, throws)
	text := fmt.Sprintf("it is the type of this %s", use.Role)
	if use.Info != leaf.Info {
		text = fmt.Sprintf("it is part of %s, the type of this %s", use.Info.Type, use.Role)
	}
	if leaf.Field != nil && editable(leaf.Field.Owner) {
		f.uses = append(f.uses, lint.Step{At: place, Text: fmt.Sprintf("it is in the field %s", leaf.Field)})
	}
	f.uses = append(f.uses, lint.Step{At: say.Head(use.At), Text: text})
	if declared := use.Declarer(); declared != nil && leaf.Field == nil && !leaf.Info.Class().InSource() && declared.At().File != use.At.Span().File {
		f.uses = append(f.uses, lint.Step{At: declared.At(), Text: fmt.Sprintf("%s declares that type", declared)})
	}
}

func (f *fallback) fault(c cause) lint.Fault {
	at := c.declaration
	if !at.Valid() {
		at = slices.MinFunc(f.places, func(a, b source.Span) int { return cmp.Or(cmp.Compare(a.File.Path, b.File.Path), a.Start-b.Start) })
	}
	fault := lint.Fault{At: at, Level: say.ErrorIf(f.throws != nil), Fixes: pojoFix(f.job, f.leaf.Info)}
	fault.Message, fault.Steps, fault.Help = explain(f.job, f.leaf)
	seen := map[source.Span]bool{at: true}
	for _, use := range f.uses {
		if !seen[use.At] {
			seen[use.At], fault.Steps = true, append(fault.Steps, use)
		}
	}
	if f.throws != nil {
		fault.Steps = append(fault.Steps, *f.throws)
	} else {
		fault.Help += ". This changes the serializer: a savepoint that holds the type will not restore"
	}
	return fault
}
