package job

import (
	"slices"

	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/release"
)

// This file models what a serializer does to a record or to a value of state.

// Harm is what happens to a value.
type Harm uint8

// The kinds of harm.
const (
	// KryoBreaks is a collection that Kryo cannot rebuild.
	KryoBreaks Harm = iota + 1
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
	// Field holds it, unless it is the whole record.
	Field *types.Field
	// At is where the record is emitted or stored, or for Refuses the call that throws.
	At syntax.Node
	// InState reports that it is stored, not emitted, and Kryo that Kryo carries it.
	InState, Kryo bool
	// Throws says whether the job throws. It is No for state that no serializer in sight ever touches.
	Throws types.Answer
	// Env is the job's.
	Env *Env
}

// trip is the way that a value takes.
type trip struct {
	env *Env
	at  syntax.Node
	// runs says whether the serializer runs on the way.
	runs types.Answer
	// state marks a value that is stored, and checkpointed says whether a checkpoint then serializes it.
	state        bool
	checkpointed types.Answer
}

// carried marks the copy of a collection that has been in a record or in state.
type carried struct {
	field         *types.Field
	inState, kryo bool
}

// carrier copies one value.
type carrier struct {
	*runner
	trip
	copies map[*eval.Object]eval.Value
}

// place is where in a record a value is.
type place struct {
	info  *typeinfo.Info
	field *types.Field
	// kryo is set below a type that goes to Kryo, and sure while no alternative has been passed.
	kryo, sure bool
	depth      int
}

// carry returns what arrives of a value. Of that, only objects and collections are still known:
// the numbers and nulls of one abstract run say little of all real records.
func (r *runner) carry(v eval.Value, info *typeinfo.Info, t trip) eval.Value {
	c := &carrier{runner: r, trip: t, copies: map[*eval.Object]eval.Value{}}
	root := place{info: info, sure: true}
	if v == (eval.Unknown{}) && info.Is(typeinfo.Kryo) {
		c.javaRecord(nil, info.Class(), root)
	}
	return c.value(v, root)
}

// maxRecordDepth is how far into a record its parts are followed.
const maxRecordDepth = 8

func (c *carrier) value(v eval.Value, p place) eval.Value {
	var arrived eval.Value
	alternatives := eval.Alternatives(v)
	// Objects from one place, met on different runs or paths, are as one.
	p.sure = p.sure && !slices.ContainsFunc(alternatives, func(a eval.Value) bool {
		first, o := eval.AsObject(alternatives[0]), eval.AsObject(a)
		return p.depth > 0 && (first == nil || o == nil || first.Flavor != o.Flavor || first.Class != o.Class)
	})
	for _, alternative := range alternatives {
		var one eval.Value = eval.Unknown{}
		if o := eval.AsObject(alternative); o != nil && o.Function == nil && p.depth < maxRecordDepth {
			one = c.object(o, p)
		}
		arrived = c.m.Join(arrived, one)
	}
	return arrived
}

func (c *carrier) object(o *eval.Object, p place) eval.Value {
	if copied, ok := c.copies[o]; ok {
		return copied
	}
	if p.info.Is(typeinfo.Pojo) && o.Origin == eval.Made && o.Class.InSource() && o.Class != p.info.Class() && p.info.Class() != nil {
		if p.info, _ = c.Types.Of(o.Class.Raw()); c.runs != types.No || c.state {
			c.subclassUse(p.info, c.trip)
		}
	}
	if p.kryo = p.kryo || p.info.Is(typeinfo.Kryo); p.kryo && c.customKryo(o) {
		return eval.Unknown{}
	}
	if p.kryo && (o.Origin != eval.Given || p.depth == 0) {
		c.javaRecord(o, o.Class, p)
	}
	copied := o.Blank()
	c.copies[o], copied.Static = copied, nil
	if _, isEnum := eval.EnumName(o); isEnum {
		copied.Origin = eval.Given
		return copied
	}
	if !c.collection(o, copied, p) {
		return eval.Any(o.Type, o.Site)
	}
	for _, slot := range o.Slots() {
		if f := slot.Field; f != nil {
			var v eval.Value = eval.Unknown{}
			if !f.Transient() {
				v = c.value(slot.Value(), p.inField(f))
			}
			if v == (eval.Unknown{}) {
				v = eval.Any(f.Type, slot.At)
			}
			c.m.Attach(copied, slot.Key, v, slot.At)
		}
	}
	if o.HasContents() {
		c.contents(o, copied, p)
	}
	return copied
}

func (p place) inField(f *types.Field) place {
	inner := place{field: p.field, kryo: p.kryo, sure: p.sure, depth: p.depth + 1}
	if f.Owner.InSource() {
		inner.field = f
	}
	if p.info != nil && !p.kryo {
		part, _ := p.info.Named(f.Name)
		inner.info = part.Info
	}
	return inner
}

func (c *carrier) contents(o, copied *eval.Object, p place) {
	contents := &eval.Contents{Open: true}
	for i, e := range o.Contents().Entries {
		inner := place{field: p.field, kryo: p.kryo, sure: p.sure && !e.Maybe, depth: p.depth + 1}
		switch {
		case p.kryo:
		case p.info.Is(typeinfo.Map):
			inner.info = p.info.Part(1)
		case p.info.Is(typeinfo.Row):
			inner.info = p.info.Part(i)
		default:
			inner.info = p.info.Part(0)
		}
		if v := c.value(e.Value, inner); v != (eval.Unknown{}) && len(contents.Entries) < maxRecords {
			if e.Value = v; e.Key != nil {
				e.Key = eval.Unknown{}
			}
			contents.Entries = append(contents.Entries, e)
		}
	}
	c.m.Empty(copied, o.Site)
	c.m.SetContents(copied, contents, o.Site)
}

// customKryo reports whether the job may give Kryo a serializer of its own for an object.
func (c *carrier) customKryo(o *eval.Object) bool {
	if o.Is("com.esotericsoftware.kryo.KryoSerializable") || o.Class != nil && o.Class.Annotation("com.esotericsoftware.kryo.DefaultSerializer").Valid() {
		return true
	}
	return c.env.kryoUnknown && o.Flavor != eval.Plain || c.env.ChoosesKryo(o.Class)
}

func (c *carrier) report(harm Harm, o *eval.Object, p place, throws types.Answer) *Mishandled {
	if throws == types.Yes && (!p.sure || !c.m.Where.Propagates() || c.Assumed || !c.env.Whole()) {
		throws = types.Unknown
	}
	c.Mishandled = append(c.Mishandled, Mishandled{Harm: harm, Object: o, Field: p.field, At: c.at, InState: c.state, Kryo: p.kryo, Throws: throws, Env: c.env})
	return &c.Mishandled[len(c.Mishandled)-1]
}

// javaRecord reports a record that Kryo 2, which cannot get at its fields, is to write.
func (c *carrier) javaRecord(o *eval.Object, class *types.Class, p place) {
	throws := c.runs.Or(c.checkpointed.And(types.Known(c.state)))
	if class.IsRecord() && c.Version < release.V2_0 && len(class.InstanceFields()) > 0 && throws != types.No && !c.env.ChoosesKryo(class) {
		c.report(KryoRecord, o, p, throws).Class = class
	}
}

// collection gives the copy of a collection the flavor that it arrives with. It reports false if that is unknown.
func (c *carrier) collection(o, copied *eval.Object, p place) bool {
	if c.env == nil { // a plain copy
		return true
	}
	if p.info.Is(typeinfo.List) && c.runs != types.No && o.Origin == eval.Made && (o.Flavor == eval.ValuesView || o.Class.Is("java.util.List") == types.No && o.Is("java.util.Set", "java.util.Queue")) {
		c.report(NotAList, o, p, c.runs)
		return false
	}
	if o.Flavor == eval.Plain {
		return true
	}
	copied.Data = carried{p.field, c.state, p.kryo}
	native := p.info.Is(typeinfo.List, typeinfo.Set, typeinfo.Map)
	switch {
	case p.kryo && c.breaksKryo(o.Flavor):
		// A checkpoint only writes it. The failure then waits for the restore.
		if throws := c.runs.Or(c.checkpointed.And(types.Unknown).And(types.Known(c.state))); throws != types.No || c.state {
			c.report(KryoBreaks, o, p, throws)
		}
		return c.runs == types.No
	case o.Flavor == eval.FixedSize && p.kryo && (c.runs != types.No || c.state):
		c.report(StaysFixed, o, p, types.No)
	case o.Flavor == eval.FixedSize && native && (c.runs != types.No || c.state):
		c.report(Converted, o, p, types.No)
	}
	if native && c.runs == types.Yes {
		copied.Flavor, copied.Origin, copied.Data = eval.Plain, eval.Returned, nil
	}
	return p.kryo || c.runs == types.No || native && c.runs == types.Yes
}

func (c *carrier) breaksKryo(flavor eval.Flavor) bool {
	return flavor != eval.FixedSize && flavor != eval.Singleton && (flavor != eval.Immutable || c.Version < release.V2_0)
}

func (r *runner) refused(call *eval.Call, o *eval.Object, sure bool) {
	if from, ok := o.Data.(carried); ok {
		c := &carrier{runner: r, trip: trip{env: r.current.Operator.Env, at: call.NameNode(), state: from.inState}}
		c.report(Refuses, o, place{field: from.field, kryo: from.kryo, sure: sure}, types.Yes)
	}
}
