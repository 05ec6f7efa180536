package cep

import (
	"slices"

	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/syntax"
)

// This file lists the steps of a pattern, as the states of Flink's NFA are named after them.

// Step is a named step of a pattern.
type Step struct {
	Name string
	At   syntax.Node
	// States is the number of states that its quantifier makes of it, or 0 if that is not known.
	States int64
}

// quantifier is a call of times, timesOrMore or oneOrMore.
type quantifier struct {
	call *eval.Call
	when paths.Path
}

// Steps returns those of an operator's pattern, the last first, and whether they are all known. Where the pattern
// differs between paths, it follows the first that takes accepts.
func Steps(j *job.Job, op *job.Operator, takes func(paths.Path) bool) ([]Step, bool) {
	return stepsUpTo(read(j, op.Call).patternOf(op).last, takes)
}

func stepsUpTo(options []option, takes func(paths.Path) bool) (all []Step, known bool) {
	for len(options) > 0 {
		i := slices.IndexFunc(options, func(o option) bool { return takes(o.when) })
		if i < 0 || options[i].step == nil {
			return nil, false
		}
		s := options[i].step
		if name, named := eval.As[string](s.made.Arg(0)); named {
			all = append(all, Step{name, s.made.ArgNode(0), s.states(takes)})
		} else if group, known := stepsUpTo(s.group, takes); known {
			all = append(all, group...)
		} else {
			return nil, false
		}
		options = s.previous
	}
	return all, len(all) > 0
}

// states returns the number of states of a step: one for each record that its quantifier counts, and one for a loop.
func (s *step) states(takes func(paths.Path) bool) int64 {
	i := slices.IndexFunc(s.quantifiers, func(q quantifier) bool { return takes(q.when) })
	if i < 0 {
		return 1
	}
	c := s.quantifiers[i].call
	if c.Name == "oneOrMore" {
		return 2
	}
	most, known := eval.As[int64](c.Arg(0))
	if to, ranges := eval.As[int64](c.Arg(1)); ranges {
		most = to
	}
	if known && c.Name == "timesOrMore" {
		most++
	}
	return most
}
