package eval

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"flinklint/lint/java/types"
)

// jdk models the calls whose result or effect the machine knows. It returns nil for the others.
func (m *Machine) jdk(c *Call) Value {
	o := AsObject(c.Recv)
	if s, ok := As[string](c.Recv); ok {
		return stringMethod(s, c)
	}
	if c.Method == nil {
		return nil
	}
	if result := m.streamCall(c, o); result != nil {
		return result
	}
	if result := m.futureCall(c, o); result != nil {
		return result
	}
	switch owner := c.Owner(); {
	case owner == atomicReference && o != nil:
		return m.referenceMethod(c, o)
	case c.Name == types.Constructor:
		if c.In("java.util.") && c.On(collectionName, mapName) {
			m.collectionConstructor(c, o)
			return o
		}
		if strings.HasPrefix(owner, "java.util.AbstractMap$Simple") {
			m.listOf(o, c.Args, c.Node)
		}
		return nil
	case o != nil && o.Flavor == MapEntry:
		return m.entryMethod(c, o)
	case owner == "java.lang.System" && c.Name == "exit":
		m.dead = true
		return Unknown{}
	case (c.Name == "requireNonNull" || c.Name == "checkNotNull") && c.Recv == nil:
		return m.use(c.Arg(0), c.ArgNode(0))
	case owner == "java.util.Objects" && c.Name == "isNull":
		return fromAnswer(IsNull(c.Arg(0)))
	case owner == "java.util.Objects" && c.Name == "nonNull":
		return fromAnswer(IsNull(c.Arg(0)).Not())
	case owner == types.StringName && c.Name == "format":
		return format(c.Arg(0), c.Args[1:])
	case owner == types.StringName && c.Name == "valueOf", c.Name == "toString" && c.Recv == nil && c.In("java.lang.") && len(c.Args) == 1:
		arg, _ := c.Arg(0).(Const)
		return constant(types.Fold("+", "", arg.V, true))
	case c.Name == "valueOf" && len(c.Args) == 1 && c.Param(0).Is(types.Primitive) && c.Type.Unboxed() == c.Param(0):
		return c.Arg(0)
	case o == nil:
	case c.Name == "getClass" && o.Exact():
		literal := New(c.Type, c.Node)
		literal.Denotes = o.Class.Raw()
		return literal
	case o.Denotes.Decl() != nil && c.Name == "getSimpleName":
		return Const{o.Denotes.Class.Simple}
	case o.Denotes.Decl() != nil && c.Name == "getName" && !o.Denotes.Class.IsAnonymous():
		return Const{o.Denotes.Class.Name}
	case o.enumConstant() != nil && c.Name == "name":
		return Const{o.Static.Name}
	case c.In("java.") && o.Class.Has(collectionName, mapName):
		if result := m.collectionMethod(c, o); result != nil {
			return result
		}
	}
	return m.collectionFactory(c)
}

func stringMethod(s string, c *Call) Value {
	arg, hasArg := As[string](c.Arg(0))
	switch {
	case c.Name == "toString" || c.Name == "intern":
		return Const{s}
	case c.Name == "isEmpty":
		return Const{s == ""}
	case c.Name == "trim":
		return Const{strings.TrimSpace(s)}
	case c.Name == "toLowerCase":
		return Const{strings.ToLower(s)}
	case c.Name == "toUpperCase":
		return Const{strings.ToUpper(s)}
	case c.Name == "formatted":
		return format(Const{s}, c.Args)
	case c.Name == "equals" && hasArg:
		return Const{s == arg}
	case c.Name == "equalsIgnoreCase" && hasArg:
		return Const{strings.EqualFold(s, arg)}
	case c.Name == "concat" && hasArg:
		return constant(types.Fold("+", s, arg, true))
	}
	return nil
}

var conversion = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%.?`) })

// format is String.format, for patterns with nothing but %s and %d.
func format(pattern Value, args []Value) Value {
	text, exact := As[string](pattern)
	text = conversion().ReplaceAllStringFunc(text, func(verb string) string {
		if len(args) == 0 || verb != "%s" && verb != "%d" {
			exact = false
			return ""
		}
		arg, _ := args[0].(Const)
		piece := types.Fold("+", "", arg.V, true)
		args, exact = args[1:], exact && piece != nil
		return fmt.Sprint(piece)
	})
	if !exact {
		return Unknown{}
	}
	return constant(types.Fold("+", text, "", true))
}
