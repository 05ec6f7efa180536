// Package xmltree reads an XML file into elements that know their places.
package xmltree

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"flinklint/lint/source"
)

// MaxDepth is the deepest nesting that is read.
const MaxDepth = 200

// ErrTooDeep is the cause of the error for a file that is nested more deeply than MaxDepth.
var ErrTooDeep = fmt.Errorf("elements are nested more deeply than the limit of %d", MaxDepth)

// Node is an element. Its methods take a nil Node for an element with nothing in it.
type Node struct {
	Name string
	// Text is its character data, trimmed.
	Text string
	// At is the text or, if there is none, the start tag.
	At       source.Span
	Attrs    []xml.Attr
	Children []*Node
}

// Parse decodes a file by the encoding that it declares, and returns it with its root element.
// It expands the entities of XML and HTML, as Maven does, and none that the file defines.
// With an error, the root holds what came before it, or is nil.
func Parse(path string, data []byte) (*source.File, *Node, *source.Error) {
	file := source.Decode(path, data, nil)
	label := "utf-8"
	prolog := xml.NewDecoder(strings.NewReader(file.Text))
	prolog.CharsetReader = func(declared string, r io.Reader) (io.Reader, error) {
		label = declared
		return r, nil
	}
	_, _ = prolog.RawToken() // The full parse meets any error again.
	declared, err := htmlindex.Get(label)
	if err != nil {
		return file, nil, &source.Error{At: source.Span{File: file}, Err: fmt.Errorf("the encoding %q is not known", label)}
	}
	if label != "utf-8" {
		file = source.Decode(path, data, declared)
	}
	root, fault := parse(file)
	return file, root, fault
}

func parse(file *source.File) (*Node, *source.Error) {
	decoder := xml.NewDecoder(strings.NewReader(file.Text))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	document := &Node{}
	open := []*Node{document}
	for {
		start := int(decoder.InputOffset())
		token, err := decoder.Token()
		at := source.Span{File: file, Start: start, End: int(decoder.InputOffset())}
		if err == nil && len(open) > MaxDepth {
			err = ErrTooDeep
		}
		if err != nil {
			return finish(document, at, err)
		}
		top := open[len(open)-1]
		switch t := token.(type) {
		case xml.StartElement:
			n := &Node{Name: t.Name.Local, At: at, Attrs: t.Attr}
			top.Children = append(top.Children, n)
			open = append(open, n)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if written := strings.TrimSpace(at.Text()); written != "" && top.Text == "" {
				at.Start += strings.Index(at.Text(), written)
				at.End = at.Start + len(written)
				top.Text, top.At = strings.TrimSpace(string(t)), at
			}
		}
	}
}

func finish(document *Node, at source.Span, err error) (*Node, *source.Error) {
	var root *Node
	if len(document.Children) > 0 {
		root = document.Children[0]
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New(syntax.Msg)
	} else if errors.Is(err, io.EOF) {
		if root != nil {
			return root, nil
		}
		err = errors.New("there is no element")
	}
	return root, &source.Error{At: at, Err: err}
}

// Child returns the first element down a path of names, or nil.
func (n *Node) Child(path ...string) *Node {
	if n == nil || len(path) == 0 {
		return n
	}
	for _, child := range n.Children {
		if child.Name == path[0] {
			return child.Child(path[1:]...)
		}
	}
	return nil
}

// Get returns the text of the element down a path of names, or "".
func (n *Node) Get(path ...string) string {
	if child := n.Child(path...); child != nil {
		return child.Text
	}
	return ""
}

// List returns the children of the element down a path of names.
func (n *Node) List(path ...string) []*Node {
	if child := n.Child(path...); child != nil {
		return child.Children
	}
	return nil
}

// Attr returns the value of an attribute, or "".
func (n *Node) Attr(name string) string {
	for _, a := range n.Attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// All yields the element and all those in it, in the order of the file.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.visit(yield) }
}

func (n *Node) visit(yield func(*Node) bool) bool {
	if n == nil {
		return true
	}
	if !yield(n) {
		return false
	}
	for _, child := range n.Children {
		if !child.visit(yield) {
			return false
		}
	}
	return true
}
