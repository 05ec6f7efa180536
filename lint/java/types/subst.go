package types

import "slices"

// Bindings gives type parameters their arguments. A nil or absent argument is an unknown one.
type Bindings struct {
	Params []*TypeParam
	Args   []*Type
}

// Subst replaces the bound parameters in t.
func (b Bindings) Subst(t *Type) *Type { return b.subst(t, 0) }

func (b Bindings) subst(t *Type, depth int) *Type {
	if t == nil || depth > maxNesting {
		return nil
	}
	switch t.Kind {
	case Variable:
		if i := slices.Index(b.Params, t.Param); i >= len(b.Args) {
			return nil
		} else if i >= 0 {
			return b.Args[i]
		}
	case Array:
		if elem := b.subst(t.Elem, depth+1).Upper(); elem != t.Elem {
			return ArrayOf(elem)
		}
	case Wildcard:
		bound := b.subst(t.Elem, depth+1)
		if bound.Is(Wildcard) {
			bound = bound.Elem
		}
		if bound != t.Elem {
			return &Type{Kind: Wildcard, Elem: bound, Lower: t.Lower}
		}
	case Declared:
		if len(t.Args)+len(t.outer) == 0 || len(b.Params) == 0 {
			break
		}
		if args, outer := b.substAll(t.Args, depth+1), b.substAll(t.outer, depth+1); !slices.Equal(args, t.Args) || !slices.Equal(outer, t.outer) {
			return &Type{Kind: Declared, Class: t.Class, Args: args, outer: outer}
		}
	default:
	}
	return t
}

// substAll returns the list itself if nothing in it changes.
func (b Bindings) substAll(types []*Type, depth int) []*Type {
	all := types
	for i, t := range types {
		if replaced := b.subst(t, depth); replaced != t {
			if &all[0] == &types[0] {
				all = slices.Clone(types)
			}
			all[i] = replaced
		}
	}
	return all
}

// bindings returns what t, a type of the class c or nil, gives to the parameters that the members of c can name.
func (t *Type) bindings(c *Class) Bindings {
	b := Bindings{c.TypeParams(), t.TypeArguments()}
	if len(c.enclosing) > 0 {
		outer := make([]*Type, len(c.enclosing))
		if t != nil && len(t.outer) == len(outer) {
			outer = t.outer
		}
		b = Bindings{slices.Concat(c.enclosing, b.Params), slices.Concat(outer, b.Args)}
	}
	return b
}

// As returns the supertype of t that has the binary name, with its arguments, or nil.
func (t *Type) As(name string) *Type {
	for t = t.Bound(); t.Decl() != nil && t.Class.Name != name; {
		var next *Type
		for _, super := range t.Class.Supertypes() {
			if super.Class.Has(name) {
				next = super
				break
			}
		}
		if t.Raw() {
			t = next.Erasure()
		} else {
			t = t.bindings(t.Class).Subst(next)
		}
	}
	if t.Decl() == nil {
		return nil
	}
	return t
}

// MemberType returns the type that a member of owner, declared as declared, has when reached through t.
func (t *Type) MemberType(owner *Class, declared *Type) *Type {
	if len(owner.TypeParams())+len(owner.enclosing) == 0 || declared.Is(Primitive) || declared.Is(Declared) && declared == declared.Class.raw {
		return declared
	}
	as := t.As(owner.Name)
	if as.Raw() {
		return declared.Erasure()
	}
	return as.bindings(owner).Subst(declared)
}

// Assignable reports whether a value of type from fits type to without boxing. It ignores type arguments.
func Assignable(from, to *Type) Answer {
	if from == NullType {
		return Known(!to.Is(Primitive))
	}
	variable := from.Is(Variable)
	from, to = from.Bound(), to.Bound()
	switch {
	case from == nil || to == nil:
		return Unknown
	case from.Kind == Primitive || to.Kind == Primitive:
		return Known(from == to || from.Kind == to.Kind && from.Numeric() && to.Numeric() && to != Char && from.rank() < to.rank())
	case to.Named(ObjectName):
		return Yes
	case from.Kind == Array && to.Kind == Array:
		if from.Elem.Is(Primitive) || to.Elem.Is(Primitive) {
			return Same(from.Elem, to.Elem)
		}
		return Assignable(from.Elem, to.Elem)
	case from.Kind == Array:
		return Known(to.Named(SerializableName) || to.Named("java.lang.Cloneable"))
	case to.Kind != Declared || from.Kind != Declared:
		return No
	}
	is := from.Class.Is(to.Class.Name)
	if is == No && variable && to.Class.IsInterface() {
		return Unknown // only the first bound is kept
	}
	return is
}

// common returns the type of a value that is one of the two, where that is one of them.
func common(a, b *Type) *Type {
	switch {
	case a == NullType:
		return b
	case b == NullType:
		return a
	case a == nil || b == nil:
		return nil
	case a.Kind == Declared && b.Kind == Declared && a.Class.Name == b.Class.Name && len(a.Args) == len(b.Args):
		args := make([]*Type, len(a.Args))
		for i := range args {
			if Same(a.Args[i], b.Args[i]) == Yes {
				args[i] = a.Args[i]
			}
		}
		return &Type{Kind: Declared, Class: a.Class, Args: args}
	case Same(a, b) == Yes:
		return a
	case a.Kind == Variable || b.Kind == Variable:
		return nil
	case Assignable(a, b) == Yes:
		return b
	case Assignable(b, a) == Yes:
		return a
	}
	return nil
}
