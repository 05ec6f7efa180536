package view

import (
	"slices"

	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/source"
)

// Tree draws the serializer of the type, and those of its parts.
func (t *Type) Tree() string {
	p := &page{}
	p.tree("", "", t, map[*Type]bool{})
	return p.String()
}

// At returns the name at an offset of a file, and the types of the stream or the state that it stands for: as a variable,
// as the method that returns it, or as the class of its descriptor. Code that runs with several types has a Use for each.
func (c *Collector) At(path string, offset int) (name source.Span, uses []Use) {
	for _, j := range c.jobs {
		n := &names{path: path, unit: j.Entry.Owner.Unit, here: map[syntax.Node][]Use{}, variables: map[syntax.Node][]Use{}}
		t := newTyper(j)
		n.addStreams(j, t)
		n.addState(j, t)
		at, found := n.at(offset)
		for _, use := range found {
			if !slices.ContainsFunc(uses, func(u Use) bool { return u.Role == use.Role && u.Type.Tree() == use.Type.Tree() }) {
				name, uses = at.Span(), append(uses, use)
			}
		}
	}
	return name, uses
}

// names holds what the names of one file stand for in one job.
type names struct {
	path string
	// unit is any file of the job. tree is that of path, if the job has anything there.
	unit *types.Unit
	tree *syntax.File
	// here goes by the very place, and variables by the name in the declaration: a variable may be assigned again.
	here, variables map[syntax.Node][]Use
}

func (n *names) addStreams(j *job.Job, t *typer) {
	streams := map[*eval.Object][]Use{}
	for _, op := range j.Operators {
		if op.Call == nil || op.Kind == job.Sink {
			continue
		}
		uses := []Use{{roleOf(job.StreamType, op), op.At().Span(), t.output(op)}}
		if op.Key != nil && op.Key.Type != nil {
			uses = append(uses, Use{string(job.KeyType), op.At().Span(), t.of(op.Key.Type)})
		}
		for _, o := range eval.Objects(op.Call.Result) {
			streams[o] = uses
		}
	}
	add := func(expression syntax.Node, v eval.Value) {
		for _, o := range eval.Objects(v) {
			n.add(expression, streams[o])
		}
	}
	for _, call := range j.Calls {
		add(call.Node, call.Result)
		add(call.Node.Field(syntax.AsObject), call.Recv)
		for i, argument := range slices.Collect(call.Node.Field(syntax.AsArguments).Children()) {
			if i < len(call.Args) {
				add(argument, call.Args[i])
			}
		}
	}
}

func (n *names) addState(j *job.Job, t *typer) {
	for _, d := range j.Descriptors {
		n.add(d.At, t.stateUses(d))
	}
	for _, op := range j.Operators {
		if op.Task == nil {
			continue
		}
		for _, s := range op.Task.States {
			if s.Descriptor == nil || s.Opened == nil {
				continue
			}
			uses := t.stateUses(s.Descriptor)
			n.add(s.Descriptor.At, uses)
			n.add(s.Opened.Node, uses)
			for _, call := range slices.Concat(s.Reads, s.Writes, s.Clears) {
				n.add(call.Node.Field(syntax.AsObject), uses)
			}
		}
	}
}

// add notes what an expression yields, under its own name and that of the variable which takes it.
func (n *names) add(expression syntax.Node, uses []Use) {
	if len(uses) == 0 || !expression.Valid() || expression.Span().File.Path != n.path {
		return
	}
	n.tree = expression.File()
	taker := syntax.Node{}
	switch parent := expression.Parent(); {
	case parent.Kind() == syntax.VariableDeclarator:
		taker = parent.Field(syntax.AsName)
	case parent.Kind() == syntax.AssignmentExpression && expression.Role() == syntax.AsRight:
		taker = parent.Field(syntax.AsLeft)
	}
	for _, name := range []syntax.Node{nameIn(expression.Unwrap()), nameIn(taker)} {
		if name.Valid() {
			n.here[name] = append(n.here[name], uses...)
		}
		if declared := n.variable(name); declared.Valid() {
			n.variables[declared] = append(n.variables[declared], uses...)
		}
	}
}

// nameIn returns the word that stands for an expression.
func nameIn(expression syntax.Node) syntax.Node {
	switch expression.Kind() {
	case syntax.Identifier:
		return expression
	case syntax.FieldAccess:
		return expression.Field(syntax.AsField)
	case syntax.MethodInvocation:
		return expression.Field(syntax.AsName)
	case syntax.ObjectCreationExpression:
		class := expression.Field(syntax.AsType)
		if class.Kind() == syntax.GenericType {
			class = class.First()
		}
		if class.Kind() == syntax.ScopedTypeIdentifier {
			class = class.Last()
		}
		return class
	default:
		return syntax.Node{}
	}
}

// variable returns the name in the declaration of the variable that a word names, if it names one.
func (n *names) variable(name syntax.Node) syntax.Node {
	switch parent := name.Parent().Kind(); {
	case name.Kind() != syntax.Identifier:
		return syntax.Node{}
	case name.Role() == syntax.AsName && (parent == syntax.VariableDeclarator || parent == syntax.FormalParameter):
		return name
	case name.Role() == syntax.AsName:
		return syntax.Node{}
	case name.Role() == syntax.AsField:
		name = name.Parent()
	}
	u := n.unit.Holding(name)
	if u == nil {
		return syntax.Node{}
	}
	switch ref := u.Ref(name); {
	case ref != nil && ref.Local != nil:
		return ref.Local.Name
	case ref != nil && ref.Field != nil:
		return ref.Field.Decl.Field(syntax.AsName)
	}
	return syntax.Node{}
}

func (n *names) at(offset int) (name syntax.Node, uses []Use) {
	if n.tree == nil {
		return name, nil
	}
	name = n.tree.NodeAt(offset)
	uses = n.here[name]
	if uses == nil {
		uses = n.variables[n.variable(name)]
	}
	return name, uses
}
