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

// trip is the way that a value takes.
type trip struct {
	env *Env
	at  syntax.Node
	// runs says whether the serializer runs on the way.
	runs types.Answer
	// shuffled reports that it is surely written and read, and not only copied.
	shuffled bool
	// state marks a value that is stored, and checkpointed says whether a checkpoint then serializes it.
	state        bool
	checkpointed types.Answer
}

// carried marks the copy of a collection that has been in a record or in state.
type carried struct {
	field   *types.Field
	inState bool
	// hollow marks what Kryo makes of an empty collection that it cannot rebuild: an object that throws at any use.
	hollow bool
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
	leaf       *typeinfo.Info
}

// carry returns what arrives of a value. Of that, only objects and collections are still known:
// the numbers and nulls of one abstract run say little of all real records.
func (r *runner) carry(v eval.Value, info *typeinfo.Info, t trip) eval.Value {
	c := &carrier{runner: r, trip: t, copies: map[*eval.Object]eval.Value{}}
	root := place{info: info, sure: true}
	if v == (eval.Unknown{}) && info.Is(typeinfo.Kryo) {
		c.javaRecord(nil, info.Class(), place{leaf: info, kryo: true, sure: true})
	}
	if t.shuffled {
		c.blankInstance(info)
	}
	return c.value(v, root)
}

// blankInstance models how a POJO is read: first each field gets a new instance of its type, even one that will be null.
func (c *carrier) blankInstance(info *typeinfo.Info) {
	if !info.Is(typeinfo.Pojo) || !info.Class().Leaf() || info.Class().IsRecord() {
		return
	}
	for _, part := range info.Parts {
		if part.Info.Is(typeinfo.Kryo) {
			c.javaRecord(nil, part.Info.Class(), place{field: part.Field, leaf: part.Info, kryo: true, sure: true})
		}
	}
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
	if !p.kryo && p.info.Is(typeinfo.Kryo) {
		p.kryo, p.leaf = true, p.info
	}
	if p.kryo && c.customKryo(o) {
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
	inner := place{field: p.field, kryo: p.kryo, leaf: p.leaf, sure: p.sure, depth: p.depth + 1}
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
	contents := &eval.Contents{Open: o.Flavor != eval.Singleton || len(o.Contents().Entries) > 0}
	for i, e := range o.Contents().Entries {
		inner := place{field: p.field, kryo: p.kryo, leaf: p.leaf, sure: p.sure && !e.Maybe, depth: p.depth + 1}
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
	if o.Flavor == eval.Plain || o.Flavor == eval.MapEntry {
		return o.Flavor == eval.Plain
	}
	copied.Data = carried{field: p.field, inState: c.state}
	native := p.info.Is(typeinfo.List, typeinfo.Set, typeinfo.Map)
	switch {
	case p.kryo && c.breaksKryo(o.Flavor):
		// A checkpoint only writes it. The failure then waits for the restore.
		throws := c.runs.Or(c.checkpointed.And(types.Unknown).And(types.Known(c.state)))
		shown := o.Shown()
		hollow := c.runs == types.Yes && !isHollow(o) && shown.Empty() != types.No && (len(shown.Entries) > 0 || !shown.Open)
		if hollow { // Kryo throws when it adds an element, and there may be none
			throws, copied.Data = types.Unknown, carried{field: p.field, inState: c.state, hollow: p.sure}
		}
		if throws != types.No || c.state {
			c.report(KryoBreaks, o, p, throws)
		}
		return c.runs == types.No || hollow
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
