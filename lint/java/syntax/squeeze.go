package syntax

import (
	"sync"
	"unsafe"
)

// The parser's time grows with the tokens and bytes that it reads. So it is given an ordinary file without comments,
// layout and imports, which are a quarter of the tokens, and with every name and string cut short.

// squeezed is the text that the parser reads. origins has, for the first and last byte of each token, its offset in the file.
type squeezed struct {
	text    []byte
	origins []uint32
	header  []node
}

var squeezeBuffers = sync.Pool{New: func() any { return new(squeezed) }}

// parseSqueezed returns the same nodes as flatten, or nil if the text is not ordinary, sound Java.
func parseSqueezed(text string) []node {
	t, s := tokenBuffers.Get().(*tokens), squeezeBuffers.Get().(*squeezed)
	defer tokenBuffers.Put(t)
	defer squeezeBuffers.Put(s)
	if !t.split(text) {
		return nil
	}
	s.fill(text, t, s.readHeader(t))
	var nodes []node
	flatten(unsafe.String(unsafe.SliceData(s.text), len(s.text)), func(tree []node) {
		if tree[0].flags&broken != 0 || len(tree) == 1 {
			return
		}
		nodes = append(make([]node, 0, len(s.header)+len(tree)-1+len(t.comments)), s.header...)
		shift := uint32(len(s.header) - 1)
		for _, n := range tree[1:] {
			n.start, n.end, n.next = s.origins[n.start], s.origins[n.end-1]+1, n.next+shift
			if n.parent != 0 {
				n.parent += shift
			}
			nodes = append(nodes, n)
		}
		nodes[0] = node{kind: Program, start: t.spans[0].start, end: uint32(len(text)), next: uint32(len(nodes))}
		if len(t.comments) > 0 {
			nodes[0].start = min(nodes[0].start, t.comments[0].start)
		}
		nodes = append(nodes, t.comments...)
	})
	return nodes
}

// fill writes the tokens from one on.
func (s *squeezed) fill(text string, t *tokens, from int) {
	s.text, s.origins = s.text[:0], s.origins[:0]
	for i := from; t.kinds[i] != tEnd; i++ {
		at := t.spans[i]
		spelling := text[at.start:at.end]
		switch t.kinds[i] {
		case tName:
			spelling = "xx"[:min(2, len(spelling))] // one byte for each end
		case tString:
			spelling = `""`
		default:
		}
		if i > from && t.spans[i-1].end < at.start && mayFuse(s.text[len(s.text)-1], spelling[0]) {
			s.text, s.origins = append(s.text, ' '), append(s.origins, 0)
		}
		s.text = append(s.text, spelling...)
		for range spelling {
			s.origins = append(s.origins, at.start)
		}
		s.origins = append(s.origins[:len(s.text)-1], at.end-1)
	}
}

// mayFuse reports whether two tokens that end and start in these bytes could be read otherwise with no blank between them.
func mayFuse(a, b byte) bool {
	alone := func(c byte) bool {
		return c == '(' || c == ')' || c == '{' || c == '}' || c == ';' || c == ',' || c == '=' && inName[a] != inName[b]
	}
	return !alone(a) && !alone(b)
}

// readHeader makes a place for the root, and the nodes of the package declaration and the imports. It returns the token after them.
func (s *squeezed) readHeader(t *tokens) (next int) {
	s.header = append(s.header[:0], node{})
	for t.kinds[next] == tPackage || t.kinds[next] == tImport {
		kind, first := PackageDeclaration, next+1
		if t.kinds[next] == tImport {
			if kind = ImportDeclaration; t.kinds[first] == tStatic {
				first++
			}
		}
		c := checker{kinds: t.kinds, at: first}
		if !c.name() {
			break
		}
		last := c.at - 1
		starred := kind == ImportDeclaration && c.before('*') && c.take('.') && c.take('*')
		if !c.is(';') {
			break
		}
		declaration := s.add(kind, NoRole, 0, span{t.spans[next].start, t.spans[c.at].end})
		s.addName(t, first, last, declaration)
		if starred {
			s.add(Asterisk, NoRole, declaration, t.spans[c.at-1])
		}
		s.header[declaration].next, next = uint32(len(s.header)), c.at+1
	}
	return next
}

// addName adds the dotted name in the tokens from first to last.
func (s *squeezed) addName(t *tokens, first, last int, parent uint32) {
	if first == last {
		s.add(Identifier, NoRole, parent, t.spans[first])
		return
	}
	scoped := s.add(ScopedIdentifier, NoRole, parent, span{t.spans[first].start, t.spans[last].end})
	s.addName(t, first, last-2, scoped)
	s.header[scoped].next = s.add(Identifier, AsName, scoped, t.spans[last]) + 1
}

func (s *squeezed) add(kind Kind, role Role, parent uint32, at span) (index uint32) {
	index = uint32(len(s.header))
	s.header = append(s.header, node{start: at.start, end: at.end, next: index + 1, parent: parent, kind: kind, role: role})
	return index
}
