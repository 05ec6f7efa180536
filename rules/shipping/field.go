package shipping

import (
	_ "embed"
	"fmt"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/types"
	"flinklint/rules/internal/say"
)

//go:embed field.md
var fieldPage string

// Field reports a function that holds a non-serializable value when it is submitted.
var Field = say.RuleAmongJobs("nonserializable-field", lint.Error, fieldPage, field)

func field(m *job.Model, j *job.Job, report say.Report) {
	for _, u := range j.Unshippable {
		if !u.Captured() {
			f := fieldFault(u)
			f.Fixes = fixes(m, j, u)
			report.Throws(throwOf(j, u), f)
		}
	}
}

func fieldFault(u job.Unshippable) lint.Fault {
	var holder *types.Field
	for _, link := range u.Chain {
		if link.Key.Field != nil && link.Key.Field.Owner.InSource() {
			holder = link.Key.Field
		}
	}
	switch {
	case u.NoConstructor != nil:
		return fault(u, fmt.Sprintf("%s cannot be read back without a no-argument constructor in %s", u.Culprit.Class, u.NoConstructor),
			fmt.Sprintf("give %s a public no-argument constructor", u.NoConstructor))
	case holder == nil:
		return fault(u, "it holds "+describe(u.Culprit), valueHelp(u.Culprit, "create it in open()"))
	}
	return fault(u, fmt.Sprintf("its field `%s` holds %s", holder.Name, describe(u.Culprit)),
		valueHelp(u.Culprit, fmt.Sprintf("mark `%s` transient and set it in open()", holder.Name)))
}
