package types

import (
	"strings"

	"flinklint/lint/java/syntax"
)

// TypeOf returns the static type of an expression. A lambda and a method reference have none: see Function.
func (u *Unit) TypeOf(n syntax.Node) *Type {
	memo := u.at(n)
	if !memo.typed && !n.Broken() {
		memo.typed = true // an expression whose type depends on itself has none
		if t := u.typeOf(n).Upper(); t.size(0) <= maxSize {
			memo.typ = t
		}
	}
	return memo.typ
}

func (u *Unit) typeOf(n syntax.Node) *Type {
	switch n.Kind() {
	case syntax.ParenthesizedExpression, syntax.UpdateExpression:
		return u.TypeOf(n.First())
	case syntax.Identifier, syntax.FieldAccess:
		return u.nameType(n)
	case syntax.This:
		return u.ClassAround(n).This()
	case syntax.Super:
		return u.ClassAround(n).Super()
	case syntax.MethodInvocation:
		return u.Call(n).Result()
	case syntax.ObjectCreationExpression:
		if n.Child(syntax.ClassBody).Valid() {
			return u.ClassAt(n).Raw()
		}
		return u.Call(n).Result()
	case syntax.CastExpression:
		if u.MisreadCast(n) {
			return u.binaryType("+", nil, u.TypeOf(n.Field(syntax.AsValue).Field(syntax.AsOperand)))
		}
		return u.TypeAt(n.Field(syntax.AsType))
	case syntax.AssignmentExpression:
		return u.TypeOf(n.Field(syntax.AsLeft))
	case syntax.ArrayAccess:
		return ElementOf(u.TypeOf(n.Field(syntax.AsArray)))
	case syntax.ArrayCreationExpression:
		t := u.TypeAt(n.Field(syntax.AsType))
		for c := range n.Children() {
			if c.Kind() == syntax.DimensionsExpr {
				t = ArrayOf(t)
			}
		}
		return withDimensions(t, n.Child(syntax.Dimensions))
	case syntax.ClassLiteral:
		return u.lib.class("java.lang.Class").With(u.Box(u.TypeAt(n.First())))
	case syntax.TernaryExpression:
		return u.commonType([]syntax.Node{n.Field(syntax.AsConsequence), n.Field(syntax.AsAlternative)})
	case syntax.SwitchExpression:
		return u.commonType(switchResults(n))
	case syntax.BinaryExpression:
		return u.binaryType(Operator(n), u.TypeOf(n.Field(syntax.AsLeft)), u.TypeOf(n.Field(syntax.AsRight)))
	case syntax.UnaryExpression:
		if Operator(n) == "!" {
			return Boolean
		}
		return promote(u.TypeOf(n.Field(syntax.AsOperand)), Int)
	case syntax.InstanceofExpression:
		return Boolean
	default:
		return u.literalType(n)
	}
}

// Operator returns the operator of a unary, binary or assignment expression.
func Operator(n syntax.Node) string { return n.Field(syntax.AsOperator).Text() }

// MisreadCast reports whether a cast is really `(a.b) + c`, which the grammar takes for one.
func (u *Unit) MisreadCast(cast syntax.Node) bool {
	operator := Operator(cast.Field(syntax.AsValue))
	return cast.Field(syntax.AsValue).Kind() == syntax.UnaryExpression && (operator == "+" || operator == "-") &&
		!u.TypeAt(cast.Field(syntax.AsType)).Is(Primitive)
}

func (u *Unit) literalType(n syntax.Node) *Type {
	switch n.Kind() {
	case syntax.StringLiteral:
		return u.lib.class(StringName).Raw()
	case syntax.True, syntax.False:
		return Boolean
	case syntax.CharacterLiteral:
		return Char
	case syntax.NullLiteral:
		return NullType
	case syntax.DecimalIntegerLiteral, syntax.HexIntegerLiteral, syntax.OctalIntegerLiteral, syntax.BinaryIntegerLiteral:
		if strings.ContainsAny(n.Text(), "lL") {
			return Long
		}
		return Int
	case syntax.DecimalFloatingPointLiteral, syntax.HexFloatingPointLiteral:
		if strings.HasSuffix(strings.ToLower(n.Text()), "f") {
			return Float
		}
		return Double
	default:
		return nil
	}
}

func (u *Unit) nameType(n syntax.Node) *Type {
	if c := u.QualifiedThis(n); c != nil {
		return c.This()
	}
	r, object := u.Ref(n), n.Field(syntax.AsObject)
	switch {
	case r.Local != nil:
		return r.Local.Type()
	case r.Field == nil && n.Field(syntax.AsField).Text() == "length" && u.TypeOf(object).Is(Array):
		return Int
	case r.Field == nil:
		return nil
	case r.Field.Static():
		return r.Field.Type
	case r.Via != nil:
		return r.Via.This().MemberType(r.Field.Owner, r.Field.Type)
	}
	return u.TypeOf(object).MemberType(r.Field.Owner, r.Field.Type)
}

func (u *Unit) binaryType(operator string, left, right *Type) *Type {
	switch operator {
	case "==", "!=", "<", ">", "<=", ">=", "&&", "||":
		return Boolean
	case "<<", ">>", ">>>":
		return promote(left, Int)
	}
	switch {
	case operator == "+" && (left.Named(StringName) || right.Named(StringName)):
		return u.lib.class(StringName).Raw()
	case left.Unboxed() == Boolean:
		return Boolean
	}
	return promote(promote(left, right), Int)
}

func promote(a, b *Type) *Type {
	if !a.Numeric() || !b.Numeric() {
		return nil
	}
	return primitives[max(a.Unboxed().rank(), b.Unboxed().rank())].typ
}

// commonType returns the type of a value that comes from one of the expressions.
func (u *Unit) commonType(nodes []syntax.Node) *Type {
	t := NullType
	for _, n := range nodes {
		next := u.TypeOf(n)
		if t.Numeric() && next.Numeric() {
			t = promote(t, next)
		} else if t != next {
			t = common(u.Box(t), u.Box(next))
		}
	}
	return t
}

func switchResults(n syntax.Node) []syntax.Node {
	var results []syntax.Node
	body := n.Field(syntax.AsBody)
	body.Walk(func(c syntax.Node) bool {
		if c.Kind() == syntax.YieldStatement || c.Kind() == syntax.ExpressionStatement && c.Parent().Parent() == body && c.Parent().Kind() == syntax.SwitchRule {
			results = append(results, c.First())
			return false
		}
		return c.Kind() != syntax.SwitchExpression && c.Kind() != syntax.LambdaExpression && c.Kind() != syntax.ClassBody
	})
	return results
}

// createdType returns the type that a `new` expression names.
func (u *Unit) createdType(creation syntax.Node) *Type {
	typ := creation.Field(syntax.AsType)
	if outer := Qualifier(creation); outer.Valid() {
		if c := u.TypeOf(outer).Decl(); c != nil {
			return c.MemberClass(Dotted(typ)).Raw()
		}
		return nil
	}
	return u.TypeAt(typ)
}

// Qualifier returns the expression before `.new`.
func Qualifier(creation syntax.Node) syntax.Node {
	if first := creation.First(); first.Start() == creation.Start() {
		return first
	}
	return syntax.Node{}
}

// Target returns the type that the place of an expression expects of it, or nil.
func (u *Unit) Target(n syntax.Node) *Type {
	n = Outermost(n)
	switch parent := n.Parent(); parent.Kind() {
	case syntax.ArgumentList:
		call := u.Call(parent.Parent())
		for i, arg := range call.Args {
			if arg == n {
				return call.Param(i)
			}
		}
	case syntax.LambdaExpression:
		return u.Function(parent).declaredResult()
	case syntax.ReturnStatement:
		if owner := FunctionAround(parent); owner.Kind() == syntax.LambdaExpression {
			return u.Function(owner).declaredResult()
		}
	case syntax.CastExpression:
		return u.TypeAt(parent.Field(syntax.AsType))
	default:
	}
	return u.declaredTarget(n)
}

// Outermost returns the parentheses, conditionals and switches around n that hand their target on to it, or else n.
func Outermost(n syntax.Node) syntax.Node {
	for {
		switch parent := n.Parent(); {
		case parent.Kind() == syntax.ParenthesizedExpression, parent.Kind() == syntax.TernaryExpression && n.Role() != syntax.AsCondition:
			n = parent
		case parent.Kind() == syntax.ExpressionStatement && parent.Parent().Kind() == syntax.SwitchRule:
			n = parent.Parent().Parent().Parent()
		default:
			return n
		}
	}
}

// declaredTarget is Target where the type is written out, so that it never depends on the type of n.
func (u *Unit) declaredTarget(n syntax.Node) *Type {
	n = Outermost(n)
	switch parent := n.Parent(); parent.Kind() {
	case syntax.VariableDeclarator:
		if typ := parent.Parent().Field(syntax.AsType); typ.Valid() && !u.inferred(typ) {
			return withDimensions(u.TypeAt(typ), parent.Field(syntax.AsDimensions))
		}
	case syntax.AssignmentExpression:
		if n.Role() == syntax.AsRight {
			return u.TypeOf(parent.Field(syntax.AsLeft))
		}
	case syntax.ReturnStatement:
		return u.TypeAt(FunctionAround(parent).Field(syntax.AsType))
	case syntax.ArrayInitializer:
		return ElementOf(u.declaredTarget(parent))
	case syntax.ArrayCreationExpression:
		return u.TypeOf(parent)
	default:
	}
	return nil
}

// FunctionAround returns the nearest lambda or method that holds n.
func FunctionAround(n syntax.Node) syntax.Node {
	for n = n.Parent(); n.Valid() && n.Kind() != syntax.LambdaExpression && n.Kind() != syntax.MethodDeclaration; {
		n = n.Parent()
	}
	return n
}
