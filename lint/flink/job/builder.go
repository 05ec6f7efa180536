package job

import (
	"flinklint/lint/flink/closure"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// The budgets of one job. The largest jobs of real projects take under 100,000 steps on the client.
const (
	// ClientSteps bounds the evaluation of a main.
	ClientSteps = 1_000_000
	// operatorSteps is what an operator counts as, for its task and the rules that look at it.
	operatorSteps = 50
	// clientUnroll is the longest loop that is followed iteration by iteration on the client.
	clientUnroll = 16
	// clientAside is the budget for a call into a file that has nothing to do with Flink, such as a parser of arguments.
	clientAside = 2000
	// testAside is that for a call from a test into the code that it tests, which has entries of its own.
	testAside = 40
)

// builder runs one entry on the client.
type builder struct {
	*Job
	finder *finder
	m      *eval.Machine
	// ambient stands for the environment of streams that come from unseen code.
	ambient *Env
	uids    map[string][]*Operator
	tasks   *runner
	// entered holds the declarations of the methods that have run, on the client or in a task.
	entered []syntax.Node
}

func newBuilder(f *finder, entry *types.Method, isMain bool) *builder {
	module := entry.Owner.Unit.Source.Module
	b := &builder{finder: f, uids: map[string][]*Operator{}, Job: &Job{
		Entry: entry, IsMain: isMain, Module: module, Facts: f.Program.Facts, Version: module.Flink.Version, Assumed: module.Flink.Assumed,
		callsOn: map[*eval.Object][]*eval.Call{},
	}}
	b.m = eval.NewMachine(eval.Hooks{
		Call: b.call, Called: b.called, Escaped: b.escaped,
		Entered: b.enter,
		Matters: func(u *types.Unit) bool { return u == entry.Owner.Unit || b.owns(u) && f.matters(u) },
	})
	if b.m.Unroll, b.m.Aside, b.client = clientUnroll, clientAside, b.m; b.InTest() {
		b.m.Aside = testAside
	}
	b.Serializer = &closure.Serializer{Version: b.Version, Stated: f.Program.Facts.Serializable}
	b.Types = typeinfo.NewExtractor(b.Version, b.m)
	return b
}

// owns reports whether a file is the job's to follow in depth. A test's job owns only tests.
func (j *Job) owns(u *types.Unit) bool { return u.Source.Test || !j.InTest() }

func (b *builder) run() {
	b.m.Budget(ClientSteps)
	b.m.Skipped = !b.IsMain // other code has run before, and may have set static fields
	var this eval.Value
	switch class := b.Entry.Owner; {
	case b.Entry.Static():
	case b.IsMain:
		this = b.m.Instantiate(class)
	default:
		this = &eval.Object{Origin: eval.Returned, Type: class.This(), Class: class, Site: b.Entry.Decl}
	}
	result := b.m.Start(this, b.Entry)
	b.Exhausted, b.TooDeep, b.Ended, b.Skipped = b.m.Exhausted || b.m.TooDeep, b.m.TooDeep, b.m.Ended(), b.m.Skipped
	if !b.IsMain { // its caller may go on with what it can reach
		b.m.Escape(result)
		for _, op := range b.Operators {
			op.Escaped = op.Escaped || !op.finished
		}
		for _, env := range b.Envs {
			env.Escaped = env.Escaped || len(env.Submissions) == 0
		}
	}
	for _, env := range b.Envs {
		b.finish(env, nil)
	}
	b.dropUnusedDescriptors()
	if b.m.Commit(); b.taskSide != nil {
		b.taskSide.Commit()
	}
}

func (b *builder) enter(m *types.Method) {
	if b.owns(m.Owner.Unit) {
		b.entered = append(b.entered, m.Decl)
	}
}

// call models a call of Flink on the client.
func (b *builder) call(c *eval.Call) eval.Value {
	if c.Method == nil {
		return nil
	}
	if v := b.valueCall(b.m, c); v != nil {
		return v
	}
	switch {
	case c.Name == "clean" && c.In("org.apache.flink.") && len(c.Args) > 0:
		b.Serializer.Clean(b.m, c.Arg(0))
		return c.Arg(0)
	case c.On(envName):
		return b.envCall(c)
	case c.On(configName):
		return b.configCall(c)
	case c.In(datastream, cep):
		return b.graphCall(c)
	}
	if v := b.settingCall(c); v != nil || !c.In("org.apache.flink.", "com.ververica.") || c.In("org.apache.flink.util.") {
		return v
	}
	// Flink keeps the functions that it is given for the task, and does not call them here.
	for _, arg := range c.Args {
		for _, o := range eval.Objects(arg) {
			if _, isType := o.Data.(*typeinfo.Info); o.Data != nil && !isType && !o.Class.InSource() || o.Is("java.util.Collection") {
				b.m.Escape(o)
			}
		}
	}
	return c.Returned()
}

func (b *builder) called(c *eval.Call) {
	b.Calls = append(b.Calls, c)
	b.onAmazon = b.onAmazon || c.In("com.amazonaws.services.kinesisanalytics.runtime.")
	if o := eval.AsObject(c.Recv); o != nil && !c.In("java.util.") {
		b.callsOn[o] = append(b.callsOn[o], c)
	}
}

func (b *builder) escaped(o *eval.Object) {
	switch data := o.Data.(type) {
	case *Operator:
		data.Escaped, data.Env.leaked = true, true
		if data.untyped != nil {
			data.untyped, data.Type = nil, nil
		}
	case *stage:
		data.inputs[0].Env.leaked = true
	case *Env:
		data.Escaped = true
	case envPart:
		data.Escaped = true
	}
}

// tagged returns the result of a call as an object that is not null and carries data.
func tagged(c *eval.Call, data any) *eval.Object {
	if c.Name == types.Constructor {
		o := eval.AsObject(c.Recv)
		o.Data = data
		return o
	}
	t := c.Type
	if t.Decl() == nil {
		t = c.Method.Result.Erasure()
	}
	o := eval.New(t, c.Node)
	o.MadeBy, o.Data = c, data
	return o
}

// dataOf returns the data of type T that v surely carries.
func dataOf[T any](v eval.Value) (data T, ok bool) {
	if o := eval.AsObject(v); o != nil {
		data, ok = o.Data.(T)
	}
	return data, ok
}
