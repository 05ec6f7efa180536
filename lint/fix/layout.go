package fix

import (
	"strings"

	"flinklint/lint/java/syntax"
	"flinklint/lint/source"
)

// This file reads how a file is laid out.

const blanks = " \t"

func lineStart(f *source.File, offset int) int { return f.Lines()[f.Line(offset)-1] }

func startsLine(at source.Span) bool {
	return at.Valid() && strings.Trim(at.File.Text[lineStart(at.File, at.Start):at.Start], blanks) == ""
}

// lineEnd returns what ends the line of a span or, for the last line, the one before it.
func lineEnd(at source.Span) string {
	lines := at.File.Lines()
	before := at.File.Text[:lines[min(at.Line(), len(lines)-1)]]
	switch {
	case strings.HasSuffix(before, "\r\n"):
		return "\r\n"
	case strings.HasSuffix(before, "\r"):
		return "\r"
	}
	return "\n"
}

// afterComment returns the end of the line on which n ends, if only a line comment follows n, and else the end of n.
func afterComment(n syntax.Node) int {
	at := n.Span()
	rest := at.File.Text[at.End:]
	if end := strings.IndexAny(rest, "\r\n"); end >= 0 && strings.HasPrefix(strings.TrimLeft(rest[:end], blanks), "//") {
		return at.End + end
	}
	return at.End
}

// Indent returns the blanks at the start of the line on which n starts.
func Indent(n syntax.Node) string {
	at := n.Span()
	line := at.File.Text[lineStart(at.File, at.Start):]
	return line[:len(line)-len(strings.TrimLeft(line, blanks))]
}

// level returns one level of indentation: how far the top-level class around n indents its members.
func level(n syntax.Node) string {
	for n.Parent().Parent().Valid() {
		n = n.Parent()
	}
	for member := range n.Field(syntax.AsBody).Children() {
		if deeper := strings.TrimPrefix(Indent(member), Indent(n)); deeper != "" && startsLine(member.Span()) {
			return deeper
		}
	}
	return "    "
}

// indented puts indent before each line that is not empty, and turns the tabs that start it into levels.
func indented(lines, indent, level string) string {
	all := strings.Split(lines, "\n")
	for i, line := range all {
		if code := strings.TrimLeft(line, "\t"); code != "" {
			all[i] = indent + strings.Repeat(level, len(line)-len(code)) + code
		}
	}
	return strings.Join(all, "\n")
}

// oneLine joins lines, for code that is itself written on one. Lines that may hold a comment or a text block stay apart.
func oneLine(lines string) string {
	if strings.Contains(lines, "//") || strings.Contains(lines, `"""`) {
		return lines
	}
	return strings.Join(strings.FieldsFunc(lines, func(c rune) bool { return c == '\n' || c == '\t' }), " ")
}
