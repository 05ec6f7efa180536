package typing

import (
	"slices"
	"strings"

	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/rules/internal/refactor"
)

// This file decides whether a copy can take the place of a view, such as keySet() or unmodifiableList(..).

var (
	views = strings.Fields("keySet values subList")
	// readers lists the methods that neither change a collection nor hand out a way to.
	readers = strings.Fields("size isEmpty get getOrDefault contains containsKey containsValue stream toString")
)

// backing returns the collection or the array that the result of a call is a view of, and its expression.
func backing(c *eval.Call) (*eval.Object, syntax.Node) {
	switch {
	case slices.Contains(views, c.Name):
		return eval.AsObject(c.Recv), c.Node.Field(syntax.AsObject)
	case strings.HasPrefix(c.Name, "unmodifiable") || c.Name == "asList" && !c.Spread:
		return eval.AsObject(c.Arg(0)), c.ArgNode(0)
	}
	return nil, syntax.Node{}
}

// isLive reports whether the code may rely on a change to a view, or to what is behind it, showing in the other.
func isLive(m job.Mishandled) bool {
	o, u := m.Object, m.Object.MadeBy.Unit
	behind, n := backing(o.MadeBy)
	switch {
	case !n.Valid():
		return false
	case o.Flavor == eval.Unmodifiable && behind != nil && behind.HasContents() && len(behind.Contents().Entries) > len(o.Contents().Entries):
		return true
	case !m.InState && statementOf(o.Site).Contains(m.At):
		return false // it is emitted at once, and a serializer would copy it anyway
	}
	for n = n.Unwrap(); n.Kind() == syntax.MethodInvocation && slices.Contains(views, n.Name()); {
		n = n.Field(syntax.AsObject).Unwrap()
	}
	member, r := refactor.Member(o.Site), u.Ref(n)
	writable := o.Flavor == eval.View || o.Flavor == eval.ValuesView
	named := types.Outermost(o.Site).Parent().Kind() == syntax.VariableDeclarator
	switch {
	case n.Kind() == syntax.MethodInvocation:
		return !makesNew(u.Call(n))
	case r.Field != nil:
		// Only this method is looked at, so the view must not outlive it, and it must not call others.
		if m.InState || !member.Contains(m.At) || storedInOwnField(u, o.Site) || writable && named || refactor.Any(member, func(c syntax.Node) bool {
			return c.Kind() == syntax.MethodInvocation && c.Start() > o.Site.Start() && u.Call(c).Via != nil
		}) {
			return true
		}
	case r.Local == nil:
		return n.Kind() != syntax.ObjectCreationExpression && n.Kind() != syntax.ArrayCreationExpression
	case writable && r.Local.Name.Parent().Field(syntax.AsValue).Kind() != syntax.ObjectCreationExpression && (named || !member.Contains(m.At)):
		return true // other code has the collection too, and may expect what is done to the view
	}
	return usedAfter(u, o.Site, n, m.At, !writable || !named)
}

// makesNew reports whether a call is of a library's method that builds its result, such as split or toArray.
func makesNew(c *types.Call) bool {
	return c.Method != nil && !c.Class.InSource() && (c.Name == "split" || c.Name == "collect" || c.Name == "clone" || c.Name == "of" ||
		c.Name == "asList" && c.Spread || strings.HasPrefix(c.Name, "to") || strings.HasPrefix(c.Name, "copyOf") || strings.HasPrefix(c.Name, "new"))
}

// usedAfter reports whether the method uses a variable after a view of it is made, which a loop may do from above.
func usedAfter(u *types.Unit, view, variable, emitted syntax.Node, mayRead bool) bool {
	member, r := refactor.Member(view), u.Ref(variable)
	from := view.Span().End
	for p := view; p != member; p = p.Parent() {
		loop := slices.Contains([]syntax.Kind{syntax.ForStatement, syntax.EnhancedForStatement, syntax.WhileStatement, syntax.DoStatement}, p.Kind())
		if loop && (r.Local == nil || !p.Contains(r.Local.Name)) && !p.Contains(emitted) {
			from = p.Start()
		}
	}
	return refactor.Any(member, func(n syntax.Node) bool {
		if n.Start() < from || n == variable || !types.IsVariableUse(n) && n.Kind() != syntax.FieldAccess {
			return false
		}
		other := u.Ref(n)
		return other.Local == r.Local && other.Field == r.Field && (!mayRead || n.Role() != syntax.AsObject || !slices.Contains(readers, n.Parent().Name()))
	})
}
