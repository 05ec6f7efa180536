package types

import (
	"cmp"
	"slices"
)

// inference binds type parameters by matching declared types against actual ones.
// It is far simpler than JLS 18: where constraints conflict, the parameter is unknown.
type inference struct {
	params []*TypeParam
	bounds []bound // one for each parameter
}

// bound holds what a type argument fixes for a parameter, and what only bounds it from below.
type bound struct {
	exact, loose *Type
	bounded      bool
}

func newInference(params []*TypeParam) inference {
	return inference{params, make([]bound, len(params))}
}

func (in *inference) clone() inference { return inference{in.params, slices.Clone(in.bounds)} }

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
	i := slices.Index(in.params, p)
	if i < 0 {
		return
	}
	switch b := &in.bounds[i]; {
	case actual.Is(Wildcard):
		if actual.Upper() != nil && !actual.Elem.Named(ObjectName) {
			in.suggest(p.Type(), actual.Upper())
		}
	case exact:
		b.exact = cmp.Or(b.exact, actual)
	case b.bounded:
		b.loose = common(b.loose, actual)
	default:
		b.loose, b.bounded = actual, true
	}
}

// suggest binds a parameter that nothing else has bound.
func (in *inference) suggest(declared, actual *Type) {
	if !declared.Is(Variable) || actual == nil {
		return
	}
	if i := slices.Index(in.params, declared.Param); i >= 0 && !in.bounds[i].bounded {
		in.bounds[i].loose, in.bounds[i].bounded = actual, true
	}
}

func (in *inference) result() Bindings {
	args := make([]*Type, len(in.bounds))
	for i, b := range in.bounds {
		args[i] = cmp.Or(b.exact, b.loose)
	}
	return Bindings{in.params, args}
}
