package types

import (
	"iter"
	"strings"

	"flinklint/lint/java/syntax"
)

// The scans of this file find names in a file's text at a fraction of the cost of parsing it.

func isNameByte(c byte) bool { return c >= 0x80 || syntax.InName(c) }

var notable = [256]bool{'/': true, '"': true, '\'': true, '{': true, '}': true}

// topLevelWords yields the words, dots and semicolons outside comments, literals and braces.
func topLevelWords(text string) iter.Seq[string] { return wordsWithin(text, 0) }

// HasTokensInRow reports whether the code in Java text, outside comments and literals, has these words and dots in a row.
func HasTokensInRow(text string, words ...string) bool {
	if !strings.Contains(text, words[len(words)-1]) {
		return false
	}
	matched := 0
	for word := range wordsWithin(text, len(text)) {
		if word != words[matched] {
			matched = 0
		}
		if word == words[matched] {
			matched++
		}
		if matched == len(words) {
			return true
		}
	}
	return false
}

// wordsWithin yields those inside at most so many braces.
func wordsWithin(text string, braces int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i, depth := 0, 0; i < len(text); i++ {
			for depth > braces && i+1 < len(text) && !notable[text[i]] {
				i++
			}
			switch c := text[i]; c {
			case '/':
				i = skipComment(text, i)
			case '"', '\'':
				i = skipLiteral(text, i)
			case '{':
				depth++
			case '}':
				depth--
			default:
				if depth > braces || !isNameByte(c) && c != '.' && c != ';' {
					continue
				}
				start := i
				for isNameByte(c) && i+1 < len(text) && isNameByte(text[i+1]) {
					i++
				}
				if !yield(text[start : i+1]) {
					return
				}
			}
		}
	}
}

// skipComment returns the last offset of the comment at i, or i if none starts there.
func skipComment(text string, i int) int {
	switch rest := text[i:]; {
	case strings.HasPrefix(rest, "//"):
		line, _, _ := strings.Cut(rest, "\n")
		line, _, _ = strings.Cut(line, "\r")
		return i + len(line)
	case strings.HasPrefix(rest, "/*"):
		end, _ := syntax.BlockCommentEnd(text, i)
		return end - 1
	}
	return i
}

// skipLiteral returns the last offset of the string, text block or character at i.
func skipLiteral(text string, i int) int {
	quote := text[i : i+1]
	if strings.HasPrefix(text[i:], `"""`) {
		quote = `"""`
	}
	for i += len(quote); i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == quote[0] && strings.HasPrefix(text[i:], quote), c == '\n' && len(quote) == 1:
			return i + len(quote) - 1
		}
	}
	return i
}

func scanPackage(text string) string {
	var name strings.Builder
	inside := false
	for word := range topLevelWords(text) {
		switch {
		case word == ";" || word == "class":
			return name.String()
		case inside:
			name.WriteString(word)
		default:
			inside = word == "package"
		}
	}
	return name.String()
}

func scanTopLevel(text string) []string {
	var names []string
	before := ""
	for word := range topLevelWords(text) {
		if isNameByte(word[0]) && (before == "class" || before == "interface" || before == "enum" || before == "record") {
			names = append(names, word)
		}
		before = word
	}
	return names
}

// scanExtended returns the simple name after each `extends`, wherever it stands.
func scanExtended(text string) []string {
	var names []string
	for {
		_, rest, found := strings.Cut(text, "xtends") // an x is rarer, and so faster to find
		if !found {
			return names
		}
		text = strings.TrimLeft(rest, " \t\r\n")
		start, end := 0, 0
		for ; end < len(text) && (isNameByte(text[end]) || text[end] == '.'); end++ {
			if text[end] == '.' {
				start = end + 1
			}
		}
		names = append(names, text[start:end])
	}
}

// scanCapitalized yields the words outside comments and literals that start with an ASCII capital.
func scanCapitalized(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 0; i < len(text); i++ {
			switch c := text[i]; {
			case c == '/':
				i = skipComment(text, i)
			case c == '"' || c == '\'':
				i = skipLiteral(text, i)
			case isNameByte(c):
				start := i
				for i+1 < len(text) && isNameByte(text[i+1]) {
					i++
				}
				if c >= 'A' && c <= 'Z' && !yield(text[start:i+1]) {
					return
				}
			}
		}
	}
}

// scanQualifiers yields, of each dotted name whose first word may be one of the roots, every start that a dot follows.
func scanQualifiers(text string, roots *nameFilter) iter.Seq[string] {
	return func(yield func(string) bool) {
		for dot := strings.IndexByte(text, '.'); dot >= 0; dot = strings.IndexByte(text, '.') {
			start, end := dot, dot
			for start > 0 && isNameByte(text[start-1]) {
				start--
			}
			if start < dot && roots.mayHold(text[start:dot]) {
				for ; end < len(text) && (text[end] == '.' || isNameByte(text[end])); end++ {
					if text[end] == '.' && !yield(text[start:end]) {
						return
					}
				}
			}
			text = text[max(end, dot+1):]
		}
	}
}

// MayDeclare reports whether the text of the file has the name before a parenthesis or a comment, as the declaration of a
// method does. It is safe for concurrent use.
func (u *Unit) MayDeclare(method string) bool {
	for text := u.Source.File.Text; ; {
		before, after, found := strings.Cut(text, method)
		next := strings.TrimLeft(after, " \t\r\n\f")
		if !found || (before == "" || !isNameByte(before[len(before)-1])) &&
			(strings.HasPrefix(next, "(") || strings.HasPrefix(next, "/*") || strings.HasPrefix(next, "//")) {
			return found
		}
		text = after
	}
}

// MayCall reports whether the text of the file has one of the names before a parenthesis or a comment. It is
// safe for concurrent use.
func (u *Unit) MayCall(names func(string) bool) bool {
	text := u.Source.File.Text
	for end := range len(text) {
		if text[end] != '(' && text[end] != '/' {
			continue
		}
		before := strings.TrimRight(text[:end], " \t\r\n\f")
		start := len(before)
		for start > 0 && isNameByte(before[start-1]) {
			start--
		}
		if start < len(before) && names(before[start:]) {
			return true
		}
	}
	return false
}
