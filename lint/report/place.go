package report

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"flinklint/internal/prose"
	"flinklint/lint"
	"flinklint/lint/source"
)

// position is a line and a column, both counted from 1. Columns count Unicode code points.
type position struct {
	Line   int
	Column int
}

func positionOf(f *source.File, offset int) position {
	line := f.Line(offset)
	return position{line, utf8.RuneCountInString(f.Text[f.Lines()[line-1]:offset]) + 1}
}

// firstLine splits the line on which s starts into what lies before s, in it, and after it.
func firstLine(s source.Span) (before, marked, after string) {
	before, rest := s.File.Text[s.File.Lines()[s.Line()-1]:s.Start], s.File.Text[s.Start:]
	if end := strings.IndexAny(rest, "\r\n"); end >= 0 {
		rest = rest[:end]
	}
	marked = strings.TrimRight(rest[:min(len(rest), s.End-s.Start)], " \t")
	return before, marked, rest[len(marked):]
}

// region returns where s starts, and the column after its end. It is cut off at the end of its first line,
// because a review tool shows a finding only if all its lines are in the diff.
func region(s source.Span) (start position, endColumn int) {
	_, marked, _ := firstLine(s)
	start = positionOf(s.File, s.Start)
	return start, start.Column + max(utf8.RuneCountInString(marked), 1)
}

// toolPath returns the path from the root of the repository, with forward slashes.
func (r *Report) toolPath(path string) string {
	if rel, err := filepath.Rel(r.Base, path); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

// userPath returns a path that works from the working directory. It is relative inside one repository.
func (r *Report) userPath(path string) string {
	if rel, err := filepath.Rel(r.Dir, path); err == nil && (filepath.IsLocal(rel) || under(r.Base, r.Dir) && under(r.Base, path)) {
		path = rel
	}
	if strings.HasPrefix(strings.TrimSpace(path), "::") {
		return "./" + path // at the start of a line in a GitHub Actions log, it would be a command
	}
	return path
}

func under(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

// maxPlaces keeps a cause with hundreds of uses to one screen.
const maxPlaces = 20

// details returns the steps and the help of f, one a line, with each place spelt by the path function.
func details(f lint.Finding, path func(string) string) []string {
	var lines []string
	places := 0
	for _, step := range f.Steps {
		if step.At.Valid() {
			places++
		}
		switch {
		case !step.At.Valid():
			lines = append(lines, Printable(step.Text))
		case places == maxPlaces+1:
			lines = append(lines, "and more places, which --format json lists")
		case places > maxPlaces:
		case step.At.File.Path == f.At.File.Path:
			lines = append(lines, Printable(fmt.Sprintf("%s (line %d)", step.Text, step.At.Line())))
		default:
			lines = append(lines, Printable(fmt.Sprintf("%s (%s:%d)", step.Text, path(step.At.File.Path), step.At.Line())))
		}
	}
	if f.Help != "" {
		lines = append(lines, "help: "+Printable(f.Help))
	}
	return lines
}

// headline returns the message of f for a format that shows no steps.
func headline(f lint.Finding) string {
	if f.More == 0 {
		return f.Message
	}
	return f.Message + " (and " + prose.Count(f.More, "more place") + ")"
}
