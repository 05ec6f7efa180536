package types

import (
	"slices"
	"strings"

	"flinklint/lint/java/syntax"
)

// Local is a local variable, a parameter or a pattern variable.
type Local struct {
	// Name is the identifier that declares it.
	Name syntax.Node
	Unit *Unit

	typ   *Type
	typed bool
	hides *Local
	// ref is what the identifiers that name it resolve to.
	ref Ref
}

func (l *Local) String() string { return l.Name.Text() }

// LocalAt returns the innermost local that an identifier declares or may name, or nil.
// A field of a class in between may still hide it: Ref settles that.
func (u *Unit) LocalAt(identifier syntax.Node) *Local {
	if l, ok := u.at(identifier).declared.(*Local); ok {
		return l
	}
	var member syntax.Node // the outermost member around the identifier
	for n := identifier; n.Valid(); n = n.Parent() {
		if !n.IsTypeDeclaration() && !isClassBody(n) && n.Kind() != syntax.Program && n.Kind() != syntax.EnumBodyDeclarations {
			member = n
		}
	}
	if memo := u.at(member); !memo.bound {
		memo.bound = true
		b := &u.index.binder
		b.unit, b.stack = u, b.stack[:0]
		clear(b.visible)
		b.visit(member)
	}
	l, _ := u.at(identifier).declared.(*Local)
	return l
}

// Params returns the parameters of a method, constructor or lambda. An unnamed one is nil.
func (u *Unit) Params(decl syntax.Node) (params []*Local) {
	for _, n := range ParamNodes(decl) {
		params = append(params, u.LocalAt(paramName(n)))
	}
	return params
}

// binder ties each identifier in one member to the local in scope under its name.
type binder struct {
	unit *Unit
	// stack holds the locals in scope, and visible the innermost with each name.
	stack   []*Local
	visible map[string]*Local
}

func (b *binder) declare(name syntax.Node) {
	if name.Kind() == syntax.Identifier {
		l := &Local{Name: name, Unit: b.unit, hides: b.visible[name.Text()]}
		l.ref.Local, b.unit.at(name).declared = l, l
		b.visible[name.Text()], b.stack = l, append(b.stack, l)
	}
}

func (b *binder) visit(n syntax.Node) {
	mark, scoped := len(b.stack), false
	switch n.Kind() {
	case syntax.Identifier:
		if declares(n) {
			b.declare(n)
		} else if l := b.visible[n.Text()]; l != nil {
			b.unit.at(n).declared = l
		}
		return
	case syntax.EnhancedForStatement:
		b.visit(n.Field(syntax.AsValue))
		b.declare(n.Field(syntax.AsName))
		b.visit(n.Field(syntax.AsBody))
		b.leave(mark)
		return
	case syntax.RecordDeclaration: // its components are fields
		b.visit(n.Field(syntax.AsBody))
		return
	case syntax.IfStatement: // after `if (!(x instanceof T t)) return;`, t stays in scope
		scoped = !strings.Contains(n.Field(syntax.AsCondition).Text(), "!(")
	case syntax.Block, syntax.ConstructorBody, syntax.MethodDeclaration, syntax.ConstructorDeclaration, syntax.LambdaExpression,
		syntax.ForStatement, syntax.WhileStatement, syntax.CatchClause, syntax.TryWithResourcesStatement, syntax.SwitchBlock,
		syntax.SwitchRule, syntax.ExpressionStatement, syntax.ReturnStatement:
		scoped = true
	default:
	}
	for c := range n.Children() {
		b.visit(c)
	}
	if scoped {
		b.leave(mark)
	}
}

func (b *binder) leave(mark int) {
	for _, l := range slices.Backward(b.stack[mark:]) {
		b.visible[l.String()] = l.hides
	}
	b.stack = b.stack[:mark]
}

// declares reports whether an identifier introduces a local.
func declares(id syntax.Node) bool {
	switch parent := id.Parent(); parent.Kind() {
	case syntax.VariableDeclarator:
		owner := parent.Parent().Kind()
		return id.Role() == syntax.AsName && owner != syntax.FieldDeclaration && owner != syntax.ConstantDeclaration
	case syntax.FormalParameter, syntax.CatchFormalParameter, syntax.Resource, syntax.InstanceofExpression:
		return id.Role() == syntax.AsName
	case syntax.LambdaExpression:
		return id.Role() == syntax.AsParameters
	case syntax.InferredParameters, syntax.TypePattern, syntax.RecordPatternComponent:
		return true
	default:
		return false
	}
}

// Type returns the declared or inferred type.
func (l *Local) Type() *Type {
	if !l.typed {
		l.typed = true
		l.typ = l.resolve()
	}
	return l.typ
}

// inferred reports whether a declaration's type is `var` or Lombok's `val`.
func (u *Unit) inferred(typ syntax.Node) bool {
	return typ.Text() == "var" || u.means(Dotted(typ), "lombok.val") || u.means(Dotted(typ), "lombok.var")
}

func (l *Local) resolve() *Type {
	u, decl := l.Unit, l.Name.Parent()
	typ := decl.Field(syntax.AsType)
	switch decl.Kind() {
	case syntax.VariableDeclarator:
		if decl.Parent().Kind() == syntax.SpreadParameter {
			return u.paramType(decl.Parent())
		}
		typ = decl.Parent().Field(syntax.AsType)
	case syntax.LambdaExpression:
		return u.Function(decl).Param(0)
	case syntax.InferredParameters:
		return u.lambdaParam(l.Name)
	case syntax.CatchFormalParameter:
		if caught := decl.Child(syntax.CatchType); caught.First() == caught.Last() {
			typ = caught.First()
		}
	case syntax.InstanceofExpression:
		typ = decl.Field(syntax.AsRight)
	case syntax.TypePattern, syntax.RecordPatternComponent:
		typ = decl.First()
	default:
	}
	switch {
	case !typ.Valid():
		return nil
	case !u.inferred(typ):
		return withDimensions(u.TypeAt(typ), decl.Field(syntax.AsDimensions))
	case decl.Kind() == syntax.FormalParameter:
		return u.lambdaParam(decl)
	case decl.Kind() == syntax.EnhancedForStatement:
		return ElementOf(u.TypeOf(decl.Field(syntax.AsValue)))
	}
	return u.TypeOf(decl.Field(syntax.AsValue))
}

func (u *Unit) lambdaParam(param syntax.Node) *Type {
	lambda := param.Parent().Parent()
	for i, p := range ParamNodes(lambda) {
		if p == param && lambda.Kind() == syntax.LambdaExpression {
			return u.Function(lambda).Param(i)
		}
	}
	return nil
}

// ElementOf returns the type of the elements of an array or an Iterable.
func ElementOf(t *Type) *Type {
	if t.Is(Array) {
		return t.Elem
	}
	return t.As("java.lang.Iterable").Arg(0).Upper()
}
