// Package cep reads the CEP patterns that a job builds out of its calls, and checks them as Flink does.
package cep

import (
	"slices"

	"flinklint/lint/flink/job"
	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/types"
)

const patternName = job.CEPPackage + "pattern.Pattern"

// step is one Pattern object: the end of a pattern, which knows the step before it.
type step struct {
	made *eval.Call
	// previous is the step before it, and group the end of the pattern inside it, for a GroupPattern.
	previous, group []option
	// Each holds the paths on which the step has that property. Nothing takes one away, but a quantifier resets optional.
	optional, repeated, looping, until, contiguity paths.Path
	// timed holds those with a time limit for the whole pattern, and timedAlone those with one since the previous step.
	timed, timedAlone paths.Path
	// quantifiers holds the calls that make it repeat, each with its paths.
	quantifiers []quantifier
	// escaped reports that unseen code has had it, and may have given it any property.
	escaped bool
}

// option is a step that a value is on some paths. The step is nil where it is not known.
type option struct {
	*step
	when paths.Path
}

// reader follows the calls on patterns, in order.
type reader struct {
	job   *job.Job
	steps []*step
	// results holds what each call has returned.
	results map[*eval.Call][]option
	flaws   []Flaw
}

var appends = words.Set("begin next notNext followedBy followedByAny notFollowedBy")

// read follows the calls of a job up to one of them or, with nil, all.
func read(j *job.Job, until *eval.Call) *reader {
	r := &reader{job: j}
	for _, c := range j.Calls {
		if c == until {
			break
		}
		if c.Method != nil && c.Method.Result.Decl().Has(patternName) && c.In(job.CEPPackage+"pattern.") && c.Name != "getPrevious" && c.Name != "getRawPattern" {
			r.call(c)
		}
	}
	return r
}

func (r *reader) call(c *eval.Call) {
	var result []option
	if c.Recv != nil {
		result = r.optionsOf(c.Recv)
	}
	for _, o := range result {
		if o.step != nil {
			r.apply(c, o.step, o.when.And(c.Where.Path))
		}
	}
	if appends[c.Name] {
		never := paths.Never
		s := &step{made: c, previous: result, optional: never, repeated: never, looping: never, until: never, contiguity: never, timed: never, timedAlone: never}
		if !c.Param(0).Named(types.StringName) {
			s.group = r.optionsOf(c.Arg(0))
		}
		r.steps, result = append(r.steps, s), []option{{s, paths.Always}}
	}
	for _, o := range result {
		if object := eval.AsObject(c.Result); o.step != nil && (object == nil || object.Escaped) {
			o.escaped = true
		}
	}
	if r.results == nil {
		r.results = map[*eval.Call][]option{}
	}
	r.results[c] = result
}

// optionsOf returns the steps that a value may be, each once.
func (r *reader) optionsOf(v eval.Value) (all []option) {
	for alternative, when := range eval.Cases(v) {
		options := []option{{nil, paths.Always}}
		if o := eval.AsObject(alternative); o != nil && r.results[o.MadeBy] != nil {
			options = r.results[o.MadeBy]
		}
		for _, o := range options {
			if i := slices.IndexFunc(all, func(old option) bool { return old.step == o.step }); i >= 0 {
				all[i].when = all[i].when.Or(when.And(o.when))
			} else {
				all = append(all, option{o.step, when.And(o.when)})
			}
		}
	}
	return all
}

func (s *step) negated() bool { return s.made.Name == "notNext" || s.made.Name == "notFollowedBy" }

// whole is a pattern, from its first step to its last.
type whole struct {
	last []option
	// steps holds its own steps, the last first, and all those in its groups too.
	steps, all []option
	// open holds the paths on which it has steps that are not known.
	open paths.Path
}

// patternOf returns the pattern that an operator matches.
func (r *reader) patternOf(op *job.Operator) whole {
	w := whole{open: paths.Never, last: []option{{nil, paths.Always}}}
	if f := op.Function(patternName); f != nil {
		w.last = r.optionsOf(f.Value)
	}
	own, all := map[*step]paths.Path{}, map[*step]paths.Path{}
	reach := func(in map[*step]paths.Path, options []option, path paths.Path) {
		for _, o := range options {
			when := path.And(o.when)
			if before, known := in[o.step]; known {
				when = when.Or(before)
			}
			in[o.step] = when
		}
	}
	reach(own, w.last, paths.Always)
	reach(all, w.last, paths.Always)
	for _, s := range slices.Backward(r.steps) { // a step comes after those that it refers to
		if path, in := own[s]; in {
			w.steps = append(w.steps, option{s, path})
			reach(own, s.previous, path)
		}
		if path, in := all[s]; in {
			w.all = append(w.all, option{s, path})
			reach(all, slices.Concat(s.previous, s.group), path)
		}
	}
	if path, in := all[nil]; in {
		w.open = path
	}
	return w
}

// named returns the paths on which one of some steps may have a name.
func named(steps []option, name string) paths.Path {
	found := paths.Never
	for _, s := range steps {
		if s.group == nil {
			found = found.Or(s.when.And(eval.When(s.made.Arg(0), func(v eval.Value) bool {
				own, known := eval.As[string](v)
				return !known || own == name
			})))
		}
	}
	return found
}

// MayMatch reports whether a match of an operator's pattern may hold events under a name.
func MayMatch(j *job.Job, op *job.Operator, name string) bool {
	w := read(j, op.Call).patternOf(op)
	return w.open.Possible() || named(slices.DeleteFunc(w.all, func(s option) bool { return s.negated() }), name).Possible()
}
