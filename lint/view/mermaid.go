package view

import (
	"fmt"
	"strings"
	"unicode"

	"flinklint/lint/flink/job"
)

// Mermaid writes the jobs as one Mermaid flowchart, with a subgraph for each.
func Mermaid(jobs []*Job) string {
	m := &mermaid{}
	m.WriteString("flowchart TB\n")
	for _, j := range jobs {
		for _, g := range j.Graphs {
			m.graphs++
			// Mermaid leaves room for one line above a subgraph, so the job's findings get a box.
			lines := j.label(g)
			fmt.Fprintf(m, "  subgraph j%d [\"%s\"]\n    direction TB\n", m.graphs, mermaidLabel(lines[:1]))
			if findings := lines[1:]; len(findings) > 0 {
				fmt.Fprintf(m, "    j%dn0>\"%s\"]\n", m.graphs, mermaidLabel(findings))
				m.paint(0, findings[0].tone, false)
			}
			if len(g.Nodes) == 0 {
				fmt.Fprintf(m, "    j%dn1[no operators]\n", m.graphs)
			}
			for _, n := range g.Nodes {
				m.node(n)
			}
			fmt.Fprintf(m, "  end\n  style j%d fill:none,stroke:#d0d7de\n", m.graphs)
		}
	}
	return m.String()
}

type mermaid struct {
	strings.Builder
	// graphs and edges count what has been written. Mermaid knows an edge only by its number.
	graphs, edges int
}

func (m *mermaid) node(n *Node) {
	lines, box := n.label()
	shape := `("%s")`
	if n.Kind == job.Transform {
		shape = `["%s"]`
	}
	fmt.Fprintf(m, "    j%dn%d"+shape+"\n", m.graphs, n.ID, mermaidLabel(lines))
	m.paint(n.ID, box, n.Kind == job.Unseen || n.Maybe)
	for _, e := range n.Inputs {
		lines, arrow := e.label()
		link := "-->"
		if e.dashed(n) {
			link = "-.->"
		}
		fmt.Fprintf(m, "    j%dn%d %s|\"%s\"| j%[1]dn%[5]d\n", m.graphs, e.From.ID, link, mermaidLabel(lines), n.ID)
		if arrow != quiet {
			fmt.Fprintf(m, "    linkStyle %d stroke:%s,stroke-width:2px\n", m.edges, arrow.ink)
		}
		m.edges++
	}
}

func (m *mermaid) paint(id int, t tone, dashed bool) {
	fmt.Fprintf(m, "    style j%dn%d fill:%s,stroke:%s,color:%s", m.graphs, id, t.fill, t.ink, plain.ink)
	if dashed {
		m.WriteString(",stroke-dasharray:4")
	}
	m.WriteString("\n")
}

// mermaidLabel joins lines. Mermaid reads a label as Markdown, HTML and math, so all but the plainest characters
// become entity codes.
func mermaidLabel(lines []line) string {
	var b strings.Builder
	for i, l := range lines {
		if i > 0 {
			b.WriteString("<br>")
		}
		for at, c := range l.text {
			link := c == '.' && strings.HasSuffix(l.text[:at], "www")
			if unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune(" ,.-()?", c) && !link {
				b.WriteRune(c)
			} else {
				fmt.Fprintf(&b, "#%d;", c)
			}
		}
	}
	return b.String()
}
