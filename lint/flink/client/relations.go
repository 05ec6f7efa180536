package client

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"flinklint/lint/flink/table"
	"flinklint/lint/flink/value"
	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
	"flinklint/lint/sql"
)

// This file models the calls on a Table. Of the expression API it follows only the names of columns.

// readsColumns holds the methods of Table whose expressions see its columns and no others.
var readsColumns = words.Set("select filter where orderBy addColumns addOrReplaceColumns renameColumns groupBy")

func unnamedTable(n int) string { return table.UnnamedPrefix + strconv.Itoa(n) }

func relationOf(v eval.Value) *table.Relation {
	if known, ok := eval.DataOf[tableValue](v); ok {
		return known.Relation
	}
	return table.Unknown()
}

func (b *client) relationCall(c *eval.Call, recv eval.Value) eval.Value {
	t, r := b.tableEnvOf(recv), relationOf(recv)
	switch {
	case c.Name == "executeInsert":
		return b.write(c, t, r, nil)
	case c.Name == "insertInto" && c.Type != types.Void:
		pipeline := &inserts{tableEnv: t}
		b.write(c, t, r, pipeline)
		return value.Tagged(c, pipeline)
	case c.Name == "execute" || c.Name == "explain" || c.Name == "printExplain":
		return b.session(c, t, nil, func(s *table.Session) eval.Value { s.Plan(r); return c.Returned() })
	case c.Name == "toString":
		name := unnamedTable(b.tables.unnamed)
		b.tables.unnamed++
		return b.session(c, t, nil, func(s *table.Session) eval.Value {
			s.Catalog = s.Catalog.WithUnnamed(name, r)
			return eval.Const{V: name}
		})
	case isInert(c) && !strings.HasPrefix(c.Name, "drop"):
		return c.Returned()
	case c.Type.Decl() == nil || !strings.HasSuffix(c.Type.Class.Name, "Table"):
		b.otherTableCall(c, t)
		return c.Returned()
	}
	return b.session(c, t, nil, func(s *table.Session) eval.Value { return value.Tagged(c, tableValue{t, b.derive(c, t, s, r)}) })
}

// derive returns the result of a method that makes one table of another.
func (b *client) derive(c *eval.Call, t *tableEnv, s *table.Session, r *table.Relation) *table.Relation {
	if c.Name == "as" && c.Param(0).Named(types.StringName) {
		var names []string
		for _, arg := range c.Args {
			name, known := eval.As[string](arg)
			if !known && c.Spread || strings.Contains(name, ",") { // before 1.16 one string may list them all
				return r.Renamed(nil)
			}
			names = append(names, name)
		}
		if c.Spread {
			return s.As(r, names, c.NameNode().Span())
		}
	}
	out := &table.Relation{Open: true, Lineage: r.Appending()}
	for _, call := range b.callsIn(c) {
		name, known := eval.As[string](call.Arg(0))
		switch f, inline := b.tables.inline[call]; {
		case inline:
			s.Call(f, call.NameNode().Span(), out)
		case known && call.Name == "call" && call.In(tableAPI):
			s.Call(s.Catalog.Function(name), call.ArgNode(0).Span(), out)
		case known && isColumn(call) && readsColumns[c.Name]:
			s.Find(r, name, call.ArgNode(0).Span())
		}
	}
	if c.Name == "filter" || c.Name == "where" {
		kept := r.Filtered()
		kept.Lineage = kept.With(out.Lineage)
		return kept
	}
	if fields := b.fields(c, 0); c.Name == "select" && fields != nil {
		out.Open, out.Lineage = false, out.With(r.Lineage)
		followed := true
		for _, f := range fields {
			column, found := r.Column(f.from)
			column.Name, column.Type, followed = f.Name, cmp.Or(f.Type, column.Type), followed && found
			out.Open = out.Open || slices.Contains(out.Names(), f.Name)
			out.Columns = append(out.Columns, column)
		}
		if !followed {
			b.otherTableCall(c, t)
		}
		return out
	}
	if fields := b.fields(c, 0); c.Name == "groupBy" && fields != nil {
		keys := make([]table.Column, len(fields))
		for i, f := range fields {
			keys[i], _ = r.Column(f.from)
		}
		if !slices.ContainsFunc(fields, func(f field) bool { return f.Name != f.from }) { // for its select
			out = r.Keyed()
		}
		out.Lineage = r.Grouped(keys, c.Name, c.NameNode().Span())
	} else if c.Name == "distinct" && !r.Open {
		out.Lineage = r.Grouped(r.Columns, c.Name, c.NameNode().Span())
	} else if c.Name == "select" || strings.HasSuffix(c.Name, "Columns") { // a projection keeps the updates
		out.Lineage = out.With(r.Filtered().Lineage)
	}
	for _, arg := range c.Args {
		if other, ok := eval.DataOf[tableValue](arg); ok {
			out.Lineage = out.With(other.Appending())
		}
	}
	b.otherTableCall(c, t)
	return out
}

func isColumn(c *eval.Call) bool { return (c.Name == "$" || c.Name == "col") && c.In(tableAPI) }

// callsIn returns the calls of libraries that have just been made in the arguments of a call.
func (b *client) callsIn(c *eval.Call) []*eval.Call {
	first, name, whole := len(b.Calls), c.NameNode().Span(), c.Node.Span()
	for ; first > 0; first-- {
		if at := b.Calls[first-1].Node.Span(); at.File != whole.File || at.Start < name.End || at.End > whole.End {
			break
		}
	}
	return b.Calls[first:]
}

// field is an argument such as $("a").rowtime().as("b"). In a select it may be any expression with a name, and from is then empty.
type field struct {
	table.Column
	from string
}

// expressionTypes holds what is known of the results of some methods of an expression.
var expressionTypes = map[string]*sql.Type{"count": table.Named("BIGINT"), "sum": table.Named(""), "avg": table.Named("")}

// fields returns the arguments of a call from an index on, or nil unless each is a field.
func (b *client) fields(c *eval.Call, first int) (fields []field) {
	calls := b.callsIn(c)
	for i := first; i < len(c.Args); i++ {
		f := field{Column: table.Column{Time: table.NoTime, At: c.ArgNode(i).Span()}}
		for n, computed := c.ArgNode(i), false; f.from == "" && !computed; n = n.Field(syntax.AsObject) {
			at := slices.IndexFunc(calls, func(call *eval.Call) bool { return call.Node == n })
			if at < 0 {
				return nil
			}
			switch name, known := eval.As[string](calls[at].Arg(0)); {
			case isColumn(calls[at]) && known && name != "*" && name != "":
				f.from = name
			case calls[at].Name == "as" && known && f.Name == "" && len(calls[at].Args) == 1:
				f.Name = name
			case calls[at].Name == "rowtime" && c.Name != "select":
				f.Time = table.EventTime
			case calls[at].Name == "proctime" && c.Name != "select":
				f.Time = table.ProcessingTime
			case c.Name == "select" && f.Name != "" && calls[at].Name != "flatten" && !isColumn(calls[at]) && !strings.HasPrefix(calls[at].Name, "with"):
				computed = true
				if calls[at].In(tableAPI) {
					f.Type = expressionTypes[calls[at].Name]
				}
			default:
				return nil
			}
		}
		if f.Name == "" {
			f.Name = f.from
		}
		fields = append(fields, f)
	}
	return fields
}
