package job

import (
	"slices"
	"strings"

	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
)

// DropsFuture reports whether the run was given a ResultFuture and can return without completing it or handing it on.
func (r *Run) DropsFuture() bool {
	given := futuresIn(r.futureArg())
	if len(given) == 0 || r.Result == nil || r.Completes == types.Yes {
		return false
	}
	return !slices.ContainsFunc(r.Operator.Task.Calls, func(c *Call) bool {
		if c.Run != r {
			return false
		}
		// A timeout that ends the request sets off the callback that asyncInvoke left on it.
		if r.Name == "timeout" && !c.On(futureName) && (c.Name == "cancel" || c.Name == "abort" || strings.HasPrefix(c.Name, "complete")) {
			return true
		}
		// A library's method on an object that holds it, such as start() on a Thread of the project's, takes it over.
		return eval.AsObject(c.Recv) != nil && !c.On(futureName) && slices.Contains(futuresIn(c.Recv), given[0])
	})
}

func (r *Run) futureArg() eval.Value {
	if i := slices.IndexFunc(r.Args, func(v eval.Value) bool { return eval.AsObject(v).Is(futureName) }); i >= 0 {
		return r.Args[i]
	}
	return eval.Unknown{}
}
