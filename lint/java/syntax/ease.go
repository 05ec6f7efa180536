package syntax

import (
	"regexp"
	"strings"
	"sync"
)

// The grammar rejects some valid Java. This file rewrites such code, at the same length, into a form
// that it takes. Only the parser sees the result: a node's text still comes from the original.

// withLineFeeds replaces each lone CR, after which a // comment would otherwise run on.
func withLineFeeds(text string) string {
	if strings.Count(text, "\r") == strings.Count(text, "\r\n") {
		return text
	}
	return strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text)
}

// rewrite changes, byte by byte, what the first group of its pattern matches.
type rewrite struct {
	pattern *regexp.Regexp
	change  func(byte) byte
}

var rewrites = sync.OnceValue(func() []rewrite {
	blank := func(byte) byte { return ' ' }
	join := func(c byte) byte {
		if c == '.' || c == '\\' {
			return '_'
		}
		return c
	}
	unwrap := func(c byte) byte {
		if c == '(' || c == ')' {
			return ' '
		}
		return c
	}
	rename := func(byte) byte { return '$' }
	return []rewrite{
		// A qualified record pattern, outermost or nested, becomes one name.
		{regexp.MustCompile(`\b(?:case|instanceof)\s+(\w+(?:\.\w+)+\s*\([\w\s.,<>?\[\]()]*?\)\s*(?:->|:|&&|\|\||\?|when\b|;|\{))`), join},
		// super(..) or this(..) after other statements becomes a call of a method with that name.
		{regexp.MustCompile(`[;}](?:\s|//.*|/\*(?s:.*?)\*/)*(super|this)\s*\(`), rename},
		{regexp.MustCompile(`\bimport\s+(module)\s+\w`), blank},
		{regexp.MustCompile(`((?:@[\w.]+\s*)+)\.\.\.`), blank},
		{regexp.MustCompile(`\bcase\s+(final)\b`), blank},
		// Of several unnamed patterns in one label, the first is kept.
		{regexp.MustCompile(`\bcase\s+[\w.]+(?:\s+_|\s*\([\w\s.,()]*?\))((?:\s*,\s*[\w.]+(?:\s+_|\s*\([\w\s.,()]*?\)))+)\s*(?:->|:|when\b)`), blank},
		// The name of an annotation's element may be a word that is a keyword elsewhere.
		{regexp.MustCompile(`[(,]\s*(module|open|record|sealed|with|yield)\s*=`), rename},
		// The variable that a statement assigns may stand in parentheses.
		{regexp.MustCompile(`[;{}]\s*(\(\s*[\w.]+\s*\))\s*(?:[-+*/%&|^]|<<|>>>?)?=[^=]`), unwrap},
		// A unicode escape becomes part of a name.
		{regexp.MustCompile(`[^\\]((?:\\u+[0-9a-fA-F]{4})+)`), join},
	}
})

func ease(text string) string {
	eased := []byte(text)
	for _, r := range rewrites() {
		for _, m := range r.pattern.FindAllSubmatchIndex(eased, -1) {
			for i := m[2]; i < m[3]; i++ {
				eased[i] = r.change(eased[i])
			}
		}
	}
	parenthesizeSwitches(eased)
	return string(eased)
}

var switchParts = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\sswitch\b|\{|\s?\}(?:\s*\.)?`)
})

// parenthesizeSwitches turns ` switch (..) {.. }.call()` into `(switch (..) {..}).call()`.
func parenthesizeSwitches(text []byte) {
	var open []int // for each open brace, the place before its switch, or -1
	pending := -1
	for _, m := range switchParts().FindAllIndex(text, -1) {
		switch part := string(text[m[0]:m[1]]); {
		case strings.HasSuffix(part, "switch") && part[0] <= ' ':
			pending = m[0]
		case part == "{":
			open, pending = append(open, pending), -1
		case strings.HasPrefix(strings.TrimSpace(part), "}") && len(open) > 0:
			start := open[len(open)-1]
			open = open[:len(open)-1]
			if start >= 0 && part[0] != '}' && strings.HasSuffix(part, ".") {
				text[start], text[m[0]], text[m[0]+1] = '(', '}', ')'
			}
		}
	}
}
