package view

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/internal/prose"
	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/report"
)

// This file words nodes and edges for every format.

// settings lists what the job sets on a node.
func (n *Node) settings() []string {
	var list []string
	if n.Name != "" {
		list = append(list, "name "+n.Name)
	}
	if n.UID != "" {
		list = append(list, "uid "+n.UID)
	}
	if n.Parallelism > 0 {
		list = append(list, fmt.Sprint("parallelism ", n.Parallelism))
	}
	if n.Window != "" {
		list = append(list, n.Window)
	}
	if n.Maybe {
		list = append(list, "on some paths")
	}
	return list
}

// words lists how records travel along an edge.
func (e Edge) words() []string {
	way := string(e.Partitioning)
	if e.Key != nil {
		way += " by " + e.Key.String()
	} else if e.Fields != "" {
		way += " by field " + e.Fields
	}
	list := []string{way}
	if e.Tag != "" {
		list = append(list, "side output "+e.Tag)
	}
	if e.Input > 0 {
		list = append(list, fmt.Sprint("input ", e.Input))
	}
	if e.Repeated {
		list = append(list, "more than once")
	}
	if e.Maybe {
		list = append(list, "on some paths")
	}
	return slices.DeleteFunc(list, func(word string) bool { return word == "" })
}

// heading tells a graph from the other graphs of its job. It is empty for the only graph, if that is submitted.
func (j *Job) heading(g *Graph) string {
	switch {
	case !g.Submitted.Valid() && len(j.Graphs) > 1:
		return "no execute() in sight"
	case len(j.Graphs) > 1:
		return fmt.Sprintf("submitted at %s:%d", filepath.Base(g.Submitted.File.Path), g.Submitted.Line())
	}
	return ""
}

// tone is the colour of a line, a box or an arrow in a picture.
type tone struct{ ink, fill string }

var (
	plain   = tone{"#24292f", "#ffffff"}
	quiet   = tone{"#6e7781", "#f6f8fa"}
	kryo    = tone{"#8250df", "#fbefff"}
	byLevel = map[lint.Level]tone{
		lint.Error: {"#cf222e", "#ffebe9"}, lint.Warning: {"#9a6700", "#fff8c5"}, lint.Note: {"#0969da", "#ddf4ff"},
	}
)

// line is a line of a label in a picture.
type line struct {
	text string
	tone tone
}

func newLine(text string, t tone) line {
	const longest = 80 // one long name should not stretch the whole picture
	return line{prose.Clip(report.Printable(text), longest), t}
}

// findingLines names the rule of each finding, the gravest first.
func findingLines(findings []lint.Finding) []line {
	var lines []line
	for _, f := range slices.SortedStableFunc(slices.Values(findings), func(a, b lint.Finding) int { return int(b.Level) - int(a.Level) }) {
		if l := newLine(fmt.Sprintf("%s: %s", f.Level, f.Rule.Name), byLevel[f.Level]); !slices.Contains(lines, l) {
			lines = append(lines, l)
		}
	}
	return lines
}

func (j *Job) label(g *Graph) []line {
	text := strings.TrimSuffix(fmt.Sprintf("%s, Flink %s, %s", j.Name, j.Flink, j.heading(g)), ", ")
	return append([]line{newLine(text, plain)}, findingLines(j.Findings)...)
}

// label returns the lines in a node's box, and the tone of the box.
func (n *Node) label() ([]line, tone) {
	box := plain
	if n.Kind == job.Unseen {
		box = quiet
	}
	lines := []line{newLine(n.Title, box)}
	if n.At.Valid() {
		lines = append(lines, newLine(fmt.Sprintf("%s:%d", filepath.Base(n.At.File.Path), n.At.Line()), quiet))
	}
	for _, setting := range n.settings() {
		lines = append(lines, newLine(setting, plain))
	}
	for _, s := range n.State {
		t := plain
		if slices.ContainsFunc(s.Types, func(t *Type) bool { return t.Kryo }) {
			t = kryo
		}
		lines = append(lines, newLine("state: "+s.String(), t))
	}
	findings := findingLines(n.Findings)
	if len(findings) > 0 {
		box = findings[0].tone
	}
	return append(lines, findings...), box
}

// label returns the lines beside an edge's arrow, and the tone of the arrow.
func (e Edge) label() ([]line, tone) {
	first, second, arrow := plain, quiet, quiet
	if e.Key != nil && e.Key.Kryo {
		second, arrow = kryo, kryo
	}
	if e.Type.Missing {
		first, arrow = byLevel[lint.Error], byLevel[lint.Error]
	} else if e.Type.Kryo {
		first, arrow = kryo, kryo
	}
	lines := []line{newLine(e.Type.String(), first)}
	const wide = 24 // a wide label pushes the boxes apart
	if name, remark := e.Type.words(); remark != "" && len(lines[0].text) > wide {
		lines = []line{newLine(name, first), newLine("("+remark+")", first)}
	}
	for _, word := range e.words() {
		lines, second = append(lines, newLine(word, second)), quiet
	}
	return lines, arrow
}

// dashed reports whether it is in doubt that the job has an edge into a node.
func (e Edge) dashed(to *Node) bool { return e.Maybe || to.Kind == job.Unseen }
