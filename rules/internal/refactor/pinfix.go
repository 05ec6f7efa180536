package refactor

import (
	"slices"
	"strconv"

	"flinklint/lint/fix"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/savepoint"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
)

// PinID makes a node answer to the id of was. It gives it a uid too, unless that is empty.
func PinID(e *fix.Editor, n, was *savepoint.Node, uid string) {
	op := n.Op
	call := op.Call
	if op.UID.Call != nil {
		call = op.UID.Call
	}
	// A helper that several operators go through would give them all the same id.
	shared := func(c *eval.Call) bool {
		return c.Node.Kind() != syntax.MethodInvocation || slices.ContainsFunc(n.Job().Calls, func(other *eval.Call) bool { return other != c && other.Node == c.Node })
	}
	if shared(call) {
		call = op.Call
	}
	if uid != "" {
		uid = ".uid(" + strconv.Quote(uid) + ")"
	}
	hash := strconv.Quote(was.ID.String())
	switch given := op.UIDHash.Call; {
	case op.Method() == "sinkTo":
		class := op.Call.Unit.Library(job.StreamPackage + savepoint.SinkHashesClass)
		if shared(op.Call) || len(op.Call.Args) > 1 || class.Missing {
			e.Abandon()
			return
		}
		e.AddArgument(op.Call.Node, e.Name(op.Call.Unit, op.Call.Node, class)+was.SinkHashes())
		if uid != "" {
			e.Chain(op.Call.Node, uid)
		}
	case n.Role != savepoint.Main:
		e.Abandon()
	case given != nil && !shared(given) && uid == "":
		e.Replace(given.ArgNode(0).Span(), hash)
	case given != nil || shared(call) || !takesHash(call):
		e.Abandon()
	default:
		e.Chain(call.Node, uid+".setUidHash("+hash+")")
	}
}

// takesHash reports whether the result of a call has setUidHash, and the code around it can do with what that returns.
func takesHash(c *eval.Call) bool {
	const source = job.StreamPackage + "DataStreamSource"
	chain := c.Node
	for chain.Role() == syntax.AsObject && chain.Parent().Kind() == syntax.MethodInvocation {
		chain = chain.Parent()
	}
	return c.Type.Decl().Has(job.StreamPackage+"SingleOutputStreamOperator", job.StreamPackage+"DataStreamSink") &&
		(!c.Unit.TypeOf(chain).Named(source) || !c.Unit.Target(chain).Named(source))
}
