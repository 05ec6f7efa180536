// Package tables holds the rules about SQL and the Table API. Package table finds their faults.
package tables

import (
	"embed"
	"slices"
	"strings"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/table"
	"flinklint/lint/source"
	"flinklint/lint/sql"
	"flinklint/rules/internal/say"
)

//go:embed *.md
var pages embed.FS

// The rules, one for each kind of fault.
var (
	Syntax          = rule(table.Syntax, lint.Error)
	UnknownName     = rule(table.UnknownName, lint.Error)
	SinkMismatch    = rule(table.SinkMismatch, lint.Error)
	ConnectorOption = rule(table.ConnectorOption, lint.Error)
	UpdatesRefused  = rule(table.UpdatesRefused, lint.Error)
	TimeAttribute   = rule(table.TimeAttribute, lint.Error)
	UnboundedState  = rule(table.UnboundedState, lint.Warning)
	InvalidUDF      = rule(table.InvalidFunction, lint.Error)
)

func rule(kind table.Kind, level lint.Level) *lint.Rule {
	page, err := pages.ReadFile(string(kind) + ".md")
	if err != nil {
		panic(err)
	}
	return say.Rule(string(kind), level, string(page), func(j *job.Job, report say.Report) {
		for _, f := range j.TableFaults {
			if f.Kind == kind {
				check(j, f, report)
			}
		}
	})
}

func check(j *job.Job, found job.TableFault, report say.Report) {
	f := lint.Fault{At: found.At, Message: found.Message, Help: found.Help, Fixes: fixes(found.Fix)}
	for _, step := range found.Steps {
		f.Steps = append(f.Steps, lint.Step(step))
	}
	call := found.Call.NameNode().Span()
	within := func(at source.Span) bool {
		return at.File == call.File && call.Start <= at.Start && at.End <= found.Call.Node.Span().End
	}
	inCall := within(found.At) || slices.ContainsFunc(found.Steps, func(step table.Step) bool { return within(step.At) })
	switch {
	case found.Harm == table.Throws && inCall:
		f.Steps = append(f.Steps, say.Then(found.Call.Name+"() throws"))
	case found.Harm == table.Throws:
		f.Steps = append(f.Steps, lint.Step{At: call, Text: "Flink throws in this call"})
	case found.Kind == table.UnboundedState && j.InTest():
		return
	case !inCall:
		f.Steps = append(f.Steps, lint.Step{At: call, Text: "it is used in this call"})
	}
	if found.Harm == table.Throws {
		report.Throws(j.OnTableFault(found), f)
		return
	}
	f.Level = lint.Warning
	if found.Harm == table.MayCost {
		f.Level = lint.Note
	}
	if found.Kind == table.UnboundedState {
		f.Alike = say.Cause(call, f.Message) // one time to live serves the whole statement
		if j.ReadsMadeUpRows(found.Call) {
			f = say.Note(f, "that matters once the query reads more than datagen")
		}
	}
	report(f)
}

// fixes turns a change to the SQL into one to the Java literal that holds it. What is in a resource is not edited.
func fixes(fix *table.Fix) []lint.Fix {
	if fix == nil || !strings.HasSuffix(fix.At.File.Path, ".java") || strings.ContainsAny(fix.Text, `\%`+sql.Hole) {
		return nil
	}
	text := strings.NewReplacer("\n", `\n`, `"`, `\"`).Replace(fix.Text)
	return []lint.Fix{{Title: fix.Title, Risk: fix.Risk, Edits: []lint.Edit{{At: fix.At, Text: text}}}}
}
