package sql

import (
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/release"
)

// This file reads the call of a function, with its OVER clause.

// specialFunctions holds those with a syntax of their own, in some release.
var specialFunctions = words.Set(`CAST TRY_CAST SAFE_CAST EXTRACT POSITION SUBSTRING TRIM OVERLAY FLOOR CEIL CEILING TIMESTAMPADD TIMESTAMPDIFF
	CONVERT TRANSLATE ROW ARRAY MAP DATE_TRUNC DATE_DIFF DATEADD DATE_PART DATEPART TIME_DIFF TIME_TRUNC TIMESTAMP_DIFF TIMESTAMP_TRUNC
	DATETIME_DIFF DATETIME_TRUNC CONTAINS_SUBSTR STRING_AGG GROUP_CONCAT ARRAY_AGG ARRAY_CONCAT_AGG PERCENTILE_CONT PERCENTILE_DISC
	JSON_VALUE JSON_QUERY JSON_EXISTS JSON_OBJECT JSON_OBJECTAGG JSON_ARRAY JSON_ARRAYAGG JSON_TYPE JSON_DEPTH JSON_LENGTH JSON_KEYS JSON_PRETTY
	CLASSIFIER MATCH_NUMBER PREV NEXT FIRST LAST`)

// plainArguments holds the least and the most arguments with which a special function may be called like any other.
var plainArguments = map[string][2]int{
	"SUBSTRING": {2, 3}, "FLOOR": {1, 1}, "CEIL": {1, 1}, "CEILING": {1, 1}, "TRIM": {1, 1}, "ROW": {1, 1 << 20}, "JSON_VALUE": {2, 2}, "JSON_QUERY": {2, 2},
	"JSON_EXISTS": {2, 2}, "FIRST": {1, 2}, "LAST": {1, 2}, "PREV": {1, 2}, "TIMESTAMPADD": {2, 2}, "TIMESTAMPDIFF": {2, 2}, "ARRAY_AGG": {1, 1},
}

// builtIn reads a call of a function whose name is a keyword. callable says that it takes a plain list of arguments.
func (p *parser) builtIn(callable bool) *Expr {
	t := p.advance()
	if !specialFunctions[t.key] {
		if !callable {
			p.unknown()
		}
		return p.function(Name{t.Word})
	}
	e := &Expr{Form: Call, Op: t.key, Name: Name{t.Word}}
	if t.key == "CAST" || t.key == "TRY_CAST" && p.version >= release.V1_15 {
		p.need("(")
		e.Args = []*Expr{p.expr()}
		p.need("AS")
		e.Type = p.dataType(false)
		p.need(")")
	} else {
		p.partly(func() { p.specialArguments(e) })
	}
	e.Range = p.since(t.Start)
	if p.is("OVER", "FILTER") {
		p.unknown()
	}
	return e
}

func (p *parser) specialArguments(e *Expr) {
	unit := func() {
		if !timeUnits[p.advance().key] {
			p.unknown()
		}
	}
	operand := func() { e.Args = append(e.Args, p.binary(sumLevel)) }
	p.need("(")
	plain := false
	switch e.Op {
	case "EXTRACT":
		unit()
		p.need("FROM")
		operand()
	case "POSITION":
		e.Args = []*Expr{p.primary()}
		p.need("IN")
		if e.Args[0].Form != Literal && e.Args[0].Form != Reference {
			p.unknown()
		}
		operand()
	case "JSON_OBJECT":
		list(p, func() bool {
			p.take("KEY")
			if p.peek(0).kind != stringToken || p.version < release.V1_15 {
				p.unknown()
			}
			p.advance()
			p.need("VALUE")
			operand()
			return true
		})
	case "TIMESTAMPADD", "TIMESTAMPDIFF":
		unit()
		p.need(",")
		fallthrough
	default:
		e.Args, plain = list(p, p.expr), true
	}
	switch one := len(e.Args) == 1; {
	case one && e.Op == "SUBSTRING" && p.take("FROM"):
		operand()
		if p.take("FOR") {
			operand()
		}
	case one && (e.Op == "FLOOR" || e.Op == "CEIL" || e.Op == "CEILING") && p.take("TO"):
		unit()
	case plain && (len(e.Args) < plainArguments[e.Op][0] || len(e.Args) > plainArguments[e.Op][1]):
		p.unknown()
	}
	p.need(")")
}

// parameterName reads the name of a parameter, and reports whether one came next.
func (p *parser) parameterName() bool {
	if p.peek(1).key != "=>" {
		return false
	}
	p.word()
	return p.take("=>")
}

func (p *parser) function(name Name) *Expr {
	e := &Expr{Form: Call, Op: strings.ToUpper(name.Last().Text), Name: name}
	e.Irregular = p.take("(", "*", ")")
	if !e.Irregular && !p.take("(", ")") {
		p.need("(")
		p.takeAny("DISTINCT", "ALL")
		e.Args = list(p, func() *Expr {
			e.Irregular = p.parameterName() || e.Irregular
			if p.startsQuery(0) || p.is("(") && p.peek(1).key == ")" {
				p.unknown()
			}
			return p.expr()
		})
		if p.is("ORDER", "PARTITION", "UNION") {
			p.unknown()
		}
		if !p.take(")") {
			p.fail("`,` or `)`")
		}
	}
	groups := e.Op == "TUMBLE" || e.Op == "HOP" || e.Op == "SESSION"
	if groups && (len(e.Args) == 0 || p.is("FILTER", "OVER")) {
		p.unknown()
	}
	if p.take("FILTER") {
		p.need("(", "WHERE")
		e.Args, e.Irregular = append(e.Args, p.expr()), true
		p.need(")")
	}
	if p.is("TO") {
		p.unknown()
	}
	if p.take("OVER") {
		e.Over = (&Window{Named: true})
		if p.is("(") {
			e.Over = p.window()
		} else {
			p.word()
		}
	}
	e.Range = p.since(name[0].Start)
	return e
}

func (p *parser) window() *Window {
	w := new(Window)
	p.need("(")
	if p.isName(p.peek(0)) {
		w.Named = true
		p.advance()
	}
	if p.take("PARTITION") {
		p.need("BY")
		w.PartitionBy = list(p, p.scalar)
	}
	if p.take("ORDER") {
		p.need("BY")
		w.OrderBy, w.Descending = p.sortKeys()
	}
	if p.takeAny("ROWS", "RANGE") != "" {
		p.partly(func() {
			if p.take("BETWEEN") {
				p.frameBound()
				p.need("AND")
			}
			p.frameBound()
		})
	}
	p.need(")")
	return w
}

func (p *parser) frameBound() {
	if p.take("CURRENT", "ROW") {
		return
	}
	if !p.take("UNBOUNDED") {
		p.scalar()
	}
	if p.takeAny("PRECEDING", "FOLLOWING") == "" {
		p.unknown()
	}
}
