package view

import (
	"slices"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/source"
)

// claim says that a finding in a piece of code belongs in a list: that of a node, or of a job.
type claim struct {
	code source.Span
	list *[]lint.Finding
}

// claims holds claims by the path of their file.
type claims map[string][]claim

func (c claims) add(code source.Span, list *[]lint.Finding) {
	if code.Valid() {
		c[code.File.Path] = append(c[code.File.Path], claim{code, list})
	}
}

// addCall claims a call without its receiver.
func (c claims) addCall(call *eval.Call, list *[]lint.Finding) {
	if call != nil {
		code := call.Node.Span()
		code.Start = max(code.Start, call.NameNode().Start())
		c.add(code, list)
	}
}

// at returns the lists with the narrowest claim on each of the places.
func (c claims) at(places ...source.Span) []*[]lint.Finding {
	var all []*[]lint.Finding
	for _, place := range slices.DeleteFunc(places, func(s source.Span) bool { return !s.Valid() }) {
		var lists []*[]lint.Finding
		narrowest := 0
		for _, claim := range c[place.File.Path] {
			switch size := claim.code.End - claim.code.Start; {
			case place.Start < claim.code.Start || place.Start >= claim.code.End:
			case lists == nil || size < narrowest:
				lists, narrowest = []*[]lint.Finding{claim.list}, size
			case size == narrowest:
				lists = append(lists, claim.list)
			}
		}
		all = append(all, lists...)
	}
	return all
}

// mark gives each finding that is not another job's to the first of these that there is: the operator whose calls hold
// it, the job if a call on its environment does, the operators that its steps name, those whose functions hold it, the
// job if its main does.
func (j *Job) mark(findings []lint.Finding) {
	calls, environments, functions, clients := claims{}, claims{}, claims{}, claims{}
	clients.add(j.model.Entry.Decl.Span(), &j.Findings)
	for _, call := range j.model.Calls {
		clients.add(call.Node.Span(), &j.Findings)
		if call.In("org.apache.flink.streaming.api.environment.") {
			environments.add(call.Node.Span(), &j.Findings)
		}
	}
	for _, g := range j.Graphs {
		for _, n := range g.Nodes {
			n.claim(calls, functions)
		}
	}
	filled := map[*[]lint.Finding]bool{}
	for _, f := range findings {
		if f.Job.At.Valid() && compareSpans(f.Job.At, j.At) != 0 {
			continue
		}
		steps := make([]source.Span, len(f.Steps))
		for i, step := range f.Steps {
			steps[i] = step.At
		}
		lists := calls.at(f.At)
		if lists == nil {
			lists = environments.at(f.At)
		}
		if lists == nil {
			lists = calls.at(slices.Clone(steps)...)
		}
		if lists == nil {
			lists = functions.at(append(steps, f.At)...)
		}
		if lists == nil {
			lists = clients.at(f.At)
		}
		for _, list := range lists {
			filled[list], *list = true, append(*list, f)
		}
	}
	for list := range filled {
		*list = lint.Merge(*list)
	}
}

func (n *Node) claim(calls, functions claims) {
	op, list := n.op, &n.Findings
	if n.Table {
		calls.addCall(n.call, list)
		calls.add(n.At, list)
	}
	if n.Kind == job.Unseen || n.Table {
		return
	}
	for _, call := range []*eval.Call{op.Call, op.Returns, op.UID.Call, op.Name.Call, op.Parallelism.Call, op.MaxParallelism.Call} {
		calls.addCall(call, list)
	}
	if op.Window != nil {
		calls.addCall(op.Window.Call, list)
	}
	for _, e := range n.Inputs {
		for _, way := range []*job.Operator{e.via, e.side} {
			if way != nil {
				calls.addCall(way.Call, list)
			}
		}
		if e.side != nil {
			functions.add(e.side.Tag.At.Span(), &e.From.Findings)
		}
	}
	for _, f := range op.Functions {
		calls.add(f.At.Span(), list)
		for _, o := range eval.Objects(f.Value) {
			functions.add(o.Site.Span(), list)
		}
	}
	for _, class := range functionClasses(op) {
		functions.add(class.Decl.Span(), list)
	}
	if op.Task != nil {
		for _, s := range op.Task.States {
			if s.Descriptor != nil {
				functions.add(s.Descriptor.At.Span(), list)
			}
		}
	}
}
