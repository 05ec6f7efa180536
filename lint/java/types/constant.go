package types

import (
	"fmt"
	"strconv"
	"strings"

	"flinklint/lint/java/syntax"
)

// A constant is a string, an int64 for every integral type, a float64 or a bool.

// LiteralAt is Literal, for a node of the file that is asked about often.
func (u *Unit) LiteralAt(n syntax.Node) any {
	if !n.IsLiteral() {
		return nil
	}
	memo := u.at(n)
	if memo.declared == nil {
		memo.declared = Literal(n)
	}
	return memo.declared
}

// Literal returns the value of a literal, or nil.
func Literal(n syntax.Node) any {
	text := n.Text()
	switch n.Kind() {
	case syntax.True, syntax.False:
		return n.Kind() == syntax.True
	case syntax.StringLiteral:
		if s, err := strconv.Unquote(strings.ReplaceAll(text, `\'`, `'`)); err == nil {
			return s
		}
	case syntax.DecimalIntegerLiteral, syntax.HexIntegerLiteral, syntax.OctalIntegerLiteral, syntax.BinaryIntegerLiteral:
		digits := strings.TrimRight(text, "lL")
		if i, err := strconv.ParseInt(strings.ReplaceAll(digits, "_", ""), 0, 64); err == nil {
			if digits == text && n.Kind() != syntax.DecimalIntegerLiteral {
				return int64(int32(i))
			}
			return i
		}
	case syntax.DecimalFloatingPointLiteral:
		if f, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimRight(text, "fFdD"), "_", ""), 64); err == nil {
			return f
		}
	default:
	}
	return nil
}

// maxString bounds a folded string, which could otherwise double at each step.
const maxString = 4096

// Fold applies a binary operator to two constants. It returns nil where it cannot be exact.
// wide reports that integers have 64 bits.
func Fold(operator string, left, right any, wide bool) any {
	_, leftText := left.(string)
	_, rightText := right.(string)
	_, leftFloat := left.(float64)
	_, rightFloat := right.(float64)
	switch {
	case left == nil || right == nil || leftFloat || rightFloat:
		return nil
	case leftText || rightText:
		if a, b := textOf(left), textOf(right); operator == "+" && len(a)+len(b) <= maxString {
			return a + b
		}
		return nil
	case operator == "==" || operator == "!=":
		return (left == right) == (operator == "==")
	}
	a, ok := left.(int64)
	b, both := right.(int64)
	if !ok || !both {
		return nil
	}
	result := foldIntegers(operator, a, b)
	if i, ok := result.(int64); ok && !wide {
		return int64(int32(i))
	}
	return result
}

func textOf(constant any) string {
	if text, ok := constant.(string); ok {
		return text
	}
	return fmt.Sprint(constant)
}

func foldIntegers(operator string, a, b int64) any {
	switch {
	case operator == "+":
		return a + b
	case operator == "-":
		return a - b
	case operator == "*":
		return a * b
	case operator == "/" && b != 0:
		return a / b
	case operator == "%" && b != 0:
		return a % b
	case operator == "<<" && b >= 0 && b < 32:
		return a << b
	case operator == "<":
		return a < b
	case operator == "<=":
		return a <= b
	case operator == ">":
		return a > b
	case operator == ">=":
		return a >= b
	}
	return nil
}

// Inlined reports whether f is a constant variable, whose value the compiler copies to each use.
func (f *Field) Inlined() bool {
	if !f.folded {
		f.folded = true
		if f.Final() && (f.Type.Is(Primitive) || f.Type.Named(StringName)) && f.Init().Valid() {
			f.inlined = f.Owner.Unit.constantExpression(f.Init())
		}
	}
	return f.inlined || f.constant != nil
}

// Constant returns the value of a library's constant, or nil.
func (f *Field) Constant() any {
	if i, ok := f.constant.(int64); ok && f.Type == Boolean {
		return i != 0
	}
	return f.constant
}

func (u *Unit) constantExpression(expr syntax.Node) bool {
	constant := true
	expr.Walk(func(n syntax.Node) bool {
		switch n.Kind() {
		case syntax.Identifier, syntax.FieldAccess:
			// A library's floating-point constants are not recorded, but are constants all the same.
			f := u.Ref(n).Field
			constant = constant && f != nil && (f.Inlined() || !f.Owner.InSource() && f.Static() && f.Final() && f.Type.Is(Primitive))
			return false
		case syntax.ParenthesizedExpression, syntax.BinaryExpression, syntax.UnaryExpression, syntax.TernaryExpression,
			syntax.CastExpression, syntax.IntegralType, syntax.FloatingPointType, syntax.Token:
		default:
			constant = constant && n.Kind() != syntax.NullLiteral && u.literalType(n) != nil
		}
		return constant
	})
	return constant
}
