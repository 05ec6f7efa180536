//go:build conformance

package linttest_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/linttest"
	"flinklint/lint/linttest/realflink"
	"flinklint/lint/release"
	"flinklint/lint/view"
)

// views counts how far the views agree with the stream graphs that Flink built. What they show as unknown is
// neither right nor wrong, and is counted apart.
type views struct {
	graphs, operators, partitionings, types     tally
	wholeGraphs, namedPartitionings, knownTypes tally
}

func (s *views) String() string {
	return fmt.Sprintf("%s graphs, %s operators, %s partitionings and %s types agree; the views know %s graphs, %s partitionings and %s types",
		&s.graphs, &s.operators, &s.partitionings, &s.types, &s.wholeGraphs, &s.namedPartitionings, &s.knownTypes)
}

// check compares the views of a fixture with the graphs that its run has left.
func (s *views) check(t *testing.T, f *linttest.Fixture, v release.Version, got realflink.Outcome) {
	t.Helper()
	var collector view.Collector
	if _, err := linttest.Lint(t.Context(), f.Write(t), v, []*lint.Rule{collector.Rule()}); err != nil {
		t.Error(err)
	}
	var shown []*view.Graph
	for _, j := range collector.Jobs(nil) {
		if !strings.Contains(j.Name, ".") { // it starts in a main
			shown = append(shown, j.Graphs...)
		}
	}
	for i, built := range got.Graphs {
		if i >= len(shown) {
			s.graphs.add(false)
			t.Errorf("Flink built %d graphs, and the view has %d", len(got.Graphs), len(shown))
			return
		}
		open := slices.ContainsFunc(shown[i].Nodes, func(n *view.Node) bool {
			return n.Kind == job.Unseen || n.Table || n.Maybe || slices.ContainsFunc(n.Inputs, func(e view.Edge) bool { return e.Maybe })
		})
		s.wholeGraphs.add(!open)
		if open {
			t.Log("the view leaves a part of the graph open")
			continue
		}
		c := &comparison{views: s, nodes: map[*view.Node]realflink.Node{}}
		c.graph(shown[i], fold(built))
		s.graphs.add(c.differences == nil)
		if c.differences != nil {
			t.Errorf("the view differs from Flink's graph:\n%s", strings.Join(c.differences, "\n"))
		}
	}
}

// fold takes out the nodes that Flink adds behind one call, which a view leaves out: the maps that tag the two sides
// of a window join, and what follows the writer of a sink.
func fold(built realflink.Graph) realflink.Graph {
	nodes := map[int]realflink.Node{}
	var kept realflink.Graph
	for _, n := range built {
		nodes[n.ID] = n
	}
	for _, n := range built {
		n.Inputs = slices.Clone(n.Inputs)
		for i, e := range n.Inputs {
			if e.Type != nil && strings.HasSuffix(e.Type.Class, "TaggedUnion") {
				var sides []realflink.Edge
				for _, side := range nodes[e.From].Inputs {
					side.Input, side.Partitioning = i+1, e.Partitioning
					sides = append(sides, side)
				}
				n.Inputs[i], n.Inputs = sides[0], append(n.Inputs, sides[1:]...)
				kept = slices.DeleteFunc(kept, func(k realflink.Node) bool { return k.ID == e.From })
			}
		}
		if !n.Added || !slices.ContainsFunc(n.Inputs, func(e realflink.Edge) bool { return nodes[e.From].Added }) {
			kept = append(kept, n)
		}
	}
	return kept
}

// comparison is that of one graph.
type comparison struct {
	*views
	nodes       map[*view.Node]realflink.Node
	differences []string
}

func (c *comparison) expect(ok bool, format string, args ...any) bool {
	if !ok {
		c.differences = append(c.differences, fmt.Sprintf(format, args...))
	}
	return ok
}

// graph pairs each node of the view with the first of Flink's that is left and has the same inputs.
func (c *comparison) graph(shown *view.Graph, left realflink.Graph) {
	for _, n := range shown.Nodes {
		var want []string
		for _, e := range n.Inputs {
			want = append(want, way(c.nodes[e.From].ID, e.Input, unquote(e.Tag)))
		}
		slices.Sort(want)
		i := slices.IndexFunc(left, func(built realflink.Node) bool {
			var got []string
			for _, e := range built.Inputs {
				got = append(got, way(e.From, e.Input, e.Tag))
			}
			slices.Sort(got)
			return slices.Equal(slices.Compact(got), slices.Compact(slices.Clone(want))) && (!built.Added || n.Kind == job.Sink)
		})
		if !c.expect(i >= 0, "%s: Flink has no operator with its inputs", describe(n)) {
			c.operators.add(false)
			return
		}
		c.nodes[n] = left[i]
		left = slices.Delete(left, i, i+1)
		c.node(n, c.nodes[n])
	}
	for _, n := range left {
		if !strings.HasSuffix(n.Name, ": Committer") { // the view shows it as part of its sink
			c.operators.add(c.expect(false, "the view lacks Flink's %s", n.Name))
		}
	}
}

func way(from, input int, tag string) string { return fmt.Sprintf("%d %d %s", from, input, tag) }

func describe(n *view.Node) string { return fmt.Sprintf("%s at line %d", n.Title, n.At.Line()) }

// unquote returns the text of a string that the view knows, and else nothing.
func unquote(spelt string) string {
	text, _ := strconv.Unquote(spelt)
	return text
}

func (c *comparison) node(n *view.Node, built realflink.Node) {
	at := describe(n)
	name := c.expect(strings.Contains(built.Name, unquote(n.Name)), "%s: the name is %s, not %q", at, n.Name, built.Name)
	uid := c.expect(unquote(n.UID) == built.UID || strings.Contains(n.UID, "?") || strings.Contains(n.UID, " or "), "%s: the uid is %s, not %q", at, n.UID, built.UID)
	tasks := c.expect(n.Parallelism == 0 || int(n.Parallelism) == built.Parallelism, "%s: the parallelism is %d, not %d", at, n.Parallelism, built.Parallelism)
	c.operators.add(name && uid && tasks)

	edges := slices.Clone(built.Inputs)
	for _, e := range n.Inputs {
		same := func(other realflink.Edge) bool {
			return way(other.From, other.Input, other.Tag) == way(c.nodes[e.From].ID, e.Input, unquote(e.Tag))
		}
		i := slices.IndexFunc(edges, same)
		if !c.expect(i >= 0, "%s: Flink has one edge less from %s", at, describe(e.From)) {
			continue
		}
		c.edge(at, e, edges[i], built.Key)
		edges = slices.Delete(edges, i, i+1)
		if e.Repeated {
			c.expect(slices.ContainsFunc(edges, same), "%s: Flink has the edge from %s only once", at, describe(e.From))
			edges = slices.DeleteFunc(edges, same)
		}
	}
	c.expect(len(edges) == 0, "%s: Flink has %d more edges", at, len(edges))

	for _, name := range slices.Sorted(maps.Keys(built.State)) {
		i := slices.IndexFunc(n.State, func(s view.State) bool { return unquote(s.Name) == name })
		if i < 0 {
			c.expect(slices.ContainsFunc(n.State, func(s view.State) bool { return s.Name == "?" }), "%s: the view lacks the state %q", at, name)
			continue
		}
		state, parts := n.State[i], []*realflink.Type{built.State[name]}
		switch all := parts[0]; {
		case all == nil: // the descriptor has a serializer, and no type
			continue
		case state.Kind == "MapState":
			parts = []*realflink.Type{all.Parts["key"], all.Parts["value"]}
		case state.Kind == "ListState":
			parts[0] = all.Parts["element"]
		}
		for i, shown := range state.Types {
			c.typ(fmt.Sprintf("%s, state %q", at, name), shown, parts[i])
		}
	}
}

func (c *comparison) edge(at string, e view.Edge, built realflink.Edge, key *realflink.Type) {
	names := []string{strings.ToUpper(string(e.Partitioning))}
	switch e.Partitioning {
	case view.ByParallelism:
		names = []string{"FORWARD", "REBALANCE"}
	case view.OneKey:
		names = []string{"HASH"}
	default:
	}
	c.namedPartitionings.add(len(names) == 1)
	c.partitionings.add(c.expect(slices.Contains(names, built.Partitioning), "%s: the partitioning is %s, not %s", at, e.Partitioning, built.Partitioning))
	c.typ(at+", input", e.Type, built.Type)
	if e.Key != nil && key != nil {
		c.typ(at+", key", e.Key, key)
	}
}

func (c *comparison) typ(at string, shown *view.Type, built *realflink.Type) {
	c.knownTypes.add(known(shown))
	if shown.Kind != typeinfo.Unknown || shown.Missing {
		difference := differs(shown, built)
		c.types.add(c.expect(difference == "", "%s: %s", at, difference))
	}
}

func known(t *view.Type) bool {
	return t.Kind != typeinfo.Unknown && !slices.ContainsFunc(t.Parts, func(p view.Part) bool { return !known(p.Type) })
}

// differs says where a tree of serializers is not Flink's, or returns an empty string.
func differs(shown *view.Type, built *realflink.Type) string {
	switch {
	case shown.Kind == typeinfo.Unknown && !shown.Missing:
		return ""
	case built == nil:
		return "Flink has no type for " + shown.Name
	case shown.Kind == typeinfo.Custom && built.Kind != "Kryo": // a factory that was not followed may give any other
		return ""
	case shown.Kind.String() != built.Kind || len(shown.Parts) != len(built.Parts):
		return fmt.Sprintf("%s is %s with %d parts, not %s with %d", shown.Name, shown.Kind, len(shown.Parts), built.Kind, len(built.Parts))
	case shown.Class != "" && shown.Class != built.Class && slices.Contains([]string{"basic", "enum", "POJO", "Kryo"}, built.Kind):
		return fmt.Sprintf("the class is %s, not %s", shown.Class, built.Class)
	}
	difference := ""
	for _, p := range shown.Parts {
		if d := differs(p.Type, built.Parts[p.Name]); d != "" {
			difference = cmp.Or(difference, p.Name+": "+d)
		}
	}
	return difference
}
