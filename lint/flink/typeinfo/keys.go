package typeinfo

import (
	"strconv"
	"strings"

	"flinklint/lint/java/types"
)

// InheritsHashCode reports whether a class is known to have Object's hashCode.
func InheritsHashCode(c *types.Class) bool {
	for _, a := range c.Lineage() {
		if !a.MembersKnown() || a.IsInterface() {
			return false
		}
		if len(a.Declared("hashCode")) > 0 {
			return a.Name == types.ObjectName
		}
	}
	return false
}

// RefusedAsKey returns the part of a key type that keyBy throws on, or nil: an array, an enum, or a POJO
// with Object's hashCode, on its own or in a tuple.
func (i *Info) RefusedAsKey() *Info {
	switch {
	case i.Is(Array, Enum), i.Is(Pojo) && InheritsHashCode(i.Class()):
		return i
	case i.Is(Tuple, Row):
		for _, p := range i.Parts {
			if refused := p.Info.RefusedAsKey(); refused != nil {
				return refused
			}
		}
	}
	return nil
}

// Select returns the type at a position, an int64, or at a field expression, a string, as keyBy and the
// aggregations resolve them. If that surely fails, missing is the type that lacks the field.
func (i *Info) Select(field any) (selected, missing *Info) {
	position, byPosition := field.(int64)
	path, byName := field.(string)
	switch {
	case i.Is(Unknown, Custom) || !byPosition && !byName:
		return nil, nil
	case path == "*" || path == "_":
		return i, nil
	case byName && path != "" && i.Is(Tuple, Pojo, Row):
		name, rest, nested := strings.Cut(path, ".")
		part, found := i.Named(name)
		if n, err := strconv.Atoi(strings.TrimPrefix(name, "f")); !found && err == nil && !i.Is(Pojo) && n >= 0 && n < len(i.Parts) {
			part, found = i.Parts[n], true
		}
		switch {
		case !found:
			return nil, i
		case nested:
			return part.Info.Select(rest)
		}
		return part.Info, nil
	case byName:
		if _, err := strconv.Atoi(path); err == nil && i.Is(Array, Basic) {
			return nil, nil
		}
	case i.Is(Array):
		return i.Part(0), nil
	case i.Is(Basic) && position == 0:
		return i, nil
	case i.Is(Tuple, Row) && position >= 0 && position < int64(len(i.Parts)):
		return i.Part(int(position)), nil
	}
	return nil, i
}

// Summable says whether sum can add values of the type.
func (i *Info) Summable() types.Answer {
	if i.Is(Unknown, Custom) || i.Type == nil {
		return types.Unknown
	}
	return types.Known(i.Type.Numeric() && i.Type.Unboxed() != types.Char)
}
