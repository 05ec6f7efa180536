package settings

import (
	"slices"
	"strings"

	"flinklint/lint/project/yamltree"
	"flinklint/lint/source"
)

// lines is a text that holds a setting on each line. It is written at a place, where it may be indented or escaped.
type lines struct {
	text     string
	at       source.Span
	written  string
	cursor   int
	template yamltree.Template
}

func newLines(text string, at source.Span) *lines {
	return &lines{text: yamltree.Mask(text), at: at, written: yamltree.Mask(at.Text()), template: yamltree.Scan(at.Text())}
}

func (l *lines) all() []string {
	return strings.FieldsFunc(l.text, func(r rune) bool { return r == '\n' || r == '\r' })
}

// find returns the next place at which a part of the text is written.
func (l *lines) find(part string) source.Span {
	i := strings.Index(l.written[l.cursor:], part)
	if i < 0 {
		l.cursor = len(l.written)
		return l.at
	}
	l.cursor += i + len(part)
	return source.Span{File: l.at.File, Start: l.at.Start + l.cursor - len(part), End: l.at.Start + l.cursor}
}

// value returns the setting whose key and value are written next.
func (l *lines) value(key, text string, origin Origin) Value {
	v := Value{Key: key, Text: text, Known: !yamltree.HasPlaceholder(text), KeyAt: l.find(key), At: l.find(text), Origin: origin}
	v.Maybe = l.template.Conditional(v.KeyAt.Start-l.at.Start, 0)
	if strings.Contains(text, yamltree.Hole) {
		v.Text = v.At.Text()
	}
	return v
}

// openAtIncludes notes the lines that a template puts in.
func (d *Deployment) openAtIncludes(l *lines) {
	for _, in := range l.template.Includes {
		d.leaveOpen(source.Span{File: l.at.File, Start: l.at.Start + in.Start, End: l.at.Start + in.End}, byTemplate)
	}
}

// readLines adds settings in the format of flink-conf.yaml, and returns them. That is not YAML: a #
// starts a comment anywhere, quotes are part of the value, and indentation means nothing.
func (d *Deployment) readLines(text string, at source.Span, origin Origin) []Value {
	l, first := newLines(text, at), len(d.Values)
	d.openAtIncludes(l)
	for _, line := range l.all() {
		line, comment, _ := strings.Cut(line, "#")
		line = trim(line)
		key, value, ok := strings.Cut(line, ": ")
		key, value = trim(key), trim(value)
		switch {
		case line == "" || line == "---":
		case yamltree.HasPlaceholder(key) && (ok || !strings.Contains(key, ":")):
			d.leaveOpen(l.find(line), byTemplate)
		case key == "" || value == "":
			d.Malformed = append(d.Malformed, l.find(line))
		default:
			v := l.value(key, value, origin)
			// A chart or a platform may read its block as YAML, which takes the quotes off.
			v.Known = v.Known && (origin == ClusterFile || origin == Compose || !strings.ContainsAny(value[:1], `"'`))
			d.Values = append(d.Values, v)
		}
		l.find(trim(comment))
	}
	return slices.Clip(d.Values[first:])
}
