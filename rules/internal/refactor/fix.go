// Package refactor holds the changes to Java that the fixes of several rules make, each with the checks that keep it
// from changing anything else.
package refactor

import (
	"slices"
	"strings"

	"flinklint/lint/fix"
	"flinklint/lint/java/api"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// staticInInner is the first release of Java that allows a static member in an inner class.
const staticInInner = 16

// Any reports whether test holds for n or a node below it.
func Any(n syntax.Node, test func(syntax.Node) bool) (found bool) {
	n.Walk(func(c syntax.Node) bool {
		found = found || test(c)
		return !found
	})
	return found
}

// Member returns the declaration in a class body that holds n: the innermost method, constructor, field or initializer.
func Member(n syntax.Node) syntax.Node {
	for ; n.Valid(); n = n.Parent() {
		switch n.Parent().Kind() {
		case syntax.ClassBody, syntax.InterfaceBody, syntax.EnumBody, syntax.EnumBodyDeclarations:
			return n
		default:
		}
	}
	return n
}

// Alone reports whether a field has its declaration to itself.
func Alone(f *types.Field) bool {
	return f.Decl.Kind() == syntax.VariableDeclarator && f.Decl.Parent().Child(syntax.VariableDeclarator) == f.Decl && !f.Decl.Next().Valid()
}

// UsesLombok reports whether Lombok derives members of c from its fields.
func UsesLombok(c *types.Class) bool {
	return slices.ContainsFunc(c.Methods(), func(m *types.Method) bool {
		return !m.Decl.Valid() && (m.Name != types.Constructor || len(m.Params) > 0)
	})
}

// Use is an expression that names a field: `f`, or `x.f`.
type Use struct {
	Unit *types.Unit
	Node syntax.Node
}

// Writes reports whether the use assigns the field.
func (u Use) Writes() bool {
	n := u.Node
	for n.Parent().Kind() == syntax.ParenthesizedExpression {
		n = n.Parent()
	}
	return n.Parent().Kind() == syntax.UpdateExpression || n.Parent().Kind() == syntax.AssignmentExpression && n.Role() == syntax.AsLeft
}

// Uses returns the uses of a field in the project, and those of its name that cannot be resolved.
func Uses(f *types.Field) (uses []Use) {
	add := func(u *types.Unit, n syntax.Node) {
		if n.Role() == syntax.AsField {
			n = n.Parent()
		} else if !types.IsVariableUse(n) {
			return
		}
		if r := u.Ref(n); r.Field == f || n.Kind() == syntax.FieldAccess && r.Field == nil && u.TypeOf(n.Field(syntax.AsObject)) == nil && r.Class == nil {
			uses = append(uses, Use{u, n})
		}
	}
	if u := f.Owner.Unit; f.Access&api.Private != 0 {
		for n := range types.Identifiers(u.Syntax().Root(), f.Name) {
			add(u, n)
		}
		return uses
	}
	for u, n := range f.Owner.Unit.Mentions(f.Name) {
		add(u, n)
	}
	return uses
}

func holdsStatics(c *types.Class) bool {
	topOrStatic := c.Outer == nil || fix.Modifier(c.Decl, "static").Valid() || c.IsEnum() && !c.IsAnonymous() || c.IsInterface()
	return topOrStatic || c.Unit.Source.Module.JavaRelease >= staticInInner
}

// StaticClass makes an inner member class static, with its inner superclasses. It abandons the fix if anything
// depends on their outer instances.
func StaticClass(e *fix.Editor, class *types.Class) {
	for _, c := range class.Lineage() {
		switch {
		case c.Missing:
			e.Abandon() // it may be an inner class too, or have members of the same names as the outer one
		case !c.IsInner():
		case c.InSource() && c.Decl.Kind() == syntax.ClassDeclaration && Member(c.Decl) == c.Decl && holdsStatics(c.Outer) && !needsOuter(c) && !madeThroughOuter(c):
			e.AddModifier(c.Decl, "static")
		default:
			e.Abandon()
		}
	}
}

// needsOuter reports whether any code in c may use an enclosing instance, or a type variable of an enclosing class.
func needsOuter(c *types.Class) bool {
	u := c.Unit
	for outer := c.Outer; outer != nil; outer = outer.Outer {
		if len(outer.TypeParams()) > 0 || outer.Outer != nil && Member(outer.Decl) != outer.Decl {
			return true
		}
	}
	return Any(c.Decl, func(n syntax.Node) bool {
		instance, doubtful := u.InstanceUsed(n)
		switch {
		case doubtful || instance != nil && !c.Decl.Contains(instance.Decl):
			return true
		case types.IsVariableUse(n):
			// A constant of the outer instance is not captured, but is out of reach of a static class all the same.
			r := u.Ref(n)
			return r.Via != nil && !c.Decl.Contains(r.Via.Decl) || *r == types.Ref{} && !c.Outer.AllMembersKnown() && !isQualifier(n)
		case n.Kind() == syntax.MethodInvocation && !n.Field(syntax.AsObject).Valid():
			return u.Call(n).Class == nil
		case n.Kind() == syntax.ClassDeclaration || n.Kind() == syntax.ObjectCreationExpression && n.Child(syntax.ClassBody).Valid():
			super := u.ClassAt(n).Super().Decl()
			return n != c.Decl && super.IsInner() && !c.Decl.Contains(super.Decl)
		}
		return false
	})
}

// isQualifier reports whether a name that is not resolved is, by its spelling, that of a class.
func isQualifier(n syntax.Node) bool { return n.Text()[:1] != strings.ToLower(n.Text()[:1]) }

// madeThroughOuter reports whether the project has `outer.new C()`, or `outer.super()` in a subclass of c.
func madeThroughOuter(c *types.Class) bool {
	for _, n := range c.Unit.Mentions(c.Simple) {
		for n.Parent().Kind() == syntax.GenericType || n.Parent().Kind() == syntax.ScopedTypeIdentifier {
			n = n.Parent()
		}
		switch parent := n.Parent(); {
		case parent.Kind() == syntax.ObjectCreationExpression && types.Qualifier(parent).Valid():
			return true
		case parent.Kind() == syntax.Superclass && Any(parent.Parent(), func(n syntax.Node) bool {
			return n.Kind() == syntax.ExplicitConstructorInvocation && n.Field(syntax.AsObject).Valid()
		}):
			return true
		}
	}
	return false
}
