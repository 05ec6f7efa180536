package savepoint

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"flinklint/lint/flink/job"
	"flinklint/lint/flink/typeinfo"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/paths"
	"flinklint/lint/java/types"
	"flinklint/lint/release"
)

// Graph is what one execute() submits, with the nodes that Flink makes of it.
type Graph struct {
	Job *job.Job
	Env *job.Env
	// Nodes is in the order of creation.
	Nodes []*Node

	// release is the job's own, unless it is to move to another. retyper then extracts types as that one does.
	release release.Version
	retyper *typeinfo.Extractor
	world
	// hidden names the gaps behind which there may be more operators, or other uids. unsure is the first that can
	// shift every generated id.
	hidden []string
	unsure string
	// order is that of the walk, and tipping holds the parallelisms of a deployment at which some edge chains differently.
	order   []*Node
	tipping []int64
	idsAt   map[int64]map[*Node]ID
	// last holds the node that emits the stream of each operator, and guessed counts the uses of each stand-in for a uid.
	last    map[*job.Operator]*Node
	guessed map[string]int
}

// Role tells apart the nodes that Flink makes of one call.
type Role uint8

// The roles.
const (
	// Main is the node that a uid goes to. Most calls make no other.
	Main Role = iota
	// Committer follows the writer of a sink that commits.
	Committer
	// Monitor lists the files of a legacy file source.
	Monitor
	// Tagger marks the records of one side of a window join.
	Tagger
)

// Node is an operator of Flink's StreamGraph.
type Node struct {
	Op   *job.Operator
	Role Role
	ID   ID
	// Unsure names what was not seen, and may make Flink's id another. It is empty if ID is Flink's.
	Unsure string

	graph   *Graph
	in, out []*edge
	// aside marks a node that the job has under other settings, or in another branch. It has no edges.
	aside bool
	// uid is what the id is the hash of, on the paths of uidWhen. With guess, it only stands in for one that is not known.
	uid           string
	hasUID, guess bool
	uidWhen       paths.Path
	// hashes holds the ids from setUidHash, and aliases those of the uids that it has on other paths.
	hashes, aliases []ID
	// addsNodes names what may put nodes after it that were not seen.
	addsNodes string
	placement
	contents
}

func (n *Node) doubt(reason string) { n.Unsure = cmp.Or(n.Unsure, reason) }

// Graphs returns the graphs of a job, in the order in which it submits them.
func Graphs(j *job.Job) []*Graph { return graphsOn(j, j.Version) }

func graphsOn(j *job.Job, v release.Version) (graphs []*Graph) {
	ends := map[int][]*job.Operator{}
	var order []int
	for _, op := range j.Operators {
		if op.Runs() && !op.IsTableFunction() && op.Live.Possible() && (op.Kind != job.Source && op.Submitted.Possible() || op.Escaped || op.InGraph && op.Env.Table != nil) {
			graph := op.Graph
			if op.Submission == nil && len(order) > 0 { // code that was not seen adds it, and most likely to the same
				graph = order[len(order)-1]
			}
			if ends[graph] == nil {
				order = append(order, graph)
			}
			ends[graph] = append(ends[graph], op)
		}
	}
	for _, graph := range order {
		graphs = append(graphs, newGraph(j, v, ends[graph]))
	}
	return graphs
}

func newGraph(j *job.Job, v release.Version, ends []*job.Operator) *Graph {
	g := &Graph{
		Job: j, Env: ends[0].Env, release: v,
		idsAt: map[int64]map[*Node]ID{}, last: map[*job.Operator]*Node{}, guessed: map[string]int{},
	}
	if v != j.Version {
		g.retyper = typeinfo.NewExtractor(v, j.Client)
	}
	given, wanted := paths.Never, map[*job.Operator]bool{}
	for _, op := range ends {
		given, wanted[op] = given.Or(op.Live), true
	}
	for _, op := range slices.Backward(j.Operators) {
		for _, in := range op.Inputs {
			wanted[in] = wanted[in] || wanted[op]
		}
	}
	g.world = newWorld(given)
	g.hidden = hiding(j)
	for _, op := range j.Operators {
		if wanted[op] && op.Runs() && op.Live.Possible() {
			g.add(op)
		}
	}
	if len(g.hidden) > 0 {
		g.unsure = cmp.Or(g.unsure, firstShifting(j))
	}
	g.unsure = cmp.Or(g.unsure, g.branch)
	g.identify()
	return g
}

func describe(gap job.Gap) string {
	return job.Unchecked{Reason: gap.Reason, Subject: gap.Subject}.Describe(1)
}

// hiding names the gaps of a job behind which operators may be added, or given a uid.
func hiding(j *job.Job) (names []string) {
	for _, gap := range j.Gaps {
		if a := gap.Affects; a.Client || a.Env != nil || a.Graph != nil || a.Operator != nil {
			names = append(names, describe(gap))
		}
	}
	if slices.ContainsFunc(j.Envs, func(env *job.Env) bool { return env.Table != nil }) {
		names = append(names, tableOperators)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

const tableOperators = "the operators of the Table API"

// firstShifting names a gap that can change any generated id. A stream that has got away can change only later ones.
func firstShifting(j *job.Job) string {
	for _, gap := range j.Gaps {
		if a := gap.Affects; a.Client || a.Env != nil || a.Graph != nil && (a.Operator == nil || !a.Operator.Runs()) {
			return describe(gap)
		}
	}
	if slices.ContainsFunc(j.Envs, func(env *job.Env) bool { return env.Table != nil }) {
		return tableOperators
	}
	return ""
}

// add makes the nodes of an operator.
func (g *Graph) add(op *job.Operator) {
	aside := !g.takes(op.Live)
	var inputs []*edge
	for _, in := range op.Inputs {
		if aside {
			break
		}
		edges := g.edgesFrom(in)
		if op.Joined != nil && op.Window != nil && len(edges) > 0 {
			if in.Key != nil {
				edges = g.edgesFrom(in.Inputs[0])
			}
			edges = []*edge{{from: g.node(op, Tagger, edges, aside), shuffles: true}}
		}
		inputs = append(inputs, edges...)
	}
	if readsFiles(op) {
		inputs = []*edge{{from: g.node(op, Monitor, nil, aside)}}
	}
	n := g.node(op, Main, inputs, aside)
	g.last[op] = n
	if op.Escaped {
		n.addsNodes = tableOperators
		if gap := slices.IndexFunc(g.Job.Gaps, func(gap job.Gap) bool { return gap.Affects.Operator == op }); gap >= 0 {
			n.addsNodes = describe(g.Job.Gaps[gap])
		}
		for _, e := range n.in { // it may have been given a parallelism, or a chain of its own
			e.unsure = n.addsNodes
		}
		if !n.hasUID {
			n.doubt(n.addsNodes)
		}
	}
	if op.MergesTimeouts() {
		g.unsure = cmp.Or(g.unsure, "the map that merges the timeouts of a pattern")
	}
	if op.Method() == "sinkTo" {
		g.expandSink(n)
	}
}

// edgesFrom returns the edges by which a consumer of a stream gets its records. Their targets are still to be set.
func (g *Graph) edgesFrom(op *job.Operator) (edges []*edge) {
	switch {
	case op.Runs() && g.last[op] != nil && !g.last[op].aside:
		return []*edge{{from: g.last[op]}}
	case op.Runs() || op.Kind == job.Unseen:
		g.unsure = cmp.Or(g.unsure, "a stream from other code")
		return nil
	}
	for i, in := range op.Inputs {
		if op.Kind == job.Either && (len(edges) > 0 || !g.takes(op.When[i])) {
			continue
		}
		edges = append(edges, g.edgesFrom(in)...)
		if len(edges) >= maxEdges {
			g.unsure = cmp.Or(g.unsure, "a union of too many streams")
			return edges[:maxEdges]
		}
	}
	for _, e := range edges {
		if op.Kind == job.Partition { // the last partitioning counts
			e.shuffles = op.Method() != "forward"
		}
	}
	return edges
}

// maxEdges bounds the inputs of a node, which unions of unions multiply.
const maxEdges = 1000

func (g *Graph) node(op *job.Operator, role Role, in []*edge, aside bool) *Node {
	n := &Node{Op: op, Role: role, graph: g, aside: aside}
	if !aside {
		n.in = in
	}
	for _, e := range n.in {
		e.to, e.from.out = n, append(e.from.out, e)
		e.shuffles = e.shuffles || role == Main && (op.Window != nil || op.IsPattern())
	}
	g.Nodes = append(g.Nodes, n)
	if role == Main || role == Committer {
		g.name(n)
	}
	if aside && !n.hasUID {
		g.standIn(n, "a branch that the default settings do not take", "in a branch: "+n.logic())
	}
	g.place(n)
	return n
}

// committerPrefix is what Flink puts before the uid of a sink to make that of its committer.
const committerPrefix = "Sink Committer: "

// name gives a node its uid and the other ids that it answers to.
func (g *Graph) name(n *Node) {
	op, prefix := n.Op, ""
	if n.Role == Committer {
		prefix = committerPrefix
	}
	w := &g.world
	if n.aside {
		w = new(newWorld(op.Live))
	}
	uid, when := w.peek(op.UID.Value)
	for text := range eval.Constants[string](cmp.Or[eval.Value](op.UID.Value, eval.Null{})) {
		n.aliases = append(n.aliases, hash(prefix+text))
	}
	if op.Escaped && eval.IsUnknown(uid) && len(n.aliases) == 1 { // the code that has had it is unlikely to replace its uid
		uid = eval.Keep(op.UID.Value, func(v eval.Value) bool { return !eval.IsUnknown(v) })
	}
	text, known := eval.As[string](uid)
	switch {
	case known:
		n.uid, n.hasUID, n.uidWhen = prefix+text, true, when.Within(op.Live)
	case isNull(uid):
		w.pick(op.UID.Value) // which paths give it none bears on the ids
	default:
		written := code(op.UID.Call.ArgNode(0))
		n.hasUID = true
		g.standIn(n, "the uid `"+written+"`", prefix+written)
		g.hidden = append(g.hidden, n.Unsure)
	}
	for _, given := range g.givenHashes(n) {
		for _, v := range eval.Alternatives(given) {
			text, _ := eval.As[string](v)
			if id, ok := parseID(text); ok {
				n.hashes = append(n.hashes, id)
			} else if !isNull(v) {
				g.hidden = append(g.hidden, "the uid hash of "+n.title())
			}
		}
	}
}

// standIn gives a node an id that is not Flink's, but is the same in a revision that has the same code.
func (g *Graph) standIn(n *Node, unsure, text string) {
	g.guessed[text]++
	n.uid, n.guess, n.Unsure = "\x00"+text+strconv.Itoa(g.guessed[text]), true, unsure
}

// Node returns the node that stands for an operator, or nil.
func (g *Graph) Node(op *job.Operator) *Node { return g.last[op] }

// logic is equal for nodes of two revisions that run the same function.
func (n *Node) logic() string {
	if n.code != "" {
		return n.code
	}
	parts := []string{strconv.Itoa(int(n.Role)), n.Op.Method()}
	for _, f := range n.Op.Functions {
		if f.Call == n.Op.Call && !f.Base.Has(job.StrategyName) {
			parts = append(parts, nameOf(n.graph.object(f.Value)))
		}
	}
	if n.Op.AggregatesField() {
		parts = append(parts, spell(n.graph.Job, n.Op.Call.Args...))
	}
	n.code = strings.Join(parts, " ")
	return n.code
}

// lineage is equal for nodes that run the same function, made of the same constants, on the same records.
func (n *Node) lineage() ID {
	if n.descent == (ID{}) {
		parts := []string{n.logic(), spell(n.graph.Job, n.Op.Call.Args...)}
		for _, f := range n.Op.Functions {
			if f.Call != n.Op.Call {
				parts = append(parts, spell(n.graph.Job, f.Value))
			}
		}
		for _, in := range n.Op.Inputs {
			if in.Key != nil || in.Tag != nil {
				parts = append(parts, spell(n.graph.Job, in.Call.Args...))
			}
		}
		for _, e := range n.in {
			parts = append(parts, e.from.lineage().String())
		}
		n.descent = hash(strings.Join(parts, "\n"))
	}
	return n.descent
}

// streams reports whether the graph may run in streaming mode. One in batch mode has no savepoints.
func (g *Graph) streams() bool { return g.Env.Batch() != types.Yes }

// Job returns the job that has the node.
func (n *Node) Job() *job.Job { return n.graph.Job }

// Aside reports whether the job has the node only under other settings, or in another branch than the one that gives the ids.
func (n *Node) Aside() bool { return n.aside }
