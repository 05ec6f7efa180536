package report

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/fatih/color"
	"golang.org/x/text/width"

	"flinklint/internal/prose"
	"flinklint/lint"
	"flinklint/lint/source"
)

// excerptWidth is how many characters of a long line are shown before the marked code, in it, and after it.
const excerptWidth = 120

func writeText(w *bufio.Writer, r *Report) error {
	frame := func(text string) string { return r.paint(text, color.FgBlue, color.Bold) }
	for _, f := range r.Findings {
		start, _ := region(f.At)
		number := strconv.Itoa(start.Line)
		margin := strings.Repeat(" ", len(number))

		fmt.Fprintf(w, "%s%s\n", r.paintLevel(f.Level, fmt.Sprintf("%s[%s]", f.Level, f.Rule.Name)), r.paint(": "+Printable(f.Message), color.Bold))
		fmt.Fprintf(w, "%s%s %s:%d:%d\n", margin, frame("-->"), Printable(r.userPath(f.At.File.Path)), start.Line, start.Column)
		if line, indent, carets := excerpt(f.At); line != "" {
			fmt.Fprintf(w, "%s %s\n", margin, frame("|"))
			fmt.Fprintf(w, "%s %s\n", frame(number+" |"), line)
			fmt.Fprintf(w, "%s %s %s%s\n", margin, frame("|"), strings.Repeat(" ", indent), r.paintLevel(f.Level, strings.Repeat("^", carets)))
		}
		for _, detail := range append(details(f, r.userPath), fixDetail(f)...) {
			fmt.Fprintf(w, "%s %s %s\n", margin, frame("="), detail)
		}
		fmt.Fprintln(w)
	}
	return nil
}

// excerpt returns the first line of s as it is shown, and the terminal cells before s and under it.
func excerpt(s source.Span) (line string, indent, carets int) {
	before, marked, after := firstLine(s)
	if runes := []rune(before); len(runes) > excerptWidth {
		before = "..." + string(runes[len(runes)-excerptWidth:])
	}
	if runes := []rune(marked); len(runes) > excerptWidth {
		marked, after = string(runes[:excerptWidth]), "..."
	}
	after = prose.Clip(after, excerptWidth)
	show := func(code string) string { return Printable(strings.ReplaceAll(code, "\t", "    ")) }
	before, marked = show(before), show(marked)
	return Printable(strings.TrimRight(before+marked+show(after), " ")), cells(before), max(cells(marked), 1)
}

// cells returns how many cells of a terminal the text takes.
func cells(text string) (n int) {
	const zeroWidthJoiner = '\u200d'
	previous := rune(0)
	for _, c := range text {
		switch kind := width.LookupRune(c).Kind(); {
		case previous == zeroWidthJoiner || unicode.In(c, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
		previous = c
	}
	return n
}

func (r *Report) paint(text string, attributes ...color.Attribute) string {
	if !r.Color {
		return text
	}
	c := color.New(attributes...)
	c.EnableColor()
	return c.Sprint(text)
}

func (r *Report) paintLevel(level lint.Level, text string) string {
	switch level {
	case lint.Error:
		return r.paint(text, color.FgRed, color.Bold)
	case lint.Warning:
		return r.paint(text, color.FgYellow, color.Bold)
	default:
		return r.paint(text, color.FgCyan, color.Bold)
	}
}
