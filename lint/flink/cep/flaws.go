package cep

import (
	"slices"

	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/release"
)

// Kind is a reason for which Flink refuses a pattern.
type Kind uint8

// The kinds. The last four show when the pattern is compiled, and the others in the call itself.
const (
	// Twice is a quantifier, an optional(), an until(..) or a contiguity on a step that has one.
	Twice Kind = iota + 1
	// OnNegation is a quantifier on a notNext or a notFollowedBy, and OnGroup a condition or greedy() on a group.
	OnNegation
	OnGroup
	// NotRepeated is an option of a repeated step on a single one, and NotLooping an until(..) on a step with a bound.
	NotRepeated
	NotLooping
	// BadCount is a number of times that is not positive, or a range that is reversed.
	BadCount
	NegationAfterOptional
	// OpenEnd is a last notFollowedBy with no time limit, and NegatedEnd any before Flink 1.16.
	OpenEnd
	NegatedEnd
	SameName
	UnknownSkipTarget
)

// Flaw is something in a pattern that Flink refuses.
type Flaw struct {
	Kind Kind
	// Call is the one to blame, and Name the name that a SameName or an UnknownSkipTarget is about.
	Call  *eval.Call
	Name  string
	Throw job.Throw
}

const malformed = job.CEPPackage + "pattern.MalformedPatternException"

// Flaws returns what Flink refuses in the patterns of a job.
func Flaws(j *job.Job) []Flaw {
	flaws := read(j, nil).flaws
	for _, op := range j.Operators {
		if op.Kind == job.Transform && op.IsPattern() {
			flaws = append(flaws, read(j, op.Call).compile(op)...)
		}
	}
	return flaws
}

// apply checks a call on a step, and gives the step its effect on some paths.
func (r *reader) apply(c *eval.Call, s *step, path paths.Path) {
	refuse := func(kind Kind, when paths.Path) {
		when = when.And(path)
		if when.Possible() && !s.escaped {
			r.flaws = append(r.flaws, Flaw{Kind: kind, Call: c, Throw: r.job.OnClient(c.Where, malformed).If(when)})
			path = path.Minus(when)
		}
	}
	switch c.Name {
	case "where", "or", "subtype":
		refuse(OnGroup, paths.If(s.group != nil))
	case "notNext", "notFollowedBy":
		refuse(NegationAfterOptional, s.optional)
	case "optional":
		refuse(OnNegation, paths.If(s.negated()))
		refuse(Twice, s.optional)
		s.optional = s.optional.Or(path)
	case "oneOrMore", "times", "timesOrMore":
		refuse(OnNegation, paths.If(s.negated()))
		refuse(Twice, s.repeated)
		bad, fromZero := counts(c)
		if bad.Meets(path) {
			r.flaws = append(r.flaws, Flaw{Kind: BadCount, Call: c, Throw: r.job.OnClient(c.Where, job.IllegalArgument).With(bad)})
		}
		s.repeated, s.optional = s.repeated.Or(path), path.Select(fromZero, s.optional)
		s.quantifiers = append(s.quantifiers, quantifier{c, path})
		s.looping = s.looping.Or(path.And(paths.If(c.Name != "times")))
	case "greedy":
		refuse(OnNegation, paths.If(s.negated()))
		refuse(OnGroup, paths.If(s.group != nil))
		refuse(NotRepeated, s.repeated.Not())
	case "consecutive", "allowCombinations":
		refuse(NotRepeated, s.repeated.Not())
		refuse(Twice, s.contiguity)
		s.contiguity = s.contiguity.Or(path)
	case "until":
		refuse(Twice, s.until)
		refuse(NotLooping, s.looping.Not())
		s.until = s.until.Or(path)
	case "within":
		s.limit(c, path)
	}
}

// counts returns the paths on which Flink refuses the numbers of a quantifier, and those on which they make the step optional.
func counts(c *eval.Call) (bad, fromZero paths.Path) {
	bad, fromZero = paths.Never, paths.Never
	isRange := c.Param(1).Numeric()
	for from, when := range eval.Constants[int64](c.Arg(0)) {
		if from < 0 || from == 0 && !isRange {
			bad = bad.Or(when)
		} else if from == 0 {
			fromZero = fromZero.Or(when)
		}
		for to, also := range eval.Constants[int64](c.Arg(1)) {
			bad = bad.Or(when.And(also).And(paths.If(to < max(from, 1))))
		}
	}
	return bad, fromZero
}

// limit models within(..), which takes a null or a zero for no limit.
func (s *step) limit(c *eval.Call, path paths.Path) {
	path = path.Minus(eval.When(c.Arg(0), func(v eval.Value) bool { return eval.NonNull(v) == nil }))
	for length, when := range job.Lengths(c.Arg(0)) {
		path = path.Minus(when.And(paths.If(length == 0)))
	}
	if kind, _ := eval.EnumName(c.Arg(1)); kind == "PREVIOUS_AND_CURRENT" {
		s.timedAlone = s.timedAlone.Or(path)
	} else {
		s.timed = s.timed.Or(path)
	}
}

// compile returns the flaws that show when an operator is made of a pattern.
func (r *reader) compile(op *job.Operator) (flaws []Flaw) {
	w := r.patternOf(op)
	refuse := func(kind Kind, c *eval.Call, name string, when paths.Path) {
		if when.Possible() {
			flaws = append(flaws, Flaw{Kind: kind, Call: c, Name: name, Throw: r.job.OnClient(op.Call.Where, malformed).If(when)})
		}
	}
	timed := w.open
	for _, s := range w.steps {
		timed = timed.Or(s.when.And(s.timed.Or(paths.If(s.escaped))))
	}
	for _, last := range w.last {
		switch {
		case last.step == nil || last.made.Name != "notFollowedBy":
		case r.job.Version < release.V1_16:
			refuse(NegatedEnd, last.made, "", last.when.And(r.job.ByRelease()))
		default:
			refuse(OpenEnd, last.made, "", last.when.Minus(timed).Minus(last.timedAlone))
		}
	}
	taken := map[string]paths.Path{}
	for _, s := range slices.Backward(w.all) {
		for name, when := range eval.Constants[string](s.made.Arg(0)) {
			when = when.And(s.when)
			if before, known := taken[name]; known {
				refuse(SameName, s.made, name, when.And(before))
				when = when.Or(before)
			}
			taken[name] = when
		}
	}
	for _, s := range w.steps {
		if skip := job.Behind(s.made.Arg(1), "skipToFirst", "skipToLast"); skip != nil {
			for name, when := range eval.Constants[string](skip.Arg(0)) {
				refuse(UnknownSkipTarget, skip, name, s.when.And(when).Minus(named(w.all, name)).Minus(w.open))
			}
		}
	}
	return flaws
}
