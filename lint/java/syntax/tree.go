package syntax

import (
	"iter"

	"flinklint/lint/source"
)

// File is a parsed Java file.
type File struct {
	Source *source.File
	// nodes holds the tree in preorder, and then the comments.
	nodes []node
}

// Root returns the Program node.
func (f *File) Root() Node { return Node{f, 0} }

// Size returns the number of nodes, which is the highest Index.
func (f *File) Size() int { return len(f.nodes) }

// Comments returns the comments, in order. No other method yields them.
func (f *File) Comments() []Node {
	var comments []Node
	for i := f.nodes[0].next; int(i) < len(f.nodes); i++ {
		comments = append(comments, Node{f, i})
	}
	return comments
}

// TypeDeclarations yields the declarations of named types, at any depth.
func (f *File) TypeDeclarations() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i := range f.nodes {
			if f.nodes[i].kind.declaresType() && !yield(Node{f, uint32(i)}) {
				return
			}
		}
	}
}

// Errors returns the outermost places that did not parse. An empty one marks a missing token.
func (f *File) Errors() []Node {
	var errs []Node
	f.Root().Walk(func(n Node) bool {
		if n.Kind() == Error {
			errs = append(errs, n)
			return false
		}
		return n.Broken()
	})
	if len(errs) == 0 && f.Root().Broken() {
		return []Node{f.Root()}
	}
	return errs
}

// Node is a node of a File. Nodes are comparable. The zero Node stands for an absent one: it has the
// kind None, no text and no relatives, so that lookups can be chained.
type Node struct {
	file  *File
	index uint32
}

func (n Node) data() *node { return &n.file.nodes[n.index] }

// Valid reports whether n is a node.
func (n Node) Valid() bool { return n.file != nil }

// File returns the file that holds n.
func (n Node) File() *File { return n.file }

// Index returns the position of n among the nodes of its file, plus one. That of the zero Node is 0.
func (n Node) Index() uint32 {
	if n.file == nil {
		return 0
	}
	return n.index + 1
}

// Kind returns the kind of n.
func (n Node) Kind() Kind {
	if n.file == nil {
		return None
	}
	return n.data().kind
}

// Role returns the part that n plays in its parent.
func (n Node) Role() Role {
	if n.file == nil {
		return NoRole
	}
	return n.data().role
}

// Broken reports whether n or a node below it did not parse.
func (n Node) Broken() bool { return n.file != nil && n.data().flags&broken != 0 }

// TooDeep reports whether n is an Error only because it lies at MaxDepth.
func (n Node) TooDeep() bool { return n.file != nil && n.data().flags&tooDeep != 0 }

// Span returns the place of n.
func (n Node) Span() source.Span {
	if n.file == nil {
		return source.Span{}
	}
	return source.Span{File: n.file.Source, Start: int(n.data().start), End: int(n.data().end)}
}

// Start returns the offset at which n starts.
func (n Node) Start() int { return n.Span().Start }

// Text returns the source text of n.
func (n Node) Text() string {
	if n.file == nil {
		return ""
	}
	return n.file.Source.Text[n.data().start:n.data().end]
}

// Contains reports whether other is n or lies below it.
func (n Node) Contains(other Node) bool {
	return n.file != nil && n.file == other.file && n.index <= other.index && other.index < n.data().next
}

// Parent returns the node above n.
func (n Node) Parent() Node {
	if n.index == 0 {
		return Node{}
	}
	return Node{n.file, n.data().parent}
}

// Children yields the nodes directly below n.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for c := n.First(); c.Valid() && yield(c); {
			c = c.Next()
		}
	}
}

// First returns the first child.
func (n Node) First() Node {
	if n.file == nil || n.index+1 >= n.data().next {
		return Node{}
	}
	return Node{n.file, n.index + 1}
}

// Next returns the next sibling.
func (n Node) Next() Node {
	if n.index == 0 {
		return Node{}
	}
	nodes := n.file.nodes
	if d := &nodes[n.index]; d.next > n.index && d.next < nodes[d.parent].next {
		return Node{n.file, d.next}
	}
	return Node{}
}

// Last returns the last child.
func (n Node) Last() Node {
	var last Node
	for c := n.First(); c.Valid(); c = c.Next() {
		last = c
	}
	return last
}

// Field returns the first child with the role.
func (n Node) Field(role Role) Node {
	if n.file != nil {
		for nodes, i := n.file.nodes, n.index+1; i < nodes[n.index].next; i = nodes[i].next {
			if nodes[i].role == role {
				return Node{n.file, i}
			}
		}
	}
	return Node{}
}

// Child returns the first child of the kind.
func (n Node) Child(kind Kind) Node {
	if n.file != nil {
		for nodes, i := n.file.nodes, n.index+1; i < nodes[n.index].next; i = nodes[i].next {
			if nodes[i].kind == kind {
				return Node{n.file, i}
			}
		}
	}
	return Node{}
}

// Name returns the text of the child that names n.
func (n Node) Name() string { return n.Field(AsName).Text() }

// Walk visits n and the nodes below it in order, and skips those below a node for which visit is false.
func (n Node) Walk(visit func(Node) bool) {
	if n.file == nil {
		return
	}
	nodes := n.file.nodes
	for i, end := n.index, n.data().next; i < end; {
		if visit(Node{n.file, i}) {
			i++
		} else {
			i = nodes[i].next
		}
	}
}

// Unwrap returns the expression inside any parentheses.
func (n Node) Unwrap() Node {
	for n.Kind() == ParenthesizedExpression {
		n = n.First()
	}
	return n
}

// IsTypeDeclaration reports whether n declares a named class, interface, enum, record or annotation.
func (n Node) IsTypeDeclaration() bool { return n.Kind().declaresType() }

func (k Kind) declaresType() bool {
	switch k {
	case ClassDeclaration, InterfaceDeclaration, EnumDeclaration, RecordDeclaration, AnnotationTypeDeclaration:
		return true
	default:
		return false
	}
}

// IsLiteral reports whether n is a literal.
func (n Node) IsLiteral() bool { return DecimalIntegerLiteral <= n.Kind() && n.Kind() <= NullLiteral }

// NodeAt returns the innermost node that holds an offset, or else the root. It is never a comment.
func (f *File) NodeAt(offset int) Node {
	found := f.Root()
	found.Walk(func(n Node) bool {
		holds := n.Start() <= offset && offset < n.Span().End
		if holds {
			found = n
		}
		return holds
	})
	return found
}
