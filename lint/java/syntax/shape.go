package syntax

import (
	"maps"
	"strings"
	"sync"
	"unsafe"
)

// Without its names, literals and layout, Java repeats itself: `x.x();`, `public x x() {}`, `import x.x.x;`. So a file is
// cut into parts, the parser reads each shape of part once, and the file's tree is put together from those.

// part is a declaration of the file, a member, a statement of a block or an argument.
type part struct {
	// from and to bound its tokens, and next is the first part that is not within it.
	from, to, next int
	in             place

	// own lists its tokens, without those of the parts within it. They make its shape.
	own   []uint32
	shape *shape
}

// place is the sort of list that holds a part.
type place uint8

const (
	inFile place = iota
	inClass
	inInterface
	inBlock
	inArguments
)

// frames holds, for each place, the least code around a part that puts it there.
var frames = [...]struct{ before, after string }{
	inFile: {"", ""}, inClass: {"class x{", "}"}, inInterface: {"interface x{", "}"}, inBlock: {"{", "}"}, inArguments: {"x(", ");"},
}

// shape is the tree of a part's own tokens, in preorder.
type shape struct{ marks []mark }

// mark is a node, by the numbers of its first and last token.
type mark struct {
	first, last uint32
	kind        Kind
	role        Role
}

// shapes holds the shapes that have been parsed, by their spelling in their frame.
type shapes struct {
	mu    sync.RWMutex
	known map[string]*shape
}

// assembly is the work on one file.
type assembly struct {
	tokens
	parts []part
	own   []uint32
	// input is what the parser reads: the spelling of each fresh shape. tokenAt has, for each byte, its token in that shape.
	input   []byte
	tokenAt []uint32
	fresh   []freshShape

	nodes []node
	// open is the innermost node that may get more children.
	open uint32
}

// freshShape is a shape of so many tokens, whose frame ends at an offset of the input.
type freshShape struct {
	*shape
	tokens, to int
}

const inFrame = ^uint32(0)

var assemblies = sync.Pool{New: func() any { return new(assembly) }}

// parse returns nil if the text is not QuickValid, and else the nodes that parseWhole does, or would if the grammar had no gaps.
func (s *shapes) parse(text string) []node {
	a := assemblies.Get().(*assembly)
	defer assemblies.Put(a)
	if !a.split(text) || len(a.kinds) == 1 {
		return nil
	}
	c := checker{kinds: a.kinds, parts: a.parts[:0], keepParts: true}
	if !c.file() {
		return nil
	}
	a.parts = c.parts
	fresh := s.lookUp(a, text)
	if len(fresh) > 0 && !a.parseFresh() {
		return nil
	}
	s.learn(fresh)
	return a.build(len(text))
}

// lookUp gives each part its shape. It returns those that are still to be parsed, and spells them in the input.
func (s *shapes) lookUp(a *assembly, text string) map[string]*shape {
	a.own, a.input, a.tokenAt, a.fresh = a.own[:0], a.input[:0], a.tokenAt[:0], a.fresh[:0]
	fresh := map[string]*shape{}
	s.mu.RLock()
	defer s.mu.RUnlock()
	for i := range a.parts {
		p, from := &a.parts[i], len(a.input)
		p.own = a.ownTokens(i)
		a.input = a.spell(a.input, text, p)
		spelling := a.input[from:]
		p.shape = s.known[string(spelling)]
		if p.shape == nil {
			p.shape = fresh[string(spelling)]
		}
		if p.shape != nil {
			a.input = a.input[:from]
			continue
		}
		p.shape = new(shape)
		fresh[string(spelling)] = p.shape
		a.fresh = append(a.fresh, freshShape{p.shape, len(p.own), len(a.input)})
		a.number(p)
	}
	return fresh
}

func (s *shapes) learn(fresh map[string]*shape) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.known == nil {
		s.known = map[string]*shape{}
	}
	maps.Copy(s.known, fresh)
}

func (a *assembly) ownTokens(i int) []uint32 {
	p, first, inner := &a.parts[i], len(a.own), i+1
	for t := p.from; t < p.to; {
		if inner == p.next || a.parts[inner].from != t {
			a.own, t = append(a.own, uint32(t)), t+1
		} else if t, inner = a.parts[inner].to, a.parts[inner].next; a.kinds[t] == ',' { // an argument takes its comma along
			t++
		}
	}
	return a.own[first:]
}

// spell appends the shortest text that has the shape of a part.
func (a *assembly) spell(to []byte, text string, p *part) []byte {
	to = append(to, frames[p.in].before...)
	for _, t := range p.own {
		switch kind := a.kinds[t]; {
		case kind == tName:
			to = append(to, 'x', ' ')
		case kind < tEnd:
			to = append(to, byte(kind), ' ')
		default:
			to = append(to, a.standIn(text, t)...)
			if kind != tShift {
				to = append(to, ' ')
			}
		}
	}
	return append(to, frames[p.in].after...)
}

// standIn returns a token that the parser treats as it does the one given.
func (a *assembly) standIn(text string, t uint32) string {
	switch kind, written := a.kinds[t], text[a.spans[t].start:a.spans[t].end]; {
	case kind == tString:
		return `""`
	case kind == tModifier:
		return "public"
	case kind == tLiteral && written[0] == '\'':
		return "'x'"
	case kind == tLiteral && (written[0] != '0' || len(written) == 1) && strings.TrimRight(written, "0123456789_lL") == "":
		return "1"
	default:
		return written
	}
}

// number extends tokenAt over the part that has just been spelt.
func (a *assembly) number(p *part) {
	for range frames[p.in].before {
		a.tokenAt = append(a.tokenAt, inFrame)
	}
	for i, t := range p.own {
		for ended := false; !ended; {
			ended = a.kinds[t] == tShift || a.input[len(a.tokenAt)] == ' '
			a.tokenAt = append(a.tokenAt, uint32(i))
		}
	}
	for range frames[p.in].after {
		a.tokenAt = append(a.tokenAt, inFrame)
	}
}

// parseFresh fills the fresh shapes. It reports whether the parser has taken each for one valid node.
func (a *assembly) parseFresh() (ok bool) {
	flatten(unsafe.String(unsafe.SliceData(a.input), len(a.input)), func(tree []node) {
		ok, tree = tree[0].flags&broken == 0, tree[1:]
		marks := make([]mark, 0, len(tree))
		for _, f := range a.fresh {
			first := len(marks)
			for ; ok && len(tree) > 0 && int(tree[0].start) < f.to; tree = tree[1:] {
				if n := tree[0]; a.tokenAt[n.start] != inFrame {
					marks = append(marks, mark{a.tokenAt[n.start], a.tokenAt[n.end-1], n.kind, n.role})
				}
			}
			f.marks = marks[first:]
			ok = ok && len(f.marks) > 0 && f.marks[0].first == 0 && int(f.marks[0].last) == f.tokens-1
		}
	})
	return ok
}

// build puts the shapes together.
func (a *assembly) build(size int) []node {
	count := 1 + len(a.comments)
	for i := range a.parts {
		count += len(a.parts[i].shape.marks)
	}
	a.nodes, a.open = append(make([]node, 0, count), node{kind: Program, start: a.spans[0].start, end: uint32(size)}), 0
	for i := 0; i < len(a.parts); i = a.parts[i].next {
		a.addPart(i)
	}
	a.closeBefore(uint32(size))
	nodes := a.nodes
	a.nodes, nodes[0].next = nil, uint32(len(nodes))
	if len(a.comments) > 0 {
		nodes[0].start = min(nodes[0].start, a.comments[0].start)
	}
	return append(nodes, a.comments...)
}

func (a *assembly) addPart(i int) {
	p, inner := &a.parts[i], i+1
	for _, m := range p.shape.marks {
		for ; inner < p.next && a.parts[inner].from < int(p.own[m.first]); inner = a.parts[inner].next {
			a.addPart(inner)
		}
		start := a.spans[p.own[m.first]].start
		a.closeBefore(start)
		a.nodes = append(a.nodes, node{start: start, end: a.spans[p.own[m.last]].end, parent: a.open, kind: m.kind, role: m.role})
		a.open = uint32(len(a.nodes) - 1)
	}
	for ; inner < p.next; inner = a.parts[inner].next {
		a.addPart(inner)
	}
}

// closeBefore ends the open nodes that end by an offset.
func (a *assembly) closeBefore(offset uint32) {
	for ; a.open != 0 && a.nodes[a.open].end <= offset; a.open = a.nodes[a.open].parent {
		a.nodes[a.open].next = uint32(len(a.nodes))
	}
}
