package sql

import (
	"regexp"
	"strconv"
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/release"
)

// The levels of precedence.
const (
	orLevel = iota + 1
	andLevel
	notLevel
	comparisonLevel
	sumLevel
	productLevel
	signLevel
)

var precedence = map[string]int{
	"OR": orLevel, "AND": andLevel, "+": sumLevel, "-": sumLevel, "*": productLevel, "/": productLevel, "%": productLevel, "||": productLevel,
	"=": comparisonLevel, "<>": comparisonLevel, "!=": comparisonLevel, "<": comparisonLevel, "<=": comparisonLevel, ">": comparisonLevel, ">=": comparisonLevel,
	"IS": comparisonLevel, "IN": comparisonLevel, "BETWEEN": comparisonLevel, "LIKE": comparisonLevel, "SIMILAR": comparisonLevel, "NOT": comparisonLevel,
}

func (p *parser) expr() *Expr { return p.binary(orLevel) }

func (p *parser) call(start int, op string, args ...*Expr) *Expr {
	return &Expr{Range: p.since(start), Form: Call, Op: op, Args: args}
}

// binary reads an expression whose operators are of a level or above.
func (p *parser) binary(level int) *Expr {
	defer p.deeper()()
	start := p.peek(0).Start
	var e *Expr
	switch op := p.takeAny("NOT", "-", "+"); op {
	case "":
		e = p.postfix()
	case "NOT":
		e = p.call(start, op, p.binary(notLevel))
	default:
		e = p.call(start, op, p.binary(signLevel))
	}
	for precedence[p.peek(0).key] >= level {
		op := p.advance()
		switch own := precedence[op.key]; {
		case own == comparisonLevel:
			defer p.deeper()()
			e = p.comparison(e, op)
		case e.Form == Call && e.Op == op.key && len(e.Args) > 1: // a long chain stays flat
			e.Args = append(e.Args, p.binary(own+1))
		default:
			defer p.deeper()()
			e = p.call(start, op.key, e, p.binary(own+1))
		}
		e.Range = p.since(start)
	}
	return e
}

func (p *parser) comparison(left *Expr, op token) *Expr {
	e := &Expr{Form: Call, Op: op.key, Args: []*Expr{left}}
	operand := func() { e.Args = append(e.Args, p.binary(sumLevel)) }
	if op.key == "NOT" {
		if !p.is("IN", "BETWEEN", "LIKE", "SIMILAR") {
			p.fail("`IN`, `BETWEEN` or `LIKE`")
		}
		op = p.advance()
		e.Op += " " + op.key
	}
	switch op.key {
	case "!=":
		p.refuse(op.Range, "Flink's SQL has no `!=`")
	case "IS":
		if p.take("NOT") {
			e.Op += " NOT"
		}
		if p.is("A", "EMPTY", "JSON") {
			p.unknown()
		}
		test := p.takeAny("NULL", "TRUE", "FALSE", "UNKNOWN", "DISTINCT")
		e.Op += " " + test
		switch test {
		case "":
			p.fail("`NULL`, `TRUE` or `FALSE`")
		case "DISTINCT":
			p.need("FROM")
			operand()
		}
	case "IN":
		if !p.is("(") {
			p.fail("`(`")
		}
		e.Args = append(e.Args, p.parenthesized())
	case "BETWEEN":
		p.takeAny("SYMMETRIC", "ASYMMETRIC")
		operand()
		if precedence[p.peek(0).key] == comparisonLevel {
			p.unknown()
		}
		p.need("AND")
		operand()
		if precedence[p.peek(0).key] == comparisonLevel {
			p.unknown()
		}
	case "LIKE", "SIMILAR":
		if op.key == "SIMILAR" {
			p.need("TO")
		}
		operand()
		if p.take("ESCAPE") {
			e.Args = append(e.Args, p.primary())
		}
	default:
		if p.is("ANY", "SOME", "ALL") {
			p.unknown()
		}
		if op.key == "=" && p.is("=") {
			p.refuse(Range{op.Start, p.peek(0).End}, "Flink's SQL has no `==`")
		}
		operand()
	}
	return e
}

func (p *parser) postfix() *Expr {
	start := p.peek(0).Start
	e := p.primary()
	for p.is("[", ".") {
		defer p.deeper()()
		if p.take("[") {
			index := p.scalar()
			p.need("]")
			e = p.call(start, "[]", e, index)
			continue
		}
		p.advance()
		if p.is("*") || p.peek(1).key == "(" || e.Form == Literal || e.Form == Star {
			p.unknown()
		}
		field := p.word()
		e = p.call(start, ".", e)
		e.Name = Name{field}
	}
	if p.is("ESCAPE") && p.peek(1).kind != stringToken {
		p.unknown()
	}
	return e
}

var (
	timeUnits = words.Set("YEAR QUARTER MONTH WEEK DAY HOUR MINUTE SECOND")
	// unreadForms holds the reserved words that start a form which is not read here.
	unreadForms = words.Set("NEW NEXT CURRENT PERIOD CURSOR MULTISET RUNNING FINAL SPECIFIC UNIQUE TABLE DATETIME UUID LATERAL DECIMAL TIME TIMESTAMP DATE")
	timeFormat  = map[string]*regexp.Regexp{
		"DATE": regexp.MustCompile(`^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])$`), "TIME": regexp.MustCompile(`^([01]\d|2[0-3])(:[0-5]\d){2}(\.\d+)?$`),
		"TIMESTAMP": regexp.MustCompile(`^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8]) ([01]\d|2[0-3])(:[0-5]\d){2}(\.\d+)?$`),
	}
)

func (p *parser) primary() *Expr {
	t := p.peek(0)
	literal := func(typeName string) *Expr {
		last := p.advance()
		return &Expr{Range: p.since(t.Start), Form: Literal, Op: last.Text, Type: &Type{Name: typeName, Precision: -1}}
	}
	reservation, reserved := reservedIn(p.version, t.key)
	switch following := p.peek(1); {
	case t.kind == stringToken:
		for p.peek(1).kind == stringToken {
			p.advance()
		}
		return literal("STRING")
	case t.kind == numberToken:
		return literal(numberType(t.Text))
	case p.is("TRUE", "FALSE", "UNKNOWN"):
		return literal("BOOLEAN")
	case p.is("NULL"):
		return literal("NULL")
	case p.is("("):
		e := p.parenthesized()
		if timeUnits[strings.TrimSuffix(p.peek(0).key, "S")] { // the difference of two times
			p.unknown()
		}
		return e
	case timeFormat[t.key] != nil && following.kind == stringToken && timeFormat[t.key].MatchString(following.Text):
		p.advance()
		return literal(t.key)
	case p.is("INTERVAL") && !endsOperand(following):
		p.advance()
		return p.interval()
	case p.is("CASE"):
		return p.caseExpr()
	case p.is("EXISTS") && !endsOperand(following) && following.key != "(":
		p.unknown()
	case p.is("EXISTS") && following.key == "(":
		p.advance()
		return p.call(t.Start, t.key, p.parenthesized())
	case p.is("ARRAY", "MAP") && following.key == "[":
		p.at += 2
		if p.is("]") {
			p.unknown()
		}
		items := list(p, p.scalar)
		p.need("]")
		return p.call(t.Start, t.key, items...)
	case t.kind == wordToken && following.key == "(" && (reserved || specialFunctions[t.key]) && !clauses[t.key]:
		return p.builtIn(reservation.function || !reserved)
	case reservation.value:
		p.advance()
		return p.call(t.Start, t.key)
	case p.is("MAP", "ARRAY", "ROW") && !reserved, p.is("DEFAULT"), unreadForms[t.key] && !endsOperand(following),
		p.peek(-1).key == "(" && (p.startsQuery(0) || p.is("VALUE") && !endsOperand(following)):
		p.unknown()
	case t.kind != wordToken && t.kind != quotedToken || clauses[t.key]:
		p.fail("an expression")
	}
	name := p.name()
	switch {
	case p.take(".", "*"):
		return &Expr{Range: p.since(t.Start), Form: Star, Name: name}
	case p.is("("):
		return p.function(name)
	}
	return &Expr{Range: name.Range(), Form: Reference, Name: name}
}

// endsOperand reports whether a token may follow a column, so that the word before it is likely meant as one.
func endsOperand(t token) bool {
	return t.kind == endToken || t.key == "," || t.key == ")" || t.key == "FROM" || t.key == "AS" || precedence[t.key] > 0 && precedence[t.key] != sumLevel
}

func numberType(text string) string {
	n, err := strconv.ParseInt(text, 10, 64)
	switch {
	case strings.ContainsAny(text, "eE"):
		return "DOUBLE"
	case err != nil:
		return "DECIMAL"
	case int64(int32(n)) != n:
		return "BIGINT"
	}
	return "INT"
}

// parenthesized reads a subquery, an expression or a row in parentheses.
func (p *parser) parenthesized() (e *Expr) {
	start := p.peek(0).Start
	if p.startsQuery(1) {
		p.advance()
		q := p.query()
		if p.is(",") {
			p.unknown()
		}
		p.need(")")
		return &Expr{Range: p.since(start), Form: Subquery, Query: q}
	}
	items := enclosed(p, func() *Expr {
		item := p.expr()
		if item.Form == Subquery && !p.is(",", ")") || p.is(",") && p.startsQuery(1) { // a longer query
			p.unknown()
		}
		return item
	})
	if len(items) == 1 {
		return items[0]
	}
	return p.call(start, "ROW", items...)
}

// intervalRanges holds the pairs of units that may stand before and after TO.
var intervalRanges = words.Set("YEAR-MONTH DAY-HOUR DAY-MINUTE DAY-SECOND HOUR-MINUTE HOUR-SECOND MINUTE-SECOND")

// interval reads what follows INTERVAL. The Precision of its type is that of the first field.
func (p *parser) interval() *Expr {
	e := &Expr{Form: Literal, Type: &Type{Name: "INTERVAL", Precision: -1}}
	start := p.peek(-1).Start
	p.takeAny("-", "+")
	if p.peek(0).kind != stringToken {
		p.unknown()
	}
	e.Op = p.advance().Text
	unit := p.peek(0)
	field := strings.TrimSuffix(unit.key, "S")
	switch {
	case field == "WEEK" || field == "QUARTER" || timeUnits[field] && field != unit.key && p.version < release.V1_13:
		p.unknown()
	case !timeUnits[field]:
		p.fail("a unit from `YEAR` to `SECOND`")
	}
	e.Name = Name{{p.advance().Range, field}}
	p.partly(func() {
		if p.take("(") {
			e.Type.Precision = p.integer()
			p.need(")")
		}
		if p.take("TO") && (!intervalRanges[field+"-"+p.advance().key] || p.is("(")) {
			p.unknown()
		}
	})
	e.Range = p.since(start)
	return e
}

// caseExpr reads a CASE. Its Args are the results, and then the rest.
func (p *parser) caseExpr() *Expr {
	start := p.advance().Start
	var tests, results []*Expr
	if !p.is("WHEN") {
		tests = append(tests, p.expr())
	}
	for ok := true; ok; ok = p.is("WHEN") {
		p.need("WHEN")
		tests = append(tests, list(p, p.expr)...)
		p.need("THEN")
		results = append(results, p.expr())
	}
	if p.take("ELSE") {
		results = append(results, p.expr())
	}
	p.need("END")
	return p.call(start, "CASE", append(results, p.call(start, "WHEN", tests...))...)
}

// scalar reads an expression in which Flink takes no query.
func (p *parser) scalar() *Expr {
	e := p.expr()
	e.Walk(func(part *Expr) bool {
		if part.Form == Subquery {
			p.unknown()
		}
		return true
	})
	return e
}
