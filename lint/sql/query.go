package sql

import (
	"strings"

	"flinklint/lint/limits"
	"flinklint/lint/release"
)

func (p *parser) startsQuery(ahead int) bool {
	key := p.peek(ahead).key
	return key == "SELECT" || key == "WITH" || key == "VALUES" || key == "TABLE"
}

func (p *parser) query() *Query {
	defer p.deeper()()
	start := p.peek(0).Start
	var with []Named
	if p.take("WITH") {
		with = list(p, p.withItem)
	}
	q := p.queryOperand()
	for p.is("UNION", "INTERSECT", "EXCEPT") {
		defer p.deeper()()
		op := p.advance()
		q = &Query{Range: op.Range, Op: op.key, Distinct: p.takeAny("ALL", "DISTINCT") != "ALL", Parts: []*Query{q}}
		q.Parts = append(q.Parts, p.queryOperand())
	}
	q.With = with
	if p.take("ORDER") {
		p.need("BY")
		q.OrderBy, q.Descending = p.sortKeys()
	}
	q.Limited = p.take("LIMIT")
	if q.Limited {
		q.Empty = p.peek(0).Text == "0"
		p.rowCount()
	}
	p.partly(func() {
		if p.take("OFFSET") {
			p.rowCount()
			p.takeAny("ROW", "ROWS")
			q.Limited = true
		}
		if p.is("LIMIT") && q.Limited || p.is("FETCH") {
			p.unknown()
		}
	})
	if q.Op == "" {
		q.Range = p.since(start)
	}
	return q
}

func (p *parser) rowCount() {
	if p.is("ALL") || p.peek(0).kind == numberToken && p.peek(1).key == "," {
		p.unknown()
	}
	p.integer()
}

func (p *parser) withItem() (n Named) {
	if p.is("RECURSIVE") {
		p.unknown()
	}
	n.Name = p.word()
	if p.is("(") {
		n.Columns = enclosed(p, p.word)
	}
	p.need("AS", "(")
	n.Query = p.query()
	p.need(")")
	return n
}

// sortKeys reads an ORDER BY list, and reports whether its first key is descending.
func (p *parser) sortKeys() (keys []*Expr, descending bool) {
	first := true
	keys = list(p, func() *Expr {
		key := p.expr()
		if p.takeAny("ASC", "DESC") == "DESC" && first {
			descending = true
		}
		first = false
		_ = p.take("NULLS", "FIRST") || p.take("NULLS", "LAST")
		return key
	})
	return keys, descending
}

func (p *parser) queryOperand() *Query {
	q := &Query{Range: p.peek(0).Range, Op: "SELECT"}
	switch {
	case p.take("("):
		q.Op, q.Parts = "", []*Query{p.query()}
		p.need(")")
	case p.take("VALUES"):
		q.Op, q.Rows = "VALUES", list(p, func() *Expr {
			if !p.is("(", "ROW") || p.startsQuery(1) {
				p.unknown()
			}
			start := p.peek(0).Start
			p.take("ROW")
			row := &Expr{Form: Call, Op: "ROW", Args: enclosed(p, p.scalar)}
			row.Range = p.since(start)
			if !p.is(",", ")", ";") && p.peek(0).kind != endToken {
				p.unknown()
			}
			return row
		})
	case p.take("TABLE"):
		name := p.name()
		q.Items, q.From = []Item{{Expr: &Expr{Range: q.Range, Form: Star}}}, &From{Range: name.Range(), Table: name}
	case p.take("SELECT"):
		p.selection(q)
	default:
		p.fail("a query")
	}
	return q
}

func (p *parser) selection(q *Query) {
	q.Hints = p.hints()
	if p.is("STREAM") {
		p.unknown()
	}
	q.Distinct = p.takeAny("DISTINCT", "ALL") == "DISTINCT"
	q.Items = list(p, p.selectItem)
	p.limit(len(q.Items), limits.Max.SQLColumns, "columns")
	if !p.take("FROM") {
		if p.peek(0).kind != endToken && !p.is(")", ";", "UNION", "INTERSECT", "EXCEPT", "ORDER", "LIMIT", "OFFSET", "FETCH") {
			p.fail("`,` or `FROM`")
		}
		return
	}
	q.From = p.joins()
	if p.take("WHERE") {
		q.Where = p.expr()
	}
	if start := p.peek(0).Start; p.take("GROUP") {
		p.need("BY")
		q.GroupAt = p.since(start)
		if p.is("DISTINCT", "ALL") {
			p.unknown()
		}
		q.GroupBy = list(p, p.groupingElement)
	}
	if p.take("HAVING") {
		q.Having = p.expr()
	}
	if p.take("WINDOW") {
		list(p, func() *Window { p.word(); p.need("AS"); return p.window() })
	}
	if p.version >= release.V2_0 && p.take("QUALIFY") {
		q.Qualify = p.expr()
	}
}

func (p *parser) groupingElement() *Expr {
	defer p.deeper()()
	e := &Expr{Range: p.peek(0).Range, Form: Call, Op: "GROUPING SETS"}
	switch {
	case p.take("(", ")"):
	case p.take("GROUPING", "SETS"):
		e.Args = enclosed(p, p.groupingElement)
	case p.is("ROLLUP", "CUBE") && p.peek(1).key == "(":
		p.advance()
		e.Args = enclosed(p, p.expr)
	default:
		return p.expr()
	}
	return e
}

func (p *parser) selectItem() Item {
	if star := p.peek(0); p.take("*") {
		if p.is("AS") || p.isName(p.peek(0)) {
			p.unknown()
		}
		return Item{Expr: &Expr{Range: star.Range, Form: Star}}
	}
	item := Item{Expr: p.expr()}
	item.Alias, item.Bare = p.alias()
	return item
}

func (p *parser) alias() (alias Word, bare bool) {
	if p.take("AS") {
		if p.is("MEASURE") {
			p.unknown()
		}
		return p.word(), false
	}
	if t := p.peek(0); p.isName(t) || t.kind == wordToken && !clauses[t.key] && !exotic[t.key] && (p.peek(1).key == "," || p.peek(1).key == "FROM") {
		return p.word(), true
	}
	return Word{}, false
}

func (p *parser) hints() (hints []Hint) {
	if !p.take("/*+") {
		return nil
	}
	p.partly(func() {
		hints = list(p, func() Hint {
			h := Hint{Name: strings.ToUpper(p.word().Text)}
			if p.is("(") && p.peek(1).kind == stringToken {
				h.Options = enclosed(p, p.option)
			} else if p.is("(") {
				enclosed(p, p.word)
			}
			return h
		})
		p.need("*/")
	})
	return hints
}

func (p *parser) joins() *From {
	from := p.fromItem()
	for p.is(",", "NATURAL", "JOIN", "INNER", "LEFT", "RIGHT", "FULL", "CROSS") {
		defer p.deeper()()
		start := p.peek(0).Start
		from = &From{Join: "CROSS", Left: from}
		comma := p.take(",")
		if !comma {
			from.Natural = p.take("NATURAL")
			from.Join = p.takeAny("INNER", "LEFT", "RIGHT", "FULL", "CROSS")
			if from.Join == "" {
				from.Join = "INNER"
			} else if from.Join != "INNER" && from.Join != "CROSS" {
				p.take("OUTER")
			}
			p.need("JOIN")
		}
		from.Range = p.since(start)
		from.Right = p.fromItem()
		if !comma && p.take("ON") {
			from.On = p.expr()
		} else if !comma && p.take("USING") {
			from.Using = enclosed(p, p.word)
		}
	}
	if p.is("OUTER") && p.peek(1).key == "APPLY" {
		p.unknown()
	}
	return from
}

func (p *parser) fromItem() *From {
	start := p.peek(0).Start
	f := &From{Lateral: p.take("LATERAL")}
	switch {
	case p.is("("):
		ahead := 1
		for p.peek(ahead).key == "(" {
			ahead++
		}
		if !p.startsQuery(ahead) { // a join in parentheses
			p.unknown()
		}
		read := func() { p.need("("); f.Query = p.query(); p.need(")") }
		if ahead > 1 {
			p.partly(read)
		} else {
			read()
		}
	case p.is("UNNEST") && !f.Lateral:
		f.Call = &Expr{Range: p.advance().Range, Form: Call, Op: "UNNEST"}
		f.Call.Args = enclosed(p, p.expr)
		if p.is("WITH") {
			p.unknown()
		}
	case p.take("TABLE", "("):
		p.partly(func() { f.Call = p.tableFunction() })
		p.need(")")
	case p.peek(1).key == "(" && p.peek(0).kind == wordToken && p.version >= release.V2_0 && !f.Lateral:
		p.partly(func() { f.Call = p.tableFunction() })
	case f.Lateral || p.peek(1).key == "(":
		p.unknown()
	default:
		f.Table, f.Hints = p.name(), p.hints()
		if p.is("(") {
			p.unknown()
		}
	}
	f.Range = p.since(start)
	if p.is("FOR") && f.Table == nil {
		p.unknown()
	}
	if p.take("FOR") {
		p.need("SYSTEM_TIME", "AS", "OF")
		f.AsOf = p.scalar()
	}
	if f.Call == nil && p.take("MATCH_RECOGNIZE") {
		p.partly(func() { f.Match = p.matchRecognize() })
	}
	f.Alias, _ = p.alias()
	if f.Alias.Text != "" && p.is("(") {
		f.Columns = enclosed(p, p.word)
	}
	return f
}

func (p *parser) tableFunction() *Expr {
	e := &Expr{Range: p.peek(0).Range, Form: Call}
	if p.is("TUMBLE", "HOP", "SESSION") {
		e.Name = Name{p.advance().Word}
	} else {
		e.Name = p.name()
	}
	e.Op = strings.ToUpper(e.Name.Last().Text)
	if !p.take("(", ")") {
		e.Args = enclosed(p, p.tableArgument)
	}
	return e
}

func (p *parser) tableArgument() *Expr {
	p.parameterName()
	e := &Expr{Range: p.peek(0).Range, Form: Table}
	switch {
	case p.take("TABLE"):
		e.Name = p.name()
		if p.version >= release.V1_19 && p.take("PARTITION", "BY") {
			if p.is("(") {
				enclosed(p, p.word)
			} else {
				p.word()
			}
		}
	case p.take("DESCRIPTOR"):
		e.Form, e.Op = Call, "DESCRIPTOR"
		for _, w := range enclosed(p, p.word) {
			e.Args = append(e.Args, &Expr{Range: w.Range, Form: Reference, Name: Name{w}})
		}
	default:
		e = p.expr()
	}
	return e
}

func (p *parser) matchRecognize() *Match {
	m := new(Match)
	p.need("(")
	if p.take("PARTITION", "BY") {
		m.PartitionBy = list(p, p.expr)
	}
	if p.take("ORDER", "BY") {
		m.OrderBy, _ = p.sortKeys()
	}
	if p.take("MEASURES") {
		m.Measures = list(p, func() Item { e := p.expr(); p.need("AS"); return Item{Expr: e, Alias: p.word()} })
	}
	p.take("ONE", "ROW", "PER", "MATCH")
	if p.take("AFTER", "MATCH", "SKIP") && !p.take("PAST", "LAST", "ROW") && !p.take("TO", "NEXT", "ROW") {
		p.need("TO")
		p.takeAny("FIRST", "LAST")
		p.word()
	}
	p.need("PATTERN", "(")
	for ok := true; ok; ok = !p.take(")") {
		p.word()
		if p.takeAny("*", "+", "?") == "" && p.take("{") {
			p.integer()
			if p.take(",") && !p.is("}") {
				p.integer()
			}
			p.need("}")
		}
		p.take("?")
	}
	if p.take("WITHIN", "INTERVAL") {
		p.interval()
	}
	p.need("DEFINE")
	list(p, func() *Expr { p.word(); p.need("AS"); return p.expr() })
	p.need(")")
	return m
}
