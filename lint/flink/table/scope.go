package table

import (
	"slices"
	"strconv"
	"strings"

	"flinklint/internal/prose"
	"flinklint/lint/limits"
	"flinklint/lint/source"
	"flinklint/lint/sql"
)

// This file resolves the names of columns.

// scope is what the expressions of one SELECT can see, and what has been met in them.
type scope struct {
	outer   *scope
	sources []input
	// named holds the queries of a WITH.
	named map[string]*Relation
	// shared holds the columns of USING. natural reports that any column may be one.
	shared  []string
	natural bool
	where   *sql.Expr
	// aliases holds the names that the SELECT gives.
	aliases []string
	// expires reports a hint that gives state a time to live.
	expires bool
	// grouped reports a GROUP BY.
	grouped bool

	Lineage
	// aggregate is the first call of an aggregate function, and calls holds those of the user's.
	aggregate *sql.Expr
	calls     []Use
	// overs reports an aggregate with OVER, and ranked a ROW_NUMBER. slices names the window function, if its windows are merged from parts.
	overs, ranked bool
	slices        string
}

// input is one of the things after FROM.
type input struct {
	*Relation
	alias string
}

// found is a column of an input, or a field inside that.
type found struct {
	source int
	column Column
	fields sql.Name
}

// find returns the columns of a scope that a name may mean. unsure reports that it may mean something else.
func (sc *scope) find(name sql.Name) (all []found, unsure bool) {
	search := func(i int, name sql.Name) {
		unsure = unsure || sc.sources[i].Open
		for _, c := range sc.sources[i].Columns {
			if c.Name == name[0].Text {
				all = append(all, found{i, c, name[1:]})
			}
			unsure = unsure || mayHold(c.Type, name[0].Text)
		}
	}
	for i, in := range sc.sources {
		// The alias of a table may have its catalog and its database before it.
		at := slices.IndexFunc(name[:min(len(name), 3)], func(w sql.Word) bool { return w.Text == in.alias })
		unsure = unsure || at == len(name)-1
		if at >= 0 && at < len(name)-1 {
			search(i, name[at+1:])
		}
	}
	if len(all) > 0 {
		return all[:1], unsure
	}
	qualified := slices.ContainsFunc(sc.sources, func(in input) bool { return in.alias == name[0].Text })
	for i, in := range sc.sources {
		if !qualified || slices.Contains(in.Names(), name[0].Text) {
			search(i, name)
		}
	}
	return all, unsure
}

// mayHold reports whether a value of a type may have a field with a name. Flink finds that without the column's name.
func mayHold(t *sql.Type, name string) bool {
	return t == nil || t.Name == "ROW" && slices.ContainsFunc(t.Parts, func(field sql.Column) bool { return field.Name.Text == name || mayHold(field.Type, name) })
}

// identify returns a text that is equal for the names of one column of the scope, or "".
func (sc *scope) identify(name sql.Name) string {
	all, _ := sc.find(name)
	switch {
	case len(all) == 0 || len(all[0].fields) > 0:
		return ""
	case sc.natural || slices.Contains(sc.shared, all[0].column.Name):
		return all[0].column.Name
	}
	return strconv.Itoa(all[0].source) + "." + all[0].column.Name
}

// unknownColumn stands for one that may have any property.
var unknownColumn = Column{unique: true, padded: true}

func (s *Session) column(e *sql.Expr, own *scope) Column {
	name, first := e.Name, strings.ToUpper(e.Name[0].Text)
	for sc := own; sc != nil; sc = sc.outer {
		all, unsure := sc.find(name)
		switch {
		case len(all) > 1 && len(name) == 1 && !sc.natural && !slices.Contains(sc.shared, name[0].Text):
			help := "put the name of its table before it"
			if a, b := sc.sources[all[0].source].alias, sc.sources[all[1].source].alias; a != "" && b != "" {
				help = "write `" + a + "." + name[0].Text + "` or `" + b + "." + name[0].Text + "`"
			}
			s.fault(UnknownName, s.at(e.Range), help, "the column `%s` is ambiguous: more than one table has it", name)
			return unknownColumn
		case len(all) == 1 && len(all[0].fields) == 0:
			return all[0].column
		case len(all) == 1:
			return s.field(all[0].column, all[0].fields)
		case len(all) > 0 || unsure:
			return unknownColumn
		}
	}
	if first != "PI" && !strings.HasPrefix(first, "CURRENT_") && !strings.HasPrefix(first, "LOCALTIME") && !strings.HasPrefix(name.Last().Text, "EXPR$") {
		s.noColumn(e, own)
	}
	return unknownColumn
}

func (s *Session) noColumn(e *sql.Expr, own *scope) {
	if len(s.Faults) >= limits.Max.SQLFaults {
		return
	}
	var columns, aliases []string
	qualifier := e.Name[0].Text
	for sc := own; sc != nil; sc = sc.outer {
		for _, in := range sc.sources {
			if len(e.Name) > 1 && in.alias == qualifier {
				s.fault(UnknownName, s.at(e.Name[1].Range), nearest(e.Name[1].Text, in.Names(), "columns"), "`%s` has no column `%s`", qualifier, e.Name[1].Text)
				return
			}
			columns = merged(columns, in.Names())
			if in.alias != "" {
				aliases = append(aliases, in.alias)
			}
		}
	}
	switch {
	case len(e.Name) > 1:
		s.fault(UnknownName, s.at(e.Name[0].Range), nearest(qualifier, aliases, "tables of this query"), "this query has no table `%s`", qualifier)
	case slices.Contains(own.aliases, qualifier):
		s.fault(UnknownName, s.at(e.Range), "repeat its expression, or move this to an outer query", "there is no column `%s`: a SELECT cannot use the names that it gives", qualifier)
	default:
		s.fault(UnknownName, s.at(e.Range), nearest(qualifier, columns, "columns"), "there is no column `%s`", qualifier)
	}
}

// field returns a field inside a column.
func (s *Session) field(c Column, path sql.Name) Column {
	t := c.Type
	for _, name := range path {
		if t == nil || t.Name != "ROW" {
			return unknownColumn
		}
		var names []string
		for _, part := range t.Parts {
			names = append(names, part.Name.Text)
		}
		i := slices.Index(names, name.Text)
		if i < 0 {
			if !mayHold(t, name.Text) {
				s.fault(UnknownName, s.at(name.Range), nearest(name.Text, names, "fields"), "the row `%s` has no field `%s`", c.Name, name.Text)
			}
			return unknownColumn
		}
		t, c.Name = t.Parts[i].Type, name.Text
	}
	return Column{Type: t, unique: c.unique, padded: c.padded}
}

// expand adds the columns of a * to a result.
func (sc *scope) expand(s *Session, star *sql.Expr, r *Relation) {
	some := false
	for _, in := range sc.sources {
		if star.Name != nil && in.alias != star.Name.Last().Text {
			continue
		}
		some, r.Open, r.Unordered = true, r.Open || in.Open, r.Unordered || in.Unordered
		for _, c := range in.Columns {
			c.At = s.at(star.Range)
			r.Columns = append(r.Columns, c)
		}
	}
	r.Open = r.Open || !some || star.Name == nil && (sc.natural || sc.shared != nil)
}

// Column returns the column of a result with a name, and whether it has one.
func (r *Relation) Column(name string) (Column, bool) {
	if i := slices.Index(r.Names(), name); i >= 0 {
		return r.Columns[i], true
	}
	return unknownColumn, false
}

// Find reports a column that the expression API names at a place, and that a result surely lacks.
func (s *Session) Find(r *Relation, name string, at source.Span) {
	if _, found := r.Column(name); !found && !r.Open && name != "*" {
		s.fault(UnknownName, at, nearest(name, r.Names(), "columns"), "there is no column `%s`", name)
	}
}

// As returns a result with the names that as(..) gives its columns.
func (s *Session) As(r *Relation, names []string, at source.Span) *Relation {
	if !r.Open && len(names) > len(r.Columns) {
		help := "give at most one name for each column"
		if slices.Equal(r.Names(), []string{"f0"}) {
			help = "a type that is no POJO, tuple or typed Row is one column: make it a POJO, or call returns(Types.ROW(..)) on the stream"
		}
		s.fault(UnknownName, at, help, "this gives %d names to a table with %s", len(names), prose.Count(len(r.Columns), "column"))
	}
	return r.Renamed(names)
}
