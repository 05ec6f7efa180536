package savepoint

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"flinklint/lint/flink/job"
	"flinklint/lint/flink/settings"
	"flinklint/lint/java/eval"
	"flinklint/lint/release"
	"flinklint/lint/source"
)

// This file says how wide each node runs, and which edges chain.

// The parallelisms of a deployment that stand for no number.
const (
	// usual leaves each setting at its default, and takes a parallelism with none to differ from all that the code names.
	usual = 0
	// unlike differs from all that the code names.
	unlike = -1
)

// width is a parallelism or a max parallelism. The zero width is one that nothing sets.
type width struct {
	// n is the number, or the default of the setting. It is 0 if there is none.
	n int64
	// setting names what may make it another number.
	setting string
}

var deployment = width{setting: "the parallelism of the deployment"}

func (w width) at(deployed int64) int64 {
	if w.setting == "" || deployed == usual {
		return w.n
	}
	return deployed
}

// placement is what decides the chain of a node.
type placement struct {
	width width
	// max is its own max parallelism, which is set at maxAt.
	max   width
	maxAt source.Span
	group string
	// head keeps it from chaining to its input, and alone to its consumers too.
	head, alone bool
}

// edge leads from one node to another.
type edge struct {
	from, to *Node
	// shuffles marks a partitioning other than forward, and barred any other cause not to chain but the parallelism.
	shuffles, barred bool
	// unsure names what was not seen, and decides whether it chains.
	unsure string
}

func (e *edge) chains(deployed int64) bool {
	from, to := e.from.width, e.to.width
	return !e.shuffles && !e.barred && (from == to || from.at(deployed) == to.at(deployed) && from.at(deployed) > 0)
}

// widthOf returns the width that a value sets. written names it where nothing else does.
func (g *Graph) widthOf(v eval.Value, written string) width {
	if v == nil {
		return width{}
	}
	picked, _ := g.peek(v)
	var w width
	w.n, _ = eval.As[int64](picked)
	for _, alternative := range eval.Alternatives(v) {
		if symbol := eval.SymbolOf(alternative); symbol != nil {
			w.setting = cmp.Or(w.setting, symbol.Name)
		}
	}
	if len(eval.Alternatives(v)) > 1 || eval.IsUnknown(picked) {
		w.setting = cmp.Or(w.setting, "`"+written+"`")
	}
	if isNull(picked) || w.n < 0 {
		return width{}
	}
	return w
}

func (g *Graph) property(p job.Property) width {
	if p.Call == nil {
		return width{}
	}
	return g.widthOf(p.Value, code(p.Call.ArgNode(0)))
}

// option returns the width that an option has, and its place.
func (g *Graph) option(key string) (width, settings.Value) {
	v, set := g.Env.Settings.Get(key)
	if !set {
		return width{}, v
	}
	n, _ := strconv.ParseInt(v.Usual().Text, 10, 64)
	if v.Certain() {
		return width{n: max(n, 0)}, v
	}
	return width{max(n, 0), cmp.Or(v.Setting, "`"+key+"`")}, v
}

func (g *Graph) defaultWidth(op *job.Operator) width {
	configured, _ := g.option(job.DefaultParallelism)
	return cmp.Or(g.widthOf(op.Inherited, "setParallelism(..)"), configured, deployment)
}

// sizing extends job.Operator.Sizing to the nodes that Flink adds.
func (n *Node) sizing() job.Sizing {
	switch n.Role {
	case Monitor:
		return job.Serial
	case Tagger:
		return job.LikeInput
	}
	return n.Op.Sizing()
}

// place sets the width of a node, and says which of its inputs it chains to.
func (g *Graph) place(n *Node) {
	op, own := n.Op, n.Role == Main || n.Role == Committer
	sizing := n.sizing()
	switch {
	case sizing == job.Serial:
		n.width = width{n: 1}
	case own && g.property(op.Parallelism) != width{}:
		n.width = g.property(op.Parallelism)
	case sizing == job.OneByDefault:
		n.width = width{n: 1}
	case sizing == job.LikeInput && len(n.in) > 0:
		n.width = n.in[0].from.width
	default:
		n.width = g.defaultWidth(op)
	}
	switch global, at := g.option(job.MaxParallelism); {
	case sizing == job.Serial && op.Kind != job.Source:
		n.max, n.maxAt = width{n: 1}, op.At().Span()
	case own && g.property(op.MaxParallelism) != width{}:
		n.max, n.maxAt = g.property(op.MaxParallelism), op.MaxParallelism.Call.NameNode().Span()
	default:
		n.max, n.maxAt = global, at.At
	}
	if len(n.in) > 0 && !slices.ContainsFunc(n.in, func(e *edge) bool { return e.from.group != n.in[0].from.group }) {
		n.group = n.in[0].from.group
	}
	if own {
		if group, _ := g.pick(op.SlotGroup.Value); !isNull(group) {
			n.group = strings.TrimPrefix(spell(g.Job, group), `"default"`)
		}
		chaining, _ := g.pick(op.Chaining.Value)
		n.head, n.alone = !isNull(chaining), chaining == eval.Const{V: "disableChaining"}
	}
	for _, e := range n.in {
		g.link(e)
	}
}

// link decides all that bears on the chaining of an edge, but the parallelism of the deployment.
func (g *Graph) link(e *edge) {
	from, to := e.from, e.to
	enabled, unsure := g.flag(job.Chaining)
	mixed, _ := g.flag("pipeline.operator-chaining.chain-operators-with-different-max-parallelism")
	e.barred = !enabled || len(to.in) > 1 || from.group != to.group || from.alone || to.head || !mixed && from.max != to.max ||
		to.yields() && from.chainHead().isLegacySource()
	if e.barred && unsure == "" || e.shuffles {
		return
	}
	e.unsure = unsure
	if to.Op.Method() == "transform" && g.release < release.V2_0 {
		e.barred, e.unsure = !g.joinsChain(g.object(to.Op.Call.Arg(2))), "the chaining strategy of a `transform`"
	}
	if from.sizing() == job.SerialOrLikeEnv && from.Op.Parallelism.Call == nil {
		e.unsure = "whether the source is parallel"
	}
	fixed, open := from.width, to.width
	if fixed.setting != "" {
		fixed, open = open, fixed
	}
	switch {
	case fixed == open || open.setting == "":
	case fixed.setting != "":
		e.unsure = cmp.Or(e.unsure, open.setting)
	case fixed.n == open.n && !slices.Contains(g.tipping, unlike):
		g.tipping = append(g.tipping, unlike)
	case !slices.Contains(g.tipping, fixed.n):
		g.tipping = append(g.tipping, fixed.n)
	}
}

// flag returns an option that is on by default, and names it if its value is not sure.
func (g *Graph) flag(key string) (on bool, unsure string) {
	v, set := g.Env.Settings.Get(key)
	if set && !v.Certain() {
		unsure = cmp.Or(v.Setting, "`"+key+"`")
	}
	return !set || v.Maybe || !strings.EqualFold(v.Usual().Text, "false"), unsure
}

// joinsChain reports whether an operator of Flink 1.x has the chaining strategy ALWAYS. Flink's two base classes start
// with HEAD. Any other class of a library is taken to chain, as most do.
func (g *Graph) joinsChain(o *eval.Object) bool {
	if o == nil || !o.Class.InSource() {
		return true
	}
	strategy := o.Named("chainingStrategy")
	for _, c := range g.Job.History(o) {
		if c.Name == "setChainingStrategy" {
			strategy = c.Arg(0)
		}
	}
	picked, _ := g.peek(strategy)
	if name, known := eval.EnumName(picked); known {
		return name == "ALWAYS"
	}
	base := libraryBase(o.Class)
	return base.Simple != "AbstractStreamOperator" && base.Simple != "AbstractUdfStreamOperator"
}

// yields reports whether the node uses the mailbox, which the thread of a legacy source would block.
func (n *Node) yields() bool {
	return n.Role == Main && (n.Op.IsAsync() || readsFiles(n.Op) || n.Op.Method() == "sinkTo")
}

// chainHead returns the first node of the chain.
func (n *Node) chainHead() *Node {
	for len(n.in) == 1 && n.in[0].chains(usual) {
		n = n.in[0].from
	}
	return n
}
