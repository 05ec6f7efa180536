// Package lint runs rules over a Java project, and turns their diagnostics into findings.
package lint

import (
	"golang.org/x/tools/go/analysis"

	"flinklint/lint/source"
)

// Level says how sure and how grave a finding is.
type Level int

// The levels, in rising order.
const (
	// Note is worth knowing.
	Note Level = iota + 1
	// Warning may throw, or is a fault that never throws.
	Warning
	// Error means that the job throws when that code runs on a cluster.
	Error
)

// Rule is an analyzer with what go/analysis has no place for.
type Rule struct {
	// Name is the name that users see, such as missing-returns.
	Name string
	// Level is the highest level that the rule reports.
	Level Level
	// Off marks a rule that runs only when it is enabled.
	Off bool
	// Analyzer finds the faults. Its Doc is the rule's page, in Markdown.
	Analyzer *analysis.Analyzer
}

// Fault is what a rule has found. Report turns it into an analysis.Diagnostic.
type Fault struct {
	At      source.Span
	Level   Level
	Message string
	// Steps lead from the cause to the failure, or list the uses of a declaration.
	Steps []Step
	// Help says what to do.
	Help string
}

// Step is one line of explanation. A step with a place is a related location.
type Step struct {
	At   source.Span
	Text string
}
