// Package lifecycle holds the rules about what exists on the client, and what in the task.
package lifecycle

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"flinklint/internal/prose"
	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/rules/internal/say"
)

//go:embed context.md
var contextPage string

// ContextTooEarly reports getRuntimeContext() on the client, or on a function that never gets a context.
var ContextTooEarly = say.Rule("runtime-context-too-early", lint.Error, contextPage, contextTooEarly)

func contextTooEarly(j *job.Job, report say.Report) {
	contextInConfigure(j, report)
	given := map[*eval.Object]bool{} // the functions that the code itself gives a context, as a test does
	for _, c := range j.Calls {
		function := eval.AsObject(c.Recv)
		if c.Name == "setRuntimeContext" {
			given[function] = true
		}
		if c.Name != "getRuntimeContext" || !function.Is(job.RichName) || function.Origin != eval.Made || given[function] || c.Where.Deferred || function.Escaped && j.InTest() {
			continue
		}
		report.Throws(j.OnClient(c.Where, job.IllegalState), lint.Fault{
			At:      c.Node.Span(),
			Message: "getRuntimeContext() is called on the client, where the function has no context yet",
			Steps: []lint.Step{
				{At: say.Head(function.Site), Text: "the function is created here, while the graph is built"},
				say.Then("Flink throws IllegalStateException: the runtime context has not been initialized"),
			},
			Help: "move this into open(), and keep its result in a transient field",
		})
	}
	for _, op := range j.Tasks() {
		for _, c := range op.Task.Calls {
			if c.Name == "getRuntimeContext" && !c.Where.Deferred && lacksContext(j, c) {
				report.Throws(j.InTask(c.Where, job.IllegalState), heldFault(c))
			}
		}
	}
}

// lacksContext reports whether a call is on a rich function that Flink does not know of, and that no code gives a context.
func lacksContext(j *job.Job, c *job.Call) bool {
	held, holder := eval.AsObject(c.Recv), c.Run.Object
	if !held.Is("org.apache.flink.api.common.functions.AbstractRichFunction") || !held.Class.InSource() || held.Origin != eval.Made || held.Escaped ||
		c.Run.Operator.Task.Unseen || holder.Is("org.apache.flink.api.java.operators.translation.WrappingFunction", "org.apache.flink.api.common.functions.WrappingFunction",
		"org.apache.flink.streaming.api.operators.StreamOperator") { // which pass theirs on
		return false
	}
	if slices.ContainsFunc(j.Tasks(), func(op *job.Operator) bool {
		return slices.ContainsFunc(op.Task.Objects, func(o *eval.Object) bool { return o.Class == held.Class })
	}) {
		return false
	}
	for _, name := range []string{"setRuntimeContext", "setFunctionRuntimeContext"} { // last, as it reads every file
		for range held.Class.Unit.Mentions(name) {
			return false
		}
	}
	return true
}

func heldFault(c *job.Call) lint.Fault {
	held := eval.AsObject(c.Recv)
	return lint.Fault{
		At:      c.Node.Span(),
		Message: fmt.Sprintf("getRuntimeContext() is called on %s that another function holds, and that never gets a context", prose.A(held.Class.String())),
		Steps: []lint.Step{
			{At: say.Head(held.Site), Text: "it is created here, and Flink sets up only the function that it is given"}, say.In(c.Run.Operator),
			say.Then("the task throws IllegalStateException: the runtime context has not been initialized"),
		},
		Help: "in the open() of the function that holds it, call its setRuntimeContext(getRuntimeContext()), and then its open(..)",
	}
}

// contextInConfigure reports the call in a format's configure(), which the JobManager runs too.
func contextInConfigure(j *job.Job, report say.Report) {
	const formats = "org.apache.flink.api.common.io."
	for _, op := range j.Tasks() {
		for _, c := range op.Task.Calls {
			format := c.Run.Object
			if c.Name != "getRuntimeContext" || c.Run.Name != "configure" || c.Recv != format || !format.Is(formats+"RichOutputFormat", formats+"RichInputFormat") {
				continue
			}
			// The JobManager knows of a format that is given to Flink as one, and not of one inside a connector's function.
			if wrapper, _ := job.MadeWith(c.Run.Function.Value); wrapper != "" && !strings.Contains(wrapper, "putFormat") {
				continue
			}
			report.Throws(j.InTask(c.Where, job.IllegalState), lint.Fault{
				At: c.Node.Span(), Message: "getRuntimeContext() is called in configure(), which also runs on the JobManager, with no context",
				Steps: []lint.Step{say.In(op), say.Then("Flink throws IllegalStateException when the job starts: the runtime context has not been initialized")},
				Help:  "move this into open(..)",
			})
		}
	}
}
