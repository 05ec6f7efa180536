package project

import "strings"

// What the top of a Java file says is read here without a parse, as every file of the project is asked.

// saysGenerated reports whether the comments at the top of a file, or an annotation of its class,
// say that a tool wrote it.
func saysGenerated(text string) bool {
	const searched = 8 << 10
	text = text[:min(len(text), searched)]
	// Few files have the word, and a search for a rare letter is the fastest.
	if header := text[:len(text)-len(skipComments(text))]; !strings.Contains(text, "Generated") && !containsAny(header, []string{"generated", "GENERATED"}) {
		return false
	}
	head, _, _ := strings.Cut(text, "\npublic ")
	comments := strings.ToLower(head[:len(head)-len(skipComments(head))])
	for _, mark := range []string{"do not edit", "do not modify", "@generated", "by antlr"} {
		if strings.Contains(comments, "generated") && strings.Contains(comments, mark) {
			return true
		}
	}
	for line := range strings.Lines(head) {
		name, _, _ := strings.Cut(strings.TrimRight(line, " \r\n"), "(")
		if strings.HasPrefix(name, "@") && strings.HasSuffix(name, "Generated") {
			return true
		}
	}
	return false
}

// skipComments returns Java text from its first token on.
func skipComments(text string) string {
	for {
		text = strings.TrimLeft(text, " \t\r\n\f")
		switch {
		case strings.HasPrefix(text, "/*"):
			_, text, _ = strings.Cut(text[2:], "*/")
		case strings.HasPrefix(text, "//"):
			end := strings.IndexAny(text, "\r\n")
			if end < 0 {
				return ""
			}
			text = text[end:]
		default:
			return text
		}
	}
}

// packageOf returns the package that Java text declares, or "".
func packageOf(text string) string {
	rest, ok := strings.CutPrefix(skipComments(text), "package")
	name, _, ended := strings.Cut(skipComments(rest), ";")
	if !ok || !ended {
		return ""
	}
	return strings.TrimSpace(name)
}
