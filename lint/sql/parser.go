package sql

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"flinklint/lint/internal/words"
	"flinklint/lint/limits"
	"flinklint/lint/release"
)

// parser reads one statement by recursive descent. It stops at the first trouble, with a panic of type stop.
type parser struct {
	tokens  []token
	at      int
	version release.Version
	depth   int
	// partial counts the enclosing forms of which only a part is known here. In those no trouble is sure to be an error.
	partial int
}

type stop struct {
	verdict  Verdict
	at       Range
	problem  string
	reserved bool
}

// Parse reads a statement as a release of Flink does.
func Parse(text string, version release.Version) (s *Statement) {
	p := &parser{version: version}
	s = new(Statement)
	p.tokens, s.comments = scan(text)
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stop:
			s.Verdict, s.At, s.Problem, s.Reserved = cause.verdict, cause.at, cause.problem, cause.reserved
			s.Omits = cause.verdict == Invalid && p.atOmission()
			last := p.tokens[len(p.tokens)-1]
			if hole := strings.Index(text[last.Start:], Hole); hole >= 0 { // whatever it holds may mend the rest
				s.Verdict, s.At, s.Problem = Unknown, Range{last.Start + hole, last.Start + hole + len(Hole)}, ""
			}
		default:
			panic(cause)
		}
	}()
	p.statement(s)
	p.end()
	s.Verdict = Valid
	return s
}

// listOpeners holds the words and symbols after which a list or a condition starts.
var listOpeners = words.Set("( SELECT DISTINCT WHERE HAVING ON BY VALUES AS")

// atOmission reports whether the next token ends a list, a condition or a statement that has not begun.
func (p *parser) atOmission() bool {
	return (p.at == 0 || listOpeners[p.peek(-1).key]) && (p.peek(0).kind == endToken || p.is(")", ",", ";", "FROM"))
}

func (p *parser) end() {
	first := p.peek(0)
	for p.is(";") {
		p.advance()
	}
	switch t := p.peek(0); {
	case first.key != ";" && t.kind != endToken:
		p.fail("the end of the statement")
	case t.kind == oddToken:
		p.unknown()
	case t.kind != endToken:
		p.refuse(t.Range, "a second statement starts here, and a call takes only one")
	case first.key == ";" && p.version < release.V1_15:
		p.refuse(first.Range, "before Flink 1.15 a statement cannot end with `;`")
	}
}

func (p *parser) peek(ahead int) token { return p.tokens[max(min(p.at+ahead, len(p.tokens)-1), 0)] }

func (p *parser) advance() token {
	t := p.peek(0)
	p.at++
	return t
}

// since returns the range from an offset to the end of the last token that was taken.
func (p *parser) since(start int) Range { return Range{start, p.peek(-1).End} }

// is reports whether the next token is one of some keywords or symbols.
func (p *parser) is(keys ...string) bool { return slices.Contains(keys, p.peek(0).key) }

// take takes a sequence of keywords or symbols, if all of it comes next.
func (p *parser) take(keys ...string) bool {
	for i, key := range keys {
		if p.peek(i).key != key {
			return false
		}
	}
	p.at += len(keys)
	return true
}

// takeAny takes one of some keywords or symbols, and returns it or "".
func (p *parser) takeAny(keys ...string) string {
	if !p.is(keys...) {
		return ""
	}
	return p.advance().key
}

func (p *parser) need(keys ...string) {
	for _, key := range keys {
		if !p.take(key) {
			p.fail("`" + key + "`")
		}
	}
}

func (p *parser) unknown() { panic(stop{verdict: Unknown, at: p.peek(0).Range}) }

func (p *parser) refuse(at Range, problem string) {
	if p.partial > 0 {
		p.unknown()
	}
	panic(stop{verdict: Invalid, at: at, problem: problem})
}

// exotic holds the words and symbols of Flink's grammar that this one lacks, or knows in part. Trouble at one of them,
// or right after it, says nothing.
var exotic = words.Set(`TABLESAMPLE PIVOT UNPIVOT EXTEND APPLY COLLATE MULTISET MEMBER SUBMULTISET OVERLAPS CONTAINS PRECEDES SUCCEEDS
	IMMEDIATELY EQUALS FORMAT ILIKE RLIKE WITHIN RESPECT IGNORE SEPARATOR SEMI ANTI ASOF MINUS CONFLICT DISTRIBUTED STORED TBLPROPERTIES
	VIEW MATCH_RECOGNIZE EXCLUDE ALLOW DISALLOW RECURSIVE MEASURE MODEL CONNECTION QUALIFY UESCAPE { } ? : | & ^ ~ -> => */`)

// fail stops at the next token, in whose place something else was expected.
func (p *parser) fail(expected string) {
	t, before := p.peek(0), p.peek(-1)
	switch {
	case t.kind == oddToken, exotic[t.key], p.at > 0 && exotic[before.key], p.is("ON", "USING") && p.peek(1).kind != endToken,
		before.kind == stringToken && strings.Contains(before.Text, Hole):
		p.unknown()
	case t.kind == badToken && t.Text[0] == '"':
		p.refuse(t.Range, "double quotes mean nothing in Flink's SQL: a string takes single quotes, and a name backticks")
	case t.kind == badToken && strings.ContainsAny(t.Text, "'`"):
		p.refuse(t.Range, "this quote is never closed")
	case t.kind == badToken:
		p.refuse(t.Range, fmt.Sprintf("the character %+q means nothing in SQL", t.Text))
	case t.kind == endToken && p.at == 0:
		p.refuse(t.Range, "the statement is empty")
	case t.kind == endToken:
		p.refuse(before.Range, "the statement ends here, where it needs "+expected)
	case t.kind == stringToken:
		p.refuse(t.Range, "expected "+expected+", not a string")
	}
	p.refuse(t.Range, fmt.Sprintf("expected %s, not `%s`", expected, t.Text))
}

// partly reads a form of which only a part is known here.
func (p *parser) partly(read func()) {
	p.partial++
	read()
	p.partial--
}

// deeper counts a level of nesting, until the function that it returns is called.
func (p *parser) deeper() func() {
	p.depth++
	p.limit(p.depth, limits.Max.SQLDepth, "levels")
	return func() { p.depth-- }
}

// limit gives the statement up if it has more of something than the most.
func (p *parser) limit(count, most int, things string) {
	if count > most {
		panic(stop{verdict: Unknown, at: p.peek(0).Range, problem: fmt.Sprintf("over the limit of %d %s", most, things)})
	}
}

func (p *parser) isName(t token) bool {
	_, reserved := reservedIn(p.version, t.key)
	return t.kind == quotedToken || t.kind == wordToken && !reserved
}

// clauses holds the reserved words that, in the place of a name, more likely show that the name is missing.
var clauses = words.Set("FROM WHERE SELECT WITH AS AND OR ON JOIN HAVING UNION")

func (p *parser) word() Word {
	t := p.peek(0)
	if t.kind == wordToken && !p.isName(t) && p.partial == 0 && (!clauses[t.key] || p.peek(-1).key == "." || builtInTypes[p.peek(1).key] != "") {
		panic(stop{Invalid, t.Range, fmt.Sprintf("`%s` is a reserved word, and is no name without backticks", t.Text), true})
	}
	if !p.isName(t) {
		p.fail("a name")
	}
	return p.advance().Word
}

func (p *parser) name() Name {
	name := Name{p.word()}
	for p.is(".") && p.peek(1).key != "*" {
		p.advance()
		name = append(name, p.word())
	}
	return name
}

func (p *parser) stringLiteral() Word {
	if p.peek(0).kind != stringToken {
		p.fail("a string in single quotes")
	}
	if p.peek(1).kind == stringToken { // in some places, strings in a row are one
		p.unknown()
	}
	return p.advance().Word
}

// list reads items with commas between them.
func list[T any](p *parser, item func() T) []T {
	items := []T{item()}
	for p.take(",") {
		items = append(items, item())
	}
	return items
}

// enclosed reads a list in parentheses.
func enclosed[T any](p *parser, item func() T) []T {
	p.need("(")
	items := list(p, item)
	if !p.take(")") {
		p.fail("`,` or `)`")
	}
	return items
}

func (p *parser) integer() int {
	n, err := strconv.ParseInt(p.peek(0).Text, 10, 32)
	if p.peek(0).kind != numberToken && !p.is("-", "+") {
		p.fail("a number")
	} else if err != nil {
		p.unknown()
	}
	p.advance()
	return int(n)
}
