package types

import (
	"strings"

	"flinklint/lint/java/syntax"
)

// memo holds what has been resolved in a file.
type memo struct {
	imports imports
	lombok  bool
	// declared holds the top-level type declarations, and localTypes those in blocks.
	declared, localTypes []syntax.Node
	named                map[string]*Class
	typeParameters       map[syntax.Node][]*TypeParam
	functions            map[syntax.Node]*Function
	captures             map[syntax.Node]*Captures

	// Few of the nodes are ever asked about, and those at every step. slots has the place of each in pages, or 0.
	slots []uint32
	pages []*[pageSize]nodeMemo
	used  uint32
}

const pageSize = 16

// nodeMemo is what has been resolved of one node.
type nodeMemo struct {
	typ  *Type
	ref  *Ref
	call *Call
	// declared is the *Class, *Method or *Local that the node declares, or the value of a literal.
	// An identifier has the *Local that it may name.
	declared any
	// bound reports, of a member, that the identifiers in it have their locals.
	typed, bound bool
}

// at returns the place for what is known of a node of the file, or of the zero Node.
func (m *memo) at(n syntax.Node) *nodeMemo {
	slot := &m.slots[n.Index()]
	if *slot == 0 {
		if m.used%pageSize == 0 {
			m.pages = append(m.pages, new([pageSize]nodeMemo))
		}
		m.used++
		*slot = m.used
	}
	return &m.pages[(*slot-1)/pageSize][(*slot-1)%pageSize]
}

// open prepares the file for questions. Every way to reach one of its nodes starts with a class, and so here.
func (u *Unit) open() {
	if u.memo != nil {
		return
	}
	root := u.Syntax().Root()
	u.memo = &memo{
		lombok: strings.Contains(u.Source.File.Text, "lombok"), slots: make([]uint32, u.file.Size()+1),
		imports: imports{single: map[string][]string{}, singleStatic: map[string][]string{}},
		named:   map[string]*Class{}, typeParameters: map[syntax.Node][]*TypeParam{},
		functions: map[syntax.Node]*Function{}, captures: map[syntax.Node]*Captures{},
	}
	for n := range root.Children() {
		if n.Kind() == syntax.ImportDeclaration {
			u.imports.add(n)
		}
	}
	for n := range u.file.TypeDeclarations() {
		switch parent := n.Parent(); {
		case parent == root:
			u.declared = append(u.declared, n)
		case !isClassBody(parent):
			u.localTypes = append(u.localTypes, n)
		}
	}
}
