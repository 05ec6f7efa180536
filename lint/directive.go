package lint

import (
	"strings"
	"unicode"
)

// marker starts every suppression.
const marker = "flinklint:"

// The verbs that may follow the marker in a comment.
const (
	ignoreHere = "ignore"
	ignoreFile = "ignore-file"
)

// word is a part of a comment, and its offset there.
type word struct {
	text   string
	offset int
}

// directive is a comment of the form `flinklint:VERB RULE[,RULE] reason`.
type directive struct {
	verb  word
	rules []word
}

// parseDirective reads a comment, delimiters included. Prose that merely mentions flinklint is no directive.
func parseDirective(comment string) (directive, bool) {
	rest, ok := strings.CutPrefix(strings.TrimLeftFunc(comment, func(c rune) bool { return c == '/' || c == '*' || unicode.IsSpace(c) }), marker)
	if !ok {
		return directive{}, false
	}
	next := func() word {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
		offset := len(comment) - len(rest)
		rest = strings.TrimLeftFunc(rest, func(c rune) bool { return c == '-' || c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) })
		return word{comment[offset : len(comment)-len(rest)], offset}
	}

	afterMarker := len(comment) - len(rest)
	d := directive{verb: next()}
	if d.verb.text != ignoreHere && d.verb.text != ignoreFile {
		return d, d.verb.text != "" && d.verb.offset == afterMarker
	}
	for more := true; more; rest, more = strings.CutPrefix(strings.TrimLeftFunc(rest, unicode.IsSpace), ",") {
		rule := next()
		if rule.text == "" {
			break
		}
		d.rules = append(d.rules, rule)
	}
	return d, true
}
