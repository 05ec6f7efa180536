package view

import (
	"fmt"
	"html"
	"strings"

	"flinklint/lint/flink/job"
)

// Dot writes the jobs as one graph for Graphviz, with a cluster for each.
func Dot(jobs []*Job) string {
	var b strings.Builder
	b.WriteString(`digraph jobs {
  graph [fontname="Helvetica", fontsize=14, labeljust=l, pencolor=transparent, nodesep=0.4, ranksep=0.25, pad=0.2]
  node [fontname="Helvetica", fontsize=11, shape=box, margin="0.16,0.07"]
  edge [fontname="Helvetica", fontsize=10, arrowsize=0.7]
`)
	count := 0
	for _, j := range jobs {
		for _, g := range j.Graphs {
			count++
			fmt.Fprintf(&b, "  subgraph cluster%d {\n    margin=12\n    label=%s\n", count, dotLabel(j.label(g), true))
			if len(g.Nodes) == 0 {
				fmt.Fprintf(&b, "    j%d [label=\"no operators\", shape=plaintext]\n", count)
			}
			for _, n := range g.Nodes {
				dotNode(&b, count, n)
			}
			b.WriteString("  }\n")
		}
	}
	return b.String() + "}\n"
}

func dotNode(b *strings.Builder, graph int, n *Node) {
	lines, box := n.label()
	style := "filled"
	if n.Kind != job.Transform {
		style += ",rounded"
	}
	if n.Kind == job.Unseen || n.Maybe {
		style += ",dashed"
	}
	fmt.Fprintf(b, "    j%dn%d [label=%s, style=%q, color=%q, fillcolor=%q]\n", graph, n.ID, dotLabel(lines, n.Kind != job.Unseen), style, box.ink, box.fill)
	for _, e := range n.Inputs {
		lines, arrow := e.label()
		style, pen := "solid", 1
		if e.dashed(n) {
			style = "dashed"
		}
		if arrow != quiet {
			pen = 2
		}
		fmt.Fprintf(b, "    j%dn%d -> j%[1]dn%[3]d [label=%s, style=%s, penwidth=%d, color=%q]\n", graph, e.From.ID, n.ID, dotLabel(lines, false), style, pen, arrow.ink)
	}
}

// dotLabel writes an HTML-like label. In one, Graphviz still reads a backslash as the start of an escape such as \N.
func dotLabel(lines []line, titled bool) string {
	var b strings.Builder
	for i, l := range lines {
		text := html.EscapeString(strings.ReplaceAll(l.text, `\`, `\\`))
		if i == 0 && titled {
			text = "<b>" + text + "</b>"
		} else if titled {
			text = `<font point-size="10">` + text + "</font>"
		}
		fmt.Fprintf(&b, `<tr><td align="left"><font color=%q>%s</font></td></tr>`, l.tone.ink, text)
	}
	return `<<table border="0" cellspacing="0" cellpadding="1"><tr><td rowspan="` + fmt.Sprint(len(lines)+1) + `" width="2"></td></tr>` + b.String() + "</table>>"
}
