// Package say holds what the rules share in wording and reporting their faults.
package say

import (
	"strings"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/syntax"
	"flinklint/lint/source"
)

// Report takes a fault.
type Report func(lint.Fault)

// Rule makes a rule that checks each job. Of the faults at one place, as in a helper that several
// jobs use, the first of the highest level is reported.
func Rule(name string, level lint.Level, page string, check func(*job.Job, Report)) *lint.Rule {
	return lint.NewRule(name, level, page, func(pass *analysis.Pass) (any, error) {
		var faults []lint.Fault
		index := map[source.Span]int{}
		for _, j := range job.Of(pass).Jobs {
			check(j, func(f lint.Fault) {
				if f.Level == 0 {
					f.Level = level
				}
				if i, seen := index[f.At]; !seen {
					index[f.At], faults = len(faults), append(faults, f)
				} else if f.Level > faults[i].Level {
					faults[i] = f
				}
			})
		}
		for _, f := range faults {
			lint.Report(pass, f)
		}
		return nil, nil
	}, job.Analyzer)
}

// ErrorIf returns Error for what surely throws, and Warning for what only may.
func ErrorIf(sure bool) lint.Level {
	if sure {
		return lint.Error
	}
	return lint.Warning
}

// At makes a step with a place.
func At(n syntax.Node, text string) lint.Step { return lint.Step{At: n.Span(), Text: text} }

// Then makes a step with no place.
func Then(text string) lint.Step { return lint.Step{Text: text} }

// In returns the step that ties code in a function to the operator that runs it.
func In(op *job.Operator) lint.Step { return At(op.At(), "it runs in this `"+op.Method()+"`") }

// A puts the indefinite article before a name.
func A(name string) string {
	if name != "" && strings.ContainsRune("AEIOaeio", rune(name[0])) {
		return "an " + name
	}
	return "a " + name
}

// Code quotes a piece of source, on one line and cut short.
func Code(n syntax.Node) string {
	const longest = 40
	text := []rune(strings.Join(strings.Fields(n.Text()), " "))
	if len(text) > longest {
		return "`" + string(text[:longest]) + "...`"
	}
	return "`" + string(text) + "`"
}

// List joins phrases with commas and a last "and".
func List(phrases []string) string {
	if last := len(phrases) - 1; last > 0 {
		return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
	}
	return strings.Join(phrases, "")
}

// Head returns the place of a function without its body: `new X(..)`, or the parameters of a lambda with the arrow.
func Head(n syntax.Node) source.Span {
	at := n.Span()
	body := n.Child(syntax.ClassBody)
	if n.Kind() == syntax.LambdaExpression {
		body = n.Child(syntax.Block)
	}
	if body.Valid() {
		at.End = at.Start + len(strings.TrimSpace(at.File.Text[at.Start:body.Start()]))
	}
	return at
}
