package job

import (
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// Harm is what happens to a value.
type Harm uint8

// The kinds of harm.
const (
	// KryoBreaks is a collection that Kryo cannot rebuild.
	KryoBreaks Harm = iota + 1
	// UsedHollow is a use of what Kryo has made of such a collection while it was empty.
	UsedHollow
	// KryoRecord is a Java record in the Kryo of Flink 1.x.
	KryoRecord
	// NotAList is a collection in a field whose serializer casts it to List.
	NotAList
	// Refuses is a change to a fixed-size or unmodifiable collection that came in a record or from state.
	Refuses
	// StaysFixed is a list from Arrays.asList that arrives still fixed-size, and Converted one that arrives as an ArrayList.
	StaysFixed
	Converted
)

// Mishandled is a value that a serializer, or the code after it, cannot handle.
type Mishandled struct {
	Harm Harm
	// Object is the collection or the record. It is nil for a record of which only the type is known.
	Object *eval.Object
	// Class is the class of a KryoRecord.
	Class *types.Class
	// Leaf is the type at which Kryo takes over, if it does.
	Leaf *typeinfo.Info
	// Field holds it, unless it is the whole record.
	Field *types.Field
	// At is where the record is emitted or stored, or for Refuses the call that throws.
	At syntax.Node
	// InState reports that it is stored, not emitted.
	InState bool
	// Throws says whether the job throws. It is No for state that no serializer in sight ever touches.
	Throws types.Answer
}

func (c *carrier) report(harm Harm, o *eval.Object, p place, throws types.Answer) *Mishandled {
	if throws == types.Yes && (!p.sure || !c.m.Where.Propagates() || c.Assumed || !c.env.Whole()) {
		throws = types.Unknown
	}
	c.Mishandled = append(c.Mishandled, Mishandled{Harm: harm, Object: o, Leaf: p.leaf, Field: p.field, At: c.at, InState: c.state, Throws: throws})
	return &c.Mishandled[len(c.Mishandled)-1]
}

func (r *runner) refused(call *eval.Call, o *eval.Object, sure bool) {
	if from, ok := o.Data.(carried); ok && !from.hollow {
		c := &carrier{runner: r, trip: trip{env: r.current.Operator.Env, at: call.NameNode(), state: from.inState}}
		c.report(Refuses, o, place{field: from.field, sure: sure}, types.Yes)
	}
}

func isHollow(v eval.Value) bool {
	from, _ := dataOf[carried](v)
	return from.hollow
}

func (r *runner) usedHollow(call *eval.Call) {
	from, _ := dataOf[carried](call.Recv)
	c := &carrier{runner: r, trip: trip{env: r.current.Operator.Env, at: call.NameNode(), state: from.inState}}
	c.report(UsedHollow, eval.AsObject(call.Recv), place{field: from.field, sure: true}, types.Yes)
}
