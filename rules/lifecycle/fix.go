package lifecycle

import (
	"slices"

	"flinklint/lint"
	"flinklint/lint/fix"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/rules/internal/refactor"
)

// openFix gives an open method that overrides nothing the signature that Flink calls. The methods that it overrides,
// and those that override it, change with it.
func openFix(j *job.Job, open job.DeadOpen) []lint.Fix {
	m := open.Method
	if open.Why != job.WrongSignature || j.Assumed {
		return nil
	}
	root := m.Owner
	for _, c := range m.Owner.Lineage() {
		if c.InSource() && len(c.Declared("open")) > 0 {
			root = c
		}
	}
	if !root.Has(job.RichName) {
		return nil
	}
	var e fix.Editor
	class, _ := refactor.OpenParameter(j)
	for u, n := range root.Unit.Mentions("open") {
		switch parent := n.Parent(); {
		case parent.Kind() == syntax.MethodDeclaration && u.ClassAround(parent).Has(root.Name):
			retype(&e, j, u, parent, m)
		case parent.Kind() == syntax.MethodInvocation && n.Role() == syntax.AsName && u.Call(parent).Class.Has(root.Name) && !passesOn(u, parent):
			return nil // the call would no longer compile
		case parent.Kind() == syntax.MethodReference && u.Function(parent).Qualifier.Decl().Has(root.Name):
			return nil
		}
	}
	return e.Safe("declare it as open(" + root.Unit.Library(class).Simple + ")")
}

// passesOn reports whether a call is `super.open(p)` in an open method with the parameter p.
func passesOn(u *types.Unit, call syntax.Node) bool {
	method, args := refactor.Member(call), u.Call(call).Args
	return call.Name() == "open" && call.Field(syntax.AsObject).Kind() == syntax.Super && method.Name() == "open" && len(args) == 1 &&
		u.Ref(args[0]).Local != nil && slices.Equal(u.Params(method), []*types.Local{u.Ref(args[0]).Local})
}

// retype changes the parameter of one open method, which must be declared like the dead one and make no use of it.
func retype(e *fix.Editor, j *job.Job, u *types.Unit, decl syntax.Node, dead *types.Method) {
	class, name := refactor.OpenParameter(j)
	declared := u.ClassAround(decl).Declared("open")
	if len(declared) != 1 {
		e.Abandon()
		return
	}
	m, params := declared[0], types.ParamNodes(decl)
	body := decl.Field(syntax.AsBody)
	throwable := refactor.Any(decl, func(n syntax.Node) bool { return n.Text() == "Throwable" && !body.Contains(n) })
	if m.Static() || m.Result != types.Void || len(m.TypeParams) > 0 || throwable || len(m.Params) != len(dead.Params) ||
		len(params) == 1 && !m.Params[0].Named(dead.Params[0].Class.Name) || m.Param(0).Named(refactor.OpenContextName) ||
		u.Source.Module.Flink.Version != j.Version {
		e.Abandon()
		return
	}
	written := e.Name(u, decl, u.Library(class))
	if len(params) == 1 {
		name = params[0].Name()
		e.Replace(params[0].Field(syntax.AsType).Span(), written)
		e.DropImport(u, m.Params[0].Class)
	} else {
		e.Replace(decl.Field(syntax.AsParameters).Span(), "("+written+" "+name+")")
	}
	for n := range types.Identifiers(body, name) {
		if n.Parent().Kind() != syntax.ArgumentList || !passesOn(u, n.Parent().Parent()) {
			e.Abandon()
		}
	}
	if !u.Annotation(decl, "java.lang.Override").Valid() {
		e.Annotate(decl, "@Override")
	}
	e.MakePublic(decl)
}
