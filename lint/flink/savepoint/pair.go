package savepoint

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"flinklint/lint/flink/job"
	"flinklint/lint/java/eval"
	"flinklint/lint/project"
	"flinklint/lint/source"
)

// This file finds the old job that each new one was.

// side is a job of one revision.
type side struct {
	*job.Job
	graphs []*Graph
	paired bool
}

func sidesOf(m *job.Model) (sides []*side) {
	for _, j := range slices.Concat(m.Jobs, m.Unfollowed) {
		if !j.InTest() {
			sides = append(sides, &side{Job: j, graphs: Graphs(j)})
		}
	}
	return sides
}

func (s *side) file() *source.File { return s.Entry.Owner.Unit.Source.File }

// stateful returns the nodes that put anything into a savepoint.
func (s *side) stateful() (nodes []*Node) {
	for _, g := range s.graphs {
		for _, n := range g.Nodes {
			if g.streams() && n.Stateful() {
				nodes = append(nodes, n)
			}
		}
	}
	return nodes
}

// Compare restores each job of one revision in its successor. today returns the path that an old file has now.
func Compare(name string, before, after *job.Model, today func(path string) string) *Comparison {
	c := &Comparison{With: name, Then: "at " + name}
	olds, news := sidesOf(before), sidesOf(after)
	sameEntry := func(was, now *side) bool {
		return was.Entry.Owner.Name == now.Entry.Owner.Name && was.Entry.Name == now.Entry.Name && was.IsMain == now.IsMain
	}
	samePath := func(was, now *side) bool { return today(was.file().Path) == now.file().Path }
	// Each round pairs what the ones before it have left.
	for _, alike := range []func(was, now *side) bool{
		func(was, now *side) bool {
			return sameEntry(was, now) && samePath(was, now) && len(was.Entry.Params) == len(now.Entry.Params)
		},
		func(was, now *side) bool { return sameEntry(was, now) && was.Module.Name == now.Module.Name },
	} {
		for _, now := range news {
			if i := slices.IndexFunc(olds, func(was *side) bool { return !was.paired && !now.paired && alike(was, now) }); i >= 0 {
				c.add(olds[i], now, "")
			}
		}
	}
	olds = slices.DeleteFunc(olds, func(s *side) bool { return s.paired || !s.Entry.Owner.Unit.Source.Named || len(s.stateful()) == 0 })
	c.followMoves(olds, slices.DeleteFunc(slices.Clone(news), func(s *side) bool { return s.paired }))
	for _, now := range news {
		if !now.paired && now.IsMain && len(now.stateful()) > 0 {
			c.Added = append(c.Added, Alone{now.Name(), now.At().Span()})
		}
	}
	for _, was := range olds {
		if !was.paired && was.IsMain {
			c.Removed = append(c.Removed, Alone{was.Name(), source.Span{File: fileAt(after.Program.Project, today(was.file().Path))}})
		}
	}
	return c
}

func fileAt(p *project.Project, path string) *source.File {
	if i := slices.IndexFunc(p.Sources, func(s *project.Source) bool { return s.Path == path }); i >= 0 {
		return p.Sources[i].File
	}
	return &source.File{Path: path}
}

// A job whose class has another name is paired from the first likeness on, as git pairs files. Below the second,
// it may as well be a new job that was copied from the old one.
const (
	likely = 0.5
	surely = 0.7
)

// followMoves pairs the jobs whose class was renamed or moved, the most alike first.
func (c *Comparison) followMoves(olds, news []*side) {
	type candidate struct {
		was, now *side
		text, by float64
	}
	var candidates []candidate
	lines := map[*side]map[string]bool{}
	for _, s := range slices.Concat(olds, news) {
		lines[s] = linesOf(s)
	}
	for _, was := range olds {
		for _, now := range news {
			text, operators := overlap(lines[was], lines[now]), overlap(was.marks(), now.marks())
			namesake := was.Entry.Owner.Simple == now.Entry.Owner.Simple
			if namesake && (text >= likely || operators == 1) {
				text = max(text, surely)
			}
			if was.IsMain && now.IsMain && text >= likely || operators >= likely || namesake && operators > 0 {
				candidates = append(candidates, candidate{was, now, text, text + operators})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.by, a.by) })
	for _, pair := range candidates {
		switch {
		case pair.was.paired || pair.now.paired:
		case pair.text >= surely && pair.was.IsMain == pair.now.IsMain:
			c.add(pair.was, pair.now, "")
		default:
			c.add(pair.was, pair.now, "whether this job is the former "+pair.was.Name())
		}
	}
}

// linesOf returns the lines of a job's file that say something of it.
func linesOf(s *side) map[string]bool {
	lines := map[string]bool{}
	for line := range strings.Lines(s.file().Text) {
		line = strings.ReplaceAll(strings.TrimSpace(line), strings.TrimSuffix(filepath.Base(s.file().Path), ".java"), "")
		common := slices.ContainsFunc([]string{"import ", "package ", "/", "*", "@", "public class", "public static void main", "StreamExecutionEnvironment "},
			func(start string) bool { return strings.HasPrefix(line, start) })
		if !common && strings.ContainsFunc(line, unicode.IsLetter) {
			lines[line] = true
		}
	}
	return lines
}

// marks returns the uids and the functions of the nodes that keep state.
func (s *side) marks() map[string]bool {
	marks := map[string]bool{}
	for _, n := range s.stateful() {
		marks[n.logic()] = true
		if n.hasUID {
			marks[n.uid], marks[n.uid+" "+n.Op.Method()] = true, true // a uid says more than a function
		}
	}
	return marks
}

// overlap returns the share of the larger set that the other has too.
func overlap(a, b map[string]bool) float64 {
	shared := 0
	for key := range a {
		if b[key] {
			shared++
		}
	}
	return float64(shared) / float64(max(len(a), len(b), 1))
}

// add compares the graphs of two jobs. guessed names the doubt that they are the same, if there is one.
func (c *Comparison) add(was, now *side, guessed string) {
	was.paired, now.paired = true, true
	p := &Pair{Job: now.Job}
	left := slices.Clone(now.graphs)
	for _, old := range was.graphs {
		own := &side{graphs: []*Graph{old}}
		best, likeness := 0, 0.0
		for i, g := range left {
			if shared := overlap(own.marks(), (&side{graphs: []*Graph{g}}).marks()); shared > likeness && len(was.graphs) != len(now.graphs) {
				best, likeness = i, shared
			}
		}
		if len(left) == 0 || likeness == 0 && len(was.graphs) != len(now.graphs) {
			if len(own.stateful()) > 0 {
				p.gap(cmp.Or(firstShifting(now.Job), "a graph that the job no longer submits"))
			}
			continue
		}
		doubt := guessed
		if len(was.graphs) > 1 || len(now.graphs) > 1 {
			doubt = cmp.Or(doubt, "which of its graphs the job restores")
		}
		if old.streams() && left[best].streams() {
			p.restore(old, left[best], doubt)
		}
		left = slices.Delete(left, best, best+1)
	}
	switch {
	case len(was.graphs) > 0:
	case slices.ContainsFunc(was.Calls, func(c *eval.Call) bool { return c.In(job.TablePackage) }):
		p.gap(tableOperators)
	case len(was.Envs) == 0 && len(now.Envs) == 0: // as a DataSet job, which has no savepoints
		return
	default:
		for _, gap := range was.Gaps {
			p.gap(describe(gap))
		}
	}
	c.Pairs = append(c.Pairs, p)
}

// Upgrade restores each job in itself, on the release that another reading of its project gives it.
//
// It extracts the types anew, and leaves the rest as the job runs today: on the later release that code may not compile yet.
func Upgrade(today *job.Model, later *project.Project) *Comparison {
	c := &Comparison{}
	for _, was := range sidesOf(today) {
		if to := later.FlinkAt(was.file().Path).Version; !was.Assumed && was.Version < to {
			c.With, c.Then = "Flink "+was.Version.String(), "on Flink "+was.Version.String()
			c.add(was, &side{Job: was.Job, graphs: graphsOn(was.Job, to)}, "")
		}
	}
	return c
}
