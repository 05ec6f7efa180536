// Package types resolves the names and static types of Java source, on demand. What it cannot
// resolve is nil or Unknown, never a guess. An Index serves one goroutine: see Index.InLanes.
package types

import "strings"

// Kind is the sort of a type.
type Kind uint8

// The kinds of type.
const (
	Primitive Kind = iota + 1
	Declared
	Array
	Variable
	Wildcard
	Null
)

// Type is a static type. A nil *Type is an unknown one, and every method accepts it.
type Type struct {
	Kind Kind
	// Lower marks a Wildcard as `? super`.
	Lower bool
	// Class and Args describe a Declared type. Args is empty for a raw type.
	Class *Class
	Args  []*Type
	// Elem is the element of an Array or the bound of a Wildcard.
	Elem  *Type
	Param *TypeParam
	// Keyword names a Primitive, void included.
	Keyword string
	// outer holds, for an inner class of a library, the arguments of the classes around it.
	outer []*Type
}

// TypeParam is a type parameter of a class or a method.
type TypeParam struct {
	Name string
	// Bound is the first bound, or Object.
	Bound *Type

	variable *Type
}

// Type returns the type variable that p declares.
func (p *TypeParam) Type() *Type {
	if p.variable == nil {
		p.variable = &Type{Kind: Variable, Param: p}
	}
	return p.variable
}

// The primitive types, and the type of null.
var (
	Boolean  = &Type{Kind: Primitive, Keyword: "boolean"}
	Byte     = &Type{Kind: Primitive, Keyword: "byte"}
	Short    = &Type{Kind: Primitive, Keyword: "short"}
	Char     = &Type{Kind: Primitive, Keyword: "char"}
	Int      = &Type{Kind: Primitive, Keyword: "int"}
	Long     = &Type{Kind: Primitive, Keyword: "long"}
	Float    = &Type{Kind: Primitive, Keyword: "float"}
	Double   = &Type{Kind: Primitive, Keyword: "double"}
	Void     = &Type{Kind: Primitive, Keyword: "void"}
	NullType = &Type{Kind: Null}
)

// primitives is in the order of widening.
var primitives = []struct {
	typ        *Type
	box        string
	descriptor byte
}{
	{Byte, "java.lang.Byte", 'B'}, {Short, "java.lang.Short", 'S'}, {Char, "java.lang.Character", 'C'},
	{Int, "java.lang.Integer", 'I'}, {Long, "java.lang.Long", 'J'}, {Float, "java.lang.Float", 'F'},
	{Double, "java.lang.Double", 'D'}, {Boolean, "java.lang.Boolean", 'Z'}, {Void, "java.lang.Void", 'V'},
}

// Names of the classes that the language itself refers to.
const (
	ObjectName       = "java.lang.Object"
	StringName       = "java.lang.String"
	SerializableName = "java.io.Serializable"
)

// ArrayOf returns the type of an array of elem.
func ArrayOf(elem *Type) *Type { return &Type{Kind: Array, Elem: elem} }

// Is reports whether t is of the kind.
func (t *Type) Is(kind Kind) bool { return t != nil && t.Kind == kind }

// Decl returns the class of a Declared type, else nil.
func (t *Type) Decl() *Class {
	if t == nil {
		return nil
	}
	return t.Class
}

// Named reports whether t is the class with the binary name.
func (t *Type) Named(name string) bool { return t.Decl() != nil && t.Class.Name == name }

// Arg returns a type argument, or nil.
func (t *Type) Arg(i int) *Type {
	if t == nil || i < 0 || i >= len(t.Args) {
		return nil
	}
	return t.Args[i]
}

// TypeArguments returns Args, also of a nil type.
func (t *Type) TypeArguments() []*Type {
	if t == nil {
		return nil
	}
	return t.Args
}

// Raw reports whether t is a generic class without its arguments.
func (t *Type) Raw() bool {
	return t.Decl() != nil && len(t.Args) == 0 && len(t.Class.TypeParams()) > 0
}

// Upper replaces a wildcard with the type that a read from it gives.
func (t *Type) Upper() *Type {
	if !t.Is(Wildcard) {
		return t
	}
	if t.Lower {
		return nil
	}
	return t.Elem.Upper()
}

// Bound replaces a wildcard or a type variable with its upper bound.
func (t *Type) Bound() *Type {
	for range maxNesting {
		t = t.Upper()
		if !t.Is(Variable) {
			return t
		}
		t = t.Param.Bound
	}
	return nil
}

// maxNesting ends the walks over cyclic or endlessly growing types.
const maxNesting = 24

// maxSize bounds the parts of an inferred type, which can double with each statement.
const maxSize = 256

// size adds the number of parts of t to a count, and stops once that is above maxSize.
func (t *Type) size(count int) int {
	if t == nil || count > maxSize {
		return count
	}
	count = t.Elem.size(count + 1)
	for _, arg := range t.Args {
		count = arg.size(count)
	}
	return count
}

// Erasure returns the type that a class file's descriptor has for t.
func (t *Type) Erasure() *Type {
	t = t.Bound()
	switch {
	case t.Is(Array):
		return ArrayOf(t.Elem.Erasure())
	case t.Is(Declared):
		return t.Class.Raw()
	}
	return t
}

// Unboxed returns the primitive that a wrapper class holds, and any other type as it is.
func (t *Type) Unboxed() *Type {
	if c := t.Decl(); c != nil && c.unboxed != nil {
		return c.unboxed
	}
	return t
}

// rank orders the primitives by width. It is -1 for any other type.
func (t *Type) rank() int {
	for i, p := range primitives {
		if t == p.typ {
			return i
		}
	}
	return -1
}

// Numeric reports whether t is a numeric primitive or its wrapper.
func (t *Type) Numeric() bool {
	rank := t.Unboxed().rank()
	return rank >= 0 && rank <= Double.rank()
}

// Mentions reports whether the parameter occurs in t.
func (t *Type) Mentions(p *TypeParam) bool {
	if t == nil {
		return false
	}
	for _, a := range t.Args {
		if a.Mentions(p) {
			return true
		}
	}
	return t.Param == p || t.Elem.Mentions(p)
}

// Same reports whether two types are the same.
func Same(a, b *Type) Answer {
	switch {
	case a == nil || b == nil:
		return Unknown
	case a.Kind != b.Kind || a.Keyword != b.Keyword || a.Param != b.Param || a.Lower != b.Lower || len(a.Args) != len(b.Args):
		return No
	case a.Kind == Array || a.Kind == Wildcard:
		return Same(a.Elem, b.Elem)
	case a.Kind == Declared && a.Class.Name != b.Class.Name:
		if a.Class.Missing && b.Class.Missing && a.Class.Simple == b.Class.Simple {
			return Unknown
		}
		return No
	}
	same := Yes
	for i := range a.Args {
		same = same.And(Same(a.Args[i], b.Args[i]))
	}
	return same
}

// String writes t as source would, with simple names.
func (t *Type) String() string {
	switch {
	case t == nil, t.Kind == Wildcard && t.Elem.Named(ObjectName):
		return "?"
	case t.Kind == Primitive:
		return t.Keyword
	case t.Kind == Array:
		return t.Elem.String() + "[]"
	case t.Kind == Variable:
		return t.Param.Name
	case t.Kind == Null:
		return "null"
	case t.Kind == Wildcard && t.Lower:
		return "? super " + t.Elem.String()
	case t.Kind == Wildcard:
		return "? extends " + t.Elem.String()
	case len(t.Args) == 0:
		return t.Class.String()
	}
	args := make([]string, len(t.Args))
	for i, a := range t.Args {
		args[i] = a.String()
	}
	return t.Class.String() + "<" + strings.Join(args, ", ") + ">"
}
