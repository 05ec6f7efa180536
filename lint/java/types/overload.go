package types

import (
	"slices"

	"flinklint/lint/java/syntax"
)

type argument struct {
	node syntax.Node
	typ  *Type
}

// overloads returns the most specific of the methods that may take the arguments, in the phases of JLS 15.12.2.
func (u *Unit) overloads(candidates []*Method, args []argument) (best []*Method, spread bool) {
	for phase := range 3 {
		boxing, spread := phase > 0, phase == 2
		var sure, possible []*Method
		for _, m := range candidates {
			switch u.applicable(m, args, boxing, spread) {
			case Yes:
				sure = append(sure, m)
				possible = append(possible, m)
			case Unknown:
				possible = append(possible, m)
			case No:
			}
		}
		// Only a method that surely applies rules out a less specific one.
		best = slices.DeleteFunc(possible, func(m *Method) bool {
			return slices.ContainsFunc(sure, func(other *Method) bool {
				return other != m && moreSpecific(other, m, len(args), spread) && !moreSpecific(m, other, len(args), spread)
			})
		})
		if len(best) > 0 {
			return best, spread
		}
	}
	return nil, false
}

func paramFor(m *Method, i int, spread bool) *Type {
	if last := len(m.Params) - 1; spread && i >= last {
		return ElementOf(m.Params[last])
	}
	return m.Param(i)
}

func (u *Unit) applicable(m *Method, args []argument, boxing, spread bool) Answer {
	if spread && (!m.Varargs() || len(args) < len(m.Params)-1) || !spread && len(args) != len(m.Params) {
		return No
	}
	fits := Yes
	for i, arg := range args {
		param := paramFor(m, i, spread)
		switch {
		case IsFunction(arg.node):
			fits = fits.And(takesFunction(param, arg.node))
		case boxing && param.Is(Primitive):
			fits = fits.And(Assignable(arg.typ.Unboxed(), param))
		case boxing:
			fits = fits.And(Assignable(u.Box(arg.typ), param))
		case arg.typ == nil && m.Varargs() && i == len(m.Params)-1 && !spread:
			return No // an unknown value is far more often one element than the whole array
		default:
			fits = fits.And(Assignable(arg.typ, param))
		}
	}
	return fits
}

func takesFunction(param *Type, function syntax.Node) Answer {
	if param.Is(Variable) || param == nil || param.Decl() != nil && !param.Class.AllMembersKnown() {
		return Unknown
	}
	m := param.Decl().FunctionalMethod()
	if m == nil || function.Kind() == syntax.MethodReference {
		return Known(m != nil)
	}
	if len(m.Params) != len(ParamNodes(function)) {
		return No
	}
	if body := function.Field(syntax.AsBody); body.Kind() == syntax.Block && len(Returned(function)) > 0 && m.Result == Void {
		return No
	}
	return Yes
}

func moreSpecific(a, b *Method, args int, spread bool) bool {
	for i := range args {
		if Assignable(paramFor(a, i, spread).Erasure(), paramFor(b, i, spread).Erasure()) != Yes {
			return false
		}
	}
	return true
}
