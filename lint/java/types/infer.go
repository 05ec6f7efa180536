package types

import (
	"maps"
	"slices"
)

// inference binds type parameters by matching declared types against actual ones.
// It is far simpler than JLS 18: where constraints conflict, the parameter is unknown.
type inference struct {
	params []*TypeParam
	// exact holds what a type argument fixes, and loose what only bounds a parameter from below.
	exact, loose Bindings
}

func newInference(params []*TypeParam) *inference {
	if len(params) == 0 {
		return &inference{}
	}
	return &inference{params: params, exact: Bindings{}, loose: Bindings{}}
}

func (in *inference) clone() *inference {
	return &inference{params: in.params, exact: maps.Clone(in.exact), loose: maps.Clone(in.loose)}
}

// unify records what it takes for actual to fit declared: exactly, or as a subtype.
func (in *inference) unify(declared, actual *Type, exact bool) {
	switch {
	case declared == nil || actual == NullType || len(in.params) == 0:
	case declared.Kind == Variable:
		in.bind(declared.Param, actual, exact)
	case actual == nil:
	case declared.Kind == Wildcard && declared.Lower:
		if actual.Is(Wildcard) {
			actual = actual.Elem
		}
		in.suggest(declared.Elem, actual)
	case declared.Kind == Wildcard:
		in.unify(declared.Elem, actual.Upper(), false)
	case declared.Kind == Array && actual.Kind == Array:
		in.unify(declared.Elem, actual.Elem, exact)
	case declared.Kind == Declared && len(declared.Args) > 0:
		as := actual.As(declared.Class.Name)
		for i, arg := range declared.Args {
			if as.Arg(i) != nil {
				in.unify(arg, as.Arg(i), true)
			}
		}
	}
}

func (in *inference) bind(p *TypeParam, actual *Type, exact bool) {
	switch before, seen := in.loose[p]; {
	case !slices.Contains(in.params, p):
	case actual.Is(Wildcard):
		if actual.Upper() != nil && !actual.Elem.Named(ObjectName) {
			in.suggest(&Type{Kind: Variable, Param: p}, actual.Upper())
		}
	case exact:
		if actual != nil && in.exact[p] == nil {
			in.exact[p] = actual
		}
	case seen:
		in.loose[p] = common(before, actual)
	default:
		in.loose[p] = actual
	}
}

// suggest binds a parameter that nothing else has bound.
func (in *inference) suggest(declared, actual *Type) {
	if declared.Is(Variable) && actual != nil && slices.Contains(in.params, declared.Param) {
		if _, seen := in.loose[declared.Param]; !seen {
			in.loose[declared.Param] = actual
		}
	}
}

func (in *inference) result() Bindings {
	b := Bindings{}
	for _, p := range in.params {
		if b[p] = in.exact[p]; b[p] == nil {
			b[p] = in.loose[p]
		}
	}
	return b
}
