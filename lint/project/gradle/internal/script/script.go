// Package script reads a Gradle script, in Groovy or Kotlin, as far as its words and brackets.
// It has no grammar: a statement is a run of nodes, and what they mean is up to the caller.
package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"flinklint/lint/source"
)

// MaxDepth is the deepest nesting that is read.
const MaxDepth = 200

// ErrTooDeep is the cause of the error for a script that is nested more deeply than MaxDepth.
var ErrTooDeep = fmt.Errorf("brackets are nested more deeply than the limit of %d", MaxDepth)

// Kind is the kind of a node.
type Kind int

// The kinds of node.
const (
	// Word is a name or a number, with any dots in it: project.ext.version, 1.8, or .get after a bracket.
	Word Kind = iota + 1
	// String is a literal that is taken as it is, and Template one in which $ starts a variable.
	String
	Template
	// Sign is an operator or a comma.
	Sign
	// Parens and Brackets hold Items, and Braces hold a Body.
	Parens
	Brackets
	Braces
)

// Node is a token, or a pair of brackets with what is in them.
type Node struct {
	Kind Kind
	// Text is the token, without quotes.
	Text  string
	At    source.Span
	Items []Node
	Body  []Statement
}

// Is reports whether the node is a given word or sign.
func (n Node) Is(text string) bool { return n.Text == text && (n.Kind == Word || n.Kind == Sign) }

// Statement is a run of at least one node.
type Statement = []Node

// Parse returns the statements of a script. With an error, they are those up to it.
func Parse(file *source.File) ([]Statement, *source.Error) {
	return ParseSpan(source.Span{File: file, End: len(file.Text)})
}

// IsKotlin reports whether a file is in Kotlin, and not in Groovy.
func IsKotlin(file *source.File) bool {
	return strings.HasSuffix(file.Path, ".kts") || strings.HasSuffix(file.Path, ".kt")
}

// ParseSpan parses a part of a script, such as an expression in a Template.
func ParseSpan(at source.Span) ([]Statement, *source.Error) {
	p := &parser{file: at.File, text: at.File.Text[:at.End], pos: at.Start, kotlin: IsKotlin(at.File)}
	if p.ahead("#!") {
		p.skipLine()
	}
	body := p.body(0, 0, 0)
	return body, p.err
}

type parser struct {
	file   *source.File
	text   string
	kotlin bool
	pos    int
	err    *source.Error
}

func (p *parser) span(start, end int) source.Span {
	return source.Span{File: p.file, Start: start, End: end}
}

// fail records the first error, and ends the parse.
func (p *parser) fail(at int, err error) {
	if p.err == nil {
		p.err = &source.Error{At: p.span(at, min(at+1, len(p.text))), Err: err}
	}
	p.pos = len(p.text)
}

func (p *parser) ahead(text string) bool { return strings.HasPrefix(p.text[p.pos:], text) }

func (p *parser) skipLine() {
	for p.pos < len(p.text) && p.text[p.pos] != '\n' && p.text[p.pos] != '\r' {
		p.pos++
	}
}

// skipSpace skips blanks and comments, and reports whether a line has ended.
func (p *parser) skipSpace() (newLine bool) {
	for p.pos < len(p.text) {
		switch c := p.text[p.pos]; {
		case c <= ' ':
			newLine = newLine || c == '\n' || c == '\r'
			p.pos++
		case p.ahead("//"):
			p.skipLine()
		case p.ahead("/*"):
			length := strings.Index(p.text[p.pos+2:], "*/")
			if length < 0 {
				p.fail(p.pos, errors.New("this comment does not end"))
				return newLine
			}
			p.pos += length + len("/**/")
		default:
			return newLine
		}
	}
	return newLine
}

// body reads up to the closer of the bracket at start. Only in braces and at the top do lines end statements.
func (p *parser) body(start int, closer byte, depth int) []Statement {
	if depth > MaxDepth {
		p.fail(start, ErrTooDeep)
	}
	var body []Statement
	var current Statement
	flush := func() {
		if len(current) > 0 {
			body, current = append(body, current), nil
		}
	}
	for {
		if p.skipSpace() && closer != ')' && closer != ']' && !p.continues(current) {
			flush()
		}
		if p.pos == len(p.text) {
			if closer != 0 {
				p.fail(start, fmt.Errorf("this %c is not closed", p.text[start]))
			}
			flush()
			return body
		}
		switch c := p.text[p.pos]; {
		case c == closer:
			p.pos++
			flush()
			return body
		case c == ')' || c == ']' || c == '}':
			p.fail(p.pos, fmt.Errorf("this %c closes nothing", c))
		case c == ';' && closer != ')' && closer != ']':
			p.pos++
			flush()
		default:
			current = append(current, p.node(current, depth))
		}
	}
}

// continues reports whether a statement goes on after the end of a line.
func (p *parser) continues(s Statement) bool {
	n := len(s)
	if n == 0 {
		return false
	}
	last := s[n-1]
	// These signs can end a statement: an import, a Kotlin type, or the parameters of a closure.
	if last.Kind == Sign && !slices.Contains([]string{"++", "--", "!!", "*", ">", "?", "->"}, last.Text) || last.Is("else") {
		return true
	}
	return last.Kind == Parens && n > 1 && s[n-2].Is("if") ||
		p.ahead(".") || p.ahead("?") || p.ahead("{") || p.ahead("else ") || p.ahead("else{")
}

func isWordByte(c byte) bool {
	return c == '_' || c == '$' || c == '.' || c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z' || c >= 0x80
}

func (p *parser) node(before Statement, depth int) Node {
	start := p.pos
	switch c := p.text[start]; {
	case c == '(' || c == '[' || c == '{':
		p.pos++
		which := strings.IndexByte("([{", c)
		n := Node{Kind: Parens + Kind(which), Body: p.body(start, ")]}"[which], depth+1)}
		n.At = p.span(start, p.pos)
		if n.Kind != Braces && len(n.Body) > 0 {
			n.Items, n.Body = n.Body[0], nil
		}
		return n
	case c == '"' || c == '\'' || c == '`':
		return p.literal(p.text[start:start+1], depth)
	case c == '/' && !p.kotlin && len(before) > 0 && before[len(before)-1].Kind == Sign, c == '/' && !p.kotlin && len(before) == 0:
		return p.literal("/", depth) // Groovy's pattern, where no operand precedes it.
	case isWordByte(c):
		for p.pos < len(p.text) && isWordByte(p.text[p.pos]) {
			p.pos++
		}
		return Node{Kind: Word, Text: p.text[start:p.pos], At: p.span(start, p.pos)}
	}
	p.pos++
	for _, sign := range []string{"==", "!=", "+=", "-=", "<=", ">=", "=~", "&&", "||", "?:", "->", "++", "--", "!!", "<<"} {
		if strings.HasPrefix(p.text[start:], sign) {
			p.pos++
		}
	}
	return Node{Kind: Sign, Text: p.text[start:p.pos], At: p.span(start, p.pos)}
}

func (p *parser) literal(quote string, depth int) Node {
	open := p.pos
	if triple := strings.Repeat(quote, 3); p.ahead(triple) {
		quote = triple
	}
	p.pos += len(quote)
	start := p.pos
	for p.pos < len(p.text) && !p.ahead(quote) {
		switch c := p.text[p.pos]; {
		case c == '\\' && (len(quote) == 1 || !p.kotlin):
			p.pos = min(p.pos+2, len(p.text))
		case quote[0] == '"' && p.ahead("${"):
			p.pos += 2
			p.body(p.pos-1, '}', depth+1)
		case (c == '\n' || c == '\r') && len(quote) == 1 && quote != "/":
			p.pos = len(p.text)
		default:
			p.pos++
		}
	}
	if p.pos == len(p.text) {
		p.fail(open, errors.New("this string does not end"))
		return Node{Kind: Sign, Text: quote, At: p.span(open, start)}
	}
	for len(quote) > 1 && p.ahead(quote+quote[:1]) {
		p.pos++ // The last three quotes end it.
	}
	n := Node{Kind: String, Text: p.text[start:p.pos], At: p.span(start, p.pos)}
	p.pos += len(quote)
	if quote == "`" {
		n.Kind = Word
	} else if quote[0] == '"' && strings.Contains(n.Text, "$") {
		n.Kind = Template
	}
	return n
}

// Split divides nodes at a sign or word, leaving out empty parts.
func Split(nodes []Node, at string) [][]Node {
	var parts [][]Node
	start := 0
	for i := 0; i <= len(nodes); i++ {
		if i == len(nodes) || nodes[i].Is(at) {
			if i > start {
				parts = append(parts, nodes[start:i])
			}
			start = i + 1
		}
	}
	return parts
}
