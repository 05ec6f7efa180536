package keyed

import (
	_ "embed"
	"fmt"
	"slices"

	"flinklint/internal/prose"
	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/types"
	"flinklint/lint/source"
	"flinklint/rules/internal/say"
)

//go:embed unstable.md
var unstablePage string

// UnstableKey reports a key, or the hash of one, that is not the same each time it is computed.
var UnstableKey = say.Rule("unstable-key", lint.Warning, unstablePage, unstableKey)

const wrongKeyGroup = "state is kept under the wrong key, or the task throws: key group is not in KeyGroupRange"

func unstableKey(j *job.Job, report say.Report) {
	for _, op := range j.Operators {
		if op.Key == nil || !op.InGraph && !op.Escaped {
			continue
		}
		if op.Task != nil {
			checkSelector(op, report)
		}
		checkHash(op, op.Key.Type, report)
		for _, field := range op.Key.Fields {
			checkHash(op, selectField(j, op, field, paths.Always, func(lint.Fault) {}), report)
		}
	}
}

func checkSelector(op *job.Operator, report say.Report) {
	selects := say.At(op.At(), "this `"+op.Method()+"` computes the key once to route a record, and again to find its state")
	varies := func(at source.Span, what string) {
		report(lint.Fault{
			At: at, Message: "this key depends on " + what + ", so one record gets different keys",
			Steps: []lint.Step{selects, say.Then(wrongKeyGroup)},
			Help:  "put the value into the record in a map before the keyBy, and key by that field",
		})
	}
	if op.Task.Rekeys.Valid() {
		report(lint.Fault{
			At: say.Head(op.Key.Selector.At), Message: "this key selector changes its record, so the record gets another key each time",
			Steps: []lint.Step{say.At(op.Task.Rekeys, "the record is changed here"), selects, say.Then(wrongKeyGroup)},
			Help:  "change the record in a map before the keyBy, and only read it here",
		})
		return
	}
	if counts(op) {
		varies(say.Head(op.Key.Selector.At), "a counter")
		return
	}
	for _, run := range op.Task.Runs {
		c := varyingCall(run.Result, keyDepth)
		switch {
		case c == nil || !slices.ContainsFunc(op.Task.Calls, func(own *job.Call) bool { return own.Call == c }): // what the client has drawn stays the same
			continue
		case job.Varies(c) != "":
			varies(c.Node.Span(), job.Varies(c))
		default:
			f := identityFault(typeinfo.IdentityInCall(c))
			f.At, f.Message = c.Node.Span(), "this key is computed from "+f.Message
			f.Steps = append([]lint.Step{selects}, f.Steps...)
			report(f)
		}
		return
	}
}

// keyDepth is how far into the parts of a key its values are looked at.
const keyDepth = 3

func checkHash(op *job.Operator, key *typeinfo.Info, report say.Report) {
	if key == nil || key.RefusedAsKey() != nil || key.Class().InSource() && typeinfo.InheritsHashCode(key.Class()) {
		return // invalid-key reports these
	}
	part := key.IdentityInHash()
	if part == nil {
		return
	}
	f := identityFault(part)
	f.At, f.Message = op.At().Span(), "the hash of this key includes "+f.Message
	if part.At.Valid() {
		f.Steps = append([]lint.Step{say.At(part.At, say.Code(part.At)+" goes into the hash")}, f.Steps...)
	}
	report(f)
}

// identityFault words what is common to a key and a hash that go by identity. Its message is a phrase.
func identityFault(part *typeinfo.Identity) lint.Fault {
	f := lint.Fault{Steps: []lint.Step{say.Then("each copy of a key hashes differently: " + wrongKeyGroup)}}
	switch {
	case part.Type.Decl() != nil && part.Type.Decl().IsEnum():
		f.Message = fmt.Sprintf("the identity of the enum %s, which differs between JVMs", part.Type)
		f.Steps = []lint.Step{say.Then("it works in one JVM; with several TaskManagers, or after a restore, equal keys do not meet")}
		f.Help = "use the enum's name() in its place"
	case part.Type.Is(types.Array):
		f.Message, f.Help = fmt.Sprintf("the identity of %s, not its content", prose.A(part.Type.String())), "use its content, as Arrays.hashCode(..) does"
	default:
		f.Message, f.Help = fmt.Sprintf("the identity of %s", prose.A(part.Type.String())), "use the values of its fields, in hashCode() and equals()"
	}
	return f
}
