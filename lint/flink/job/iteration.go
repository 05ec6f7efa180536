package job

import (
	"slices"

	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// This file finds the changes to a state that break an iterator over it. The machine says which calls reach the state.
// It keeps no record of the loops around a call, so those are read from the syntax at the call and at its callers.

// Resizes reports whether a call on a map's state takes a key out, or puts one in that is computed there, and so is new.
func (c *Call) Resizes() bool {
	return c.Name == "remove" || c.Name == "put" && initial(c.Unit, c.ArgNode(0)).Kind() == syntax.BinaryExpression
}

// PutsCurrentKey reports whether a call puts an entry under the key of the stream, as its context gives it.
func (c *Call) PutsCurrentKey() bool { return c.putsResultOf("getCurrentKey") }

// PutsEntryKey reports whether a call puts an entry under the key of an entry.
func (c *Call) PutsEntryKey() bool { return c.putsResultOf("getKey") }

func (c *Call) putsResultOf(method string) bool {
	key := initial(c.Unit, c.ArgNode(0))
	return c.Name == "put" && key.Kind() == syntax.MethodInvocation && key.Name() == method
}

// initial returns the initializer of the local variable that an expression names, or else the expression.
func initial(u *types.Unit, n syntax.Node) syntax.Node {
	n = n.Unwrap()
	if n.Kind() == syntax.Identifier && u.Ref(n).Local != nil {
		if declarator := u.Ref(n).Local.Name.Parent(); declarator.Kind() == syntax.VariableDeclarator {
			return declarator.Field(syntax.AsValue).Unwrap()
		}
	}
	return n
}

// IterationAround returns the call that gets the entries of a state for a loop which is running at c, and goes on after it.
func (t *Task) IterationAround(c *Call, s *State) *Call {
	onState := func(other *Call) bool {
		return other.Run == c.Run && other.Name != "get" && other.reaches(func(o *eval.Object) bool { return o.Data == s }) && !other.viaValue()
	}
	for _, site := range append(slices.Clip(c.Stack), c.Node) {
		for loop := site; loop.Valid() && (loop == site || !types.IsFunction(loop)); loop = loop.Parent() {
			i := slices.IndexFunc(t.Calls, func(other *Call) bool {
				return other.Node.File() == loop.File() && drives(other, loop, site) && onState(other)
			})
			if i >= 0 && !leftAfter(loop, site) {
				return t.Calls[i]
			}
		}
	}
	return nil
}

// viaValue reports whether the call is on a value that came out of a state, and not on a view of the state.
func (c *Call) viaValue() bool { return Behind(c.Recv, "get", "next", "getValue") != nil }

// drives reports whether a call supplies the elements of a loop that is around a site, or is the forEach at the site.
func drives(c *Call, loop, site syntax.Node) bool {
	switch loop.Kind() {
	case syntax.EnhancedForStatement:
		return loop.Field(syntax.AsBody).Contains(site) && initial(c.Unit, loop.Field(syntax.AsValue)) == c.Node
	case syntax.WhileStatement, syntax.ForStatement:
		return c.Name == "hasNext" && loop.Field(syntax.AsCondition).Contains(c.Node)
	default:
		return loop == site && c.Node == site && (c.Name == "forEach" || c.Name == "forEachRemaining")
	}
}

// leftAfter reports whether a statement that leaves a loop comes after a site, in one of the blocks around that.
func leftAfter(loop, site syntax.Node) bool {
	for n := site; n != loop; n = n.Parent() {
		for next := n; next.Valid() && (next == n || n.Parent().Kind() == syntax.Block); next = next.Next() {
			if kind := next.Kind(); kind == syntax.BreakStatement || kind == syntax.ReturnStatement || kind == syntax.ThrowStatement {
				return true
			}
		}
	}
	return false
}
