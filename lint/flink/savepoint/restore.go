package savepoint

import (
	"cmp"
	"slices"

	"flinklint/lint/java/eval"
)

// restore is the start of a new graph from a savepoint of an old one.
type restore struct {
	*Pair
	old, new *Graph
	// guessed names the doubt that the two are the same job, if there is one.
	guessed string
	// heirs holds the new node that gets the state of each old one, and taken the new nodes that get any.
	heirs map[*Node]*Node
	taken map[*Node]bool
	// formers is heirs the other way round.
	formers map[*Node]*Node
}

func (p *Pair) restore(old, now *Graph, guessed string) {
	r := &restore{Pair: p, old: old, new: now, guessed: guessed, heirs: map[*Node]*Node{}, taken: map[*Node]bool{}, formers: map[*Node]*Node{}}
	for _, name := range slices.Concat(now.hidden, old.hidden) {
		r.gap(name)
	}
	r.match()
	for _, was := range old.Nodes {
		heir := r.heirs[was]
		if unseen := was.unseenCode(); unseen != "" {
			r.gap(unseen)
		}
		switch {
		case heir == nil:
			r.orphan(was)
		case was.Stateful():
			r.rescale(was, heir)
			r.register(was, heir)
		default:
			r.rescale(was, heir)
		}
	}
}

func (p *Pair) gap(name string) {
	if !slices.Contains(p.Gaps, name) {
		p.Gaps = append(p.Gaps, name)
	}
}

// match gives each old node the new one that answers to its id. An id from setUidHash goes before a node's own.
func (r *restore) match() {
	saved, claims := map[ID][]*Node{}, map[ID][]*Node{}
	for _, was := range r.old.Nodes {
		saved[was.ID] = append(saved[was.ID], was)
	}
	pinned := map[ID]bool{}
	var others []*Node
	for _, n := range r.new.Nodes {
		if i := slices.IndexFunc(n.hashes, func(id ID) bool { return saved[id] != nil }); i >= 0 {
			claims[n.hashes[i]], pinned[n.hashes[i]] = append(claims[n.hashes[i]], n), true
		} else {
			others = append(others, n)
		}
	}
	for _, n := range others {
		for _, id := range append([]ID{n.ID}, n.aliases...) {
			if !pinned[id] && !slices.Contains(claims[id], n) {
				claims[id] = append(claims[id], n)
			}
		}
	}
	for _, was := range r.old.Nodes {
		// Several have one id if they are in branches that exclude each other.
		rivals, rank := claims[was.ID], slices.Index(saved[was.ID], was)
		if len(rivals) == 0 {
			continue
		}
		heir := rivals[min(rank, len(rivals)-1)]
		for _, n := range rivals {
			if n != heir && cmp.Or(likeness(was, n)-likeness(was, heir), rankOf(n.aside == was.aside)-rankOf(heir.aside == was.aside)) > 0 {
				heir = n
			}
		}
		if len(saved[was.ID]) > len(rivals) && heir.logic() != was.logic() && slices.ContainsFunc(saved[was.ID], func(n *Node) bool { return n.logic() == heir.logic() }) {
			r.gap("a branch of " + was.title() + " that is gone")
			was.contents, was.max = contents{listed: true}, heir.max
		}
		r.heirs[was], r.formers[heir], r.taken[heir] = heir, was, r.taken[heir] || was.Stateful()
	}
}

// rankOf turns a preference into a number to sort by.
func rankOf(better bool) int {
	if better {
		return 1
	}
	return 0
}

// The points for what two nodes have in common.
const (
	sameMethod = 1 << iota
	sameNames
	sameLogic
	sameLineage
)

// likeness says how sure it is that a new node is what has become of an old one.
func likeness(was, now *Node) (points int) {
	if was.Op.Kind != now.Op.Kind || was.Role != now.Role {
		return 0
	}
	add := func(worth int, alike bool) {
		if alike {
			points += worth
		}
	}
	name, named := eval.As[string](was.Op.Name.Value)
	add(sameMethod, was.Op.Method() == now.Op.Method())
	add(sameNames, named && now.Op.Name.Value == eval.Const{V: name} ||
		slices.ContainsFunc(was.kept(), func(s *state) bool { return s.kind != timers && now.find(s) != nil && now.find(s).owner == s.owner }))
	add(sameLogic, was.logic() == now.logic())
	add(sameLineage, was.lineage() == now.lineage())
	return points
}

func (r *restore) fails(w certainty, c Change) {
	if w.Possible {
		c.Fails, c.Risk = true, w.Risk
		r.report(c)
	}
}

func (r *restore) report(c Change) {
	if !c.At.Valid() {
		c.At = r.new.Job.At().Span()
	}
	if !c.Fails && r.guessed != "" {
		c.Effect += ". That depends on " + r.guessed + ", which flinklint does not know"
	}
	r.Changes = append(r.Changes, c)
}

// moved names an option that only one side is seen to set, while the other has settings that were not seen.
func (r *restore) moved(key string) string {
	_, before := r.old.Env.Settings.Get(key)
	_, after := r.new.Env.Settings.Get(key)
	if before && !after && r.new.Env.Settings.Open() || after && !before && r.old.Env.Settings.Open() {
		return "`" + key + "`"
	}
	return ""
}
