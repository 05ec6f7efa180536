package job

import (
	"slices"
	"strconv"
	"strings"

	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file models Flink's plain values, which mean the same on the client and in a task.

// Descriptor is a state descriptor.
type Descriptor struct {
	Name eval.Value
	// Class is its class, such as ValueStateDescriptor, and At its `new`.
	Class *types.Class
	At    syntax.Node
	// Types holds the type of the value, after that of the key for a map.
	Types []*typeinfo.Info
	// TTL says whether enableTimeToLive has been called.
	TTL types.Answer

	defaulted bool
	uses      []*TypeUse
}

func (j *Job) valueCall(m *eval.Machine, c *eval.Call) eval.Value {
	o, constructs := eval.AsObject(c.Recv), c.Name == types.Constructor
	switch {
	case !c.In("org.apache.flink."):
		return nil
	case c.On(typeinfo.TupleName):
		return tupleCall(m, c, o)
	case c.On(typeinfo.RowName) && c.Name == "of" && c.Spread:
		row := tagged(c, nil)
		m.Empty(row, c.Node)
		for _, arg := range c.Args {
			m.Add(row, arg, c.Node)
		}
		return row
	case constructs && c.On(tagName):
		return tagged(c, j.newTag(c, o))
	case constructs && c.On(typeinfo.HintName):
		_, failure := j.Types.Captured(o, typeinfo.HintName)
		j.untyped(c.Node, c, failure)
		return o
	case c.On(state+"StateDescriptor", state+"v2.StateDescriptor"):
		return j.descriptorCall(c)
	case c.Type.Decl().Has(typeinfo.InformationName) && !c.On(streamName):
		if c.Name == "getProducedType" && o != nil {
			return tagged(c, j.Types.Produced(o))
		}
		if c.Name == "of" {
			j.described(c, 0)
		}
		return tagged(c, j.Types.Composed(c))
	}
	return nil
}

// described returns the type that an argument stands for, and records a class literal that Flink refuses.
func (j *Job) described(c *eval.Call, i int) *typeinfo.Info {
	info, failure := j.Types.Describe(c.Arg(i))
	j.untyped(c.ArgNode(i), c, failure)
	return info
}

func (j *Job) untyped(at syntax.Node, c *eval.Call, failure *typeinfo.Failure) {
	if failure != nil {
		j.Untyped = append(j.Untyped, Untyped{At: at, Call: c, Failure: failure})
	}
}

func tupleCall(m *eval.Machine, c *eval.Call, o *eval.Object) eval.Value {
	switch {
	case c.Name == "of" && c.Recv == nil:
		o = eval.New(c.Method.Result.Erasure(), c.Node)
		if c.Type != nil {
			o.Type = c.Type
		}
	case c.Name == "setField" || c.Name == "setFields":
		m.Escape(c.Recv)
		return nil
	case c.Name != types.Constructor:
		return nil
	}
	for i, arg := range c.Args {
		if f := o.Class.Field("f" + strconv.Itoa(i)); f != nil {
			m.Attach(o, eval.Key{Field: f}, arg, c.ArgNode(i))
		}
	}
	return o
}

func (j *Job) newTag(c *eval.Call, o *eval.Object) *Tag {
	tag := &Tag{ID: c.Arg(0), At: c.Node}
	if len(c.Args) > 1 {
		tag.Type = j.Types.Described(c.Arg(1))
		return tag
	}
	var failure *typeinfo.Failure
	if tag.Type, failure = j.Types.Captured(o, tagName); o.Class.IsAnonymous() || !o.Class.InSource() {
		tag.At = o.Site
	}
	j.untyped(tag.At, c, failure)
	return tag
}

func (j *Job) descriptorCall(c *eval.Call) eval.Value {
	if d, ok := dataOf[*Descriptor](c.Recv); ok && c.Name == "enableTimeToLive" {
		d.TTL = types.Yes
	}
	if c.Name != types.Constructor {
		return nil
	}
	d := &Descriptor{Name: c.Arg(0), Class: c.Class, At: c.Node, TTL: types.No}
	for i := 1; i < len(c.Args); i++ {
		switch param := c.Param(i); {
		case param.Is(types.Variable):
			d.defaulted = true
		case strings.HasSuffix(param.Decl().Name, "TypeSerializer"):
			d.Types = append(d.Types, nil)
		case !param.Decl().Has(functions + "Function"):
			d.Types = append(d.Types, j.described(c, i))
		}
	}
	if i := slices.IndexFunc(j.Descriptors, func(old *Descriptor) bool {
		return old.At == d.At && old.Name == d.Name && sameTypes(old.Types, d.Types)
	}); i >= 0 {
		return tagged(c, j.Descriptors[i])
	}
	for _, info := range d.Types {
		d.uses = append(d.uses, j.use(StateType, c.Node, info, nil))
	}
	j.Descriptors = append(j.Descriptors, d)
	return tagged(c, d)
}

func sameTypes(a, b []*typeinfo.Info) bool {
	return slices.EqualFunc(a, b, func(x, y *typeinfo.Info) bool {
		return x == y || x != nil && y != nil && x.Kind == y.Kind && types.Same(x.Type, y.Type) != types.No
	})
}

// opened records that a job makes the serializers of a descriptor.
func (d *Descriptor) opened(env *Env) {
	for _, use := range d.uses {
		use.Env = env
	}
}

func (j *Job) use(role TypeRole, at syntax.Node, info *typeinfo.Info, env *Env) *TypeUse {
	use := &TypeUse{Role: role, At: at, Info: info, Env: env}
	if info != nil {
		j.TypeUses = append(j.TypeUses, use)
	}
	return use
}

// dropUnusedDescriptors forgets the types of the descriptors that no task opens, where all tasks were seen.
func (j *Job) dropUnusedDescriptors() {
	if j.Skipped || slices.ContainsFunc(j.Tasks(), func(op *Operator) bool {
		return op.Task.Unseen || slices.ContainsFunc(op.Task.States, func(s *State) bool { return s.Descriptor == nil })
	}) {
		return
	}
	j.TypeUses = slices.DeleteFunc(j.TypeUses, func(use *TypeUse) bool { return use.Env == nil })
}
