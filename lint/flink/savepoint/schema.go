package savepoint

import (
	"encoding/json"
	"slices"
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
)

// This file reads Avro schemas: from their JSON, and from the calls of a SchemaBuilder. What it cannot read is nil.

var primitives = words.Set("null boolean int long float double bytes string")

func simple(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

func texts(list any) (all []string) {
	items, _ := list.([]any)
	for _, item := range items {
		text, _ := item.(string)
		all = append(all, simple(text))
	}
	return all
}

// parseSchema reads JSON. named holds the types that have been defined so far.
func parseSchema(text string, named map[string]*schema) *schema {
	var tree any
	if err := json.Unmarshal([]byte(text), &tree); err != nil {
		return nil
	}
	return schemaIn(tree, named)
}

func schemaIn(tree any, named map[string]*schema) *schema {
	switch tree := tree.(type) {
	case string:
		if primitives[tree] {
			return &schema{kind: tree}
		}
		return named[simple(tree)]
	case []any:
		var parts []*schema
		for _, branch := range tree {
			parts = append(parts, schemaIn(branch, named))
		}
		return composed("union", parts...)
	case map[string]any:
		return definedIn(tree, named)
	}
	return nil
}

func composed(kind string, parts ...*schema) *schema {
	if slices.Contains(parts, nil) {
		return nil
	}
	return &schema{kind: kind, parts: parts}
}

func definedIn(keys map[string]any, named map[string]*schema) *schema {
	kind, _ := keys["type"].(string)
	switch kind {
	case "array":
		return composed(kind, schemaIn(keys["items"], named))
	case "map":
		return composed(kind, schemaIn(keys["values"], named))
	case "record", "enum", "fixed":
	default:
		return schemaIn(keys["type"], named)
	}
	name, _ := keys["name"].(string)
	size, _ := keys["size"].(float64)
	s := &schema{kind: kind, name: simple(name), aliases: texts(keys["aliases"]), symbols: texts(keys["symbols"]), size: int(size), defaulted: keys["default"] != nil}
	named[s.name] = s
	fields, _ := keys["fields"].([]any)
	for _, item := range fields {
		keys, _ := item.(map[string]any)
		f := field{aliases: texts(keys["aliases"]), schema: schemaIn(keys["type"], named)}
		if f.schema == nil {
			return nil
		}
		f.name, _ = keys["name"].(string)
		_, f.defaulted = keys["default"]
		s.fields = append(s.fields, f)
	}
	return s
}

// schema returns what an org.apache.avro.Schema stands for.
func (g *Graph) schema(v eval.Value, named map[string]*schema) *schema {
	var chain []*eval.Call
	for o := g.object(v); o != nil && o.MadeBy != nil && o.MadeBy.In("org.apache.avro."); o = g.object(o.MadeBy.Recv) {
		chain = append(chain, o.MadeBy)
		if o.MadeBy.Name == "parse" || o.MadeBy.Recv == nil || o.MadeBy.Recv == eval.Value(o) {
			break
		}
	}
	if len(chain) == 0 {
		return nil
	}
	if chain[0].Name == "parse" {
		text := ""
		for _, arg := range chain[0].Args {
			part, _ := eval.As[string](arg)
			text += part
		}
		return parseSchema(text, named)
	}
	slices.Reverse(chain)
	b := &schemaBuilder{graph: g, calls: chain, named: named}
	if s := b.schema(); len(b.calls) == 0 {
		return s
	}
	return nil
}

// schemaBuilder reads a chain of calls of Avro's SchemaBuilder, which spell a schema from left to right.
type schemaBuilder struct {
	graph *Graph
	calls []*eval.Call
	named map[string]*schema
}

// remarks are the calls that do not bear on resolution.
var remarks = words.Set("builder namespace doc prop orderAscending orderDescending orderIgnore")

// next takes the next call. Its name is empty at the end.
func (b *schemaBuilder) next() *eval.Call {
	for len(b.calls) > 0 {
		c := b.calls[0]
		b.calls = b.calls[1:]
		if !remarks[c.Name] {
			return c
		}
	}
	return &eval.Call{}
}

func (b *schemaBuilder) take(name string) *eval.Call {
	rest := b.calls
	if c := b.next(); c.Name == name {
		return c
	}
	b.calls = rest
	return nil
}

func arguments(c *eval.Call) (all []string) {
	for i := 0; c != nil && i < len(c.Args); i++ {
		text, _ := eval.As[string](c.Args[i])
		all = append(all, simple(text))
	}
	return all
}

// orNull returns the union of a schema and null, in the order that the method gives it.
func orNull(method string, s *schema) *schema {
	if method == "optional" {
		return composed("union", &schema{kind: "null"}, s)
	}
	return composed("union", s, &schema{kind: "null"})
}

// given returns the schema that is the argument of a call, or else the one that the next calls spell.
func (b *schemaBuilder) given(c *eval.Call) *schema {
	if len(c.Args) == 0 {
		return b.schema()
	}
	if name, ok := eval.As[string](c.Arg(0)); ok {
		return schemaIn(name, b.named)
	}
	return b.graph.schema(c.Arg(0), b.named)
}

func (b *schemaBuilder) schema() *schema {
	c := b.next()
	switch kind := strings.TrimSuffix(c.Name, "Type"); {
	case primitives[kind]:
		return &schema{kind: kind}
	case kind == "type":
		return b.given(c)
	case kind == "optional" || kind == "nullable":
		return orNull(kind, b.schema())
	case kind == "array" || kind == "map":
		return composed(kind, b.given(b.next()))
	case kind == "unionOf":
		parts := []*schema{b.schema()}
		for b.take("and") != nil {
			parts = append(parts, b.schema())
		}
		if b.take("endUnion") != nil {
			return composed("union", parts...)
		}
	case (kind == "record" || kind == "enumeration") && len(c.Args) == 1:
		s := &schema{kind: strings.TrimSuffix(kind, "eration"), name: arguments(c)[0], aliases: arguments(b.take("aliases"))}
		b.named[s.name], s.defaulted = s, b.take("defaultSymbol") != nil
		s.symbols = arguments(b.take("symbols"))
		if s.symbols != nil && !slices.Contains(s.symbols, "") || b.take("fields") != nil && b.fields(s) {
			return s
		}
	}
	return nil
}

// fields reads those of a record, and reports whether it has got to their end.
func (b *schemaBuilder) fields(record *schema) bool {
	for b.take("endRecord") == nil {
		c := b.next()
		if len(c.Args) == 0 || arguments(c)[0] == "" {
			return false
		}
		f := field{name: arguments(c)[0]}
		for _, form := range []string{"required", "optional", "nullable"} { // the shortcuts, such as optionalString
			if kind, ok := strings.CutPrefix(c.Name, form); ok && primitives[strings.ToLower(kind)] {
				f.schema, f.defaulted = (&schema{kind: strings.ToLower(kind)}), form != "required"
				if f.defaulted {
					f.schema = orNull(form, f.schema)
				}
			}
		}
		if c.Name == "name" {
			f.aliases = arguments(b.take("aliases"))
			typed := b.next()
			rest := b.calls
			optional := len(typed.Args) == 0 && b.take("optional") != nil // it has null as its default, and no call for that
			b.calls = rest
			f.schema = b.given(typed)
			f.defaulted = optional || b.next().Name != "noDefault"
		}
		if f.schema == nil {
			return false
		}
		record.fields = append(record.fields, f)
	}
	return true
}
