// Package yamltree reads a YAML file, which may be a template, into nodes that know their places.
package yamltree

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"flinklint/lint/source"
)

// The limits on a file once its aliases are expanded.
const (
	MaxNodes = 200_000
	MaxDepth = 200
)

// ErrTooLarge is the cause of the error for a file that passes MaxNodes or MaxDepth.
var ErrTooLarge = fmt.Errorf("with its aliases expanded it passes the limit of %d values or %d levels", MaxNodes, MaxDepth)

// Kind tells scalars, mappings and sequences apart.
type Kind int

// The kinds of node.
const (
	Scalar Kind = iota
	Mapping
	Sequence
)

// Node is a value, with aliases and merge keys resolved. Its methods take a nil Node for an absent one.
type Node struct {
	Kind Kind
	// Text is the value of a scalar, and is empty for null. An action of a template reads as Hole, padded to its length.
	Text string
	// At is the scalar as written, without its quotes or its block header. For other kinds it is the first scalar.
	At source.Span
	// Key is the key that it has in a mapping, or nil.
	Key *Node
	// Items holds the values of a mapping or a sequence.
	Items []*Node
	// Null reports that it is null, or that nothing is written.
	Null bool
	// Open is an action of a template that adds to it, or zero.
	Open source.Span
	// Maybe reports that a template may leave it out of its document.
	Maybe bool
}

// Get returns the node down a path of keys, or nil.
func (n *Node) Get(path ...string) *Node {
	if n == nil || len(path) == 0 {
		return n
	}
	for _, item := range n.Items {
		if item.Key != nil && item.Key.Text == path[0] {
			return item.Get(path[1:]...)
		}
	}
	return nil
}

// Value returns the text of the scalar down a path of keys, or "".
func (n *Node) Value(path ...string) string {
	n = n.Get(path...)
	if n != nil {
		return n.Text
	}
	return ""
}

// List returns the items of the node down a path of keys.
func (n *Node) List(path ...string) []*Node {
	n = n.Get(path...)
	if n != nil {
		return n.Items
	}
	return nil
}

// Parse returns the documents of a file. With an error, they are those before it.
func Parse(file *source.File) ([]*Node, *source.Error) {
	return ParseSpan(source.Span{File: file, End: len(file.Text)})
}

// ParseSpan parses a part of a file, such as a block scalar that holds YAML itself.
func ParseSpan(at source.Span) ([]*Node, *source.Error) {
	b := &builder{file: at.File, offset: at.Start, text: Mask(at.Text()), template: Scan(at.Text())}
	b.lines = lineStarts(b.text)
	decoder := yaml.NewDecoder(strings.NewReader(b.text))
	var documents []*Node
	var starts []int
	defer func() {
		for _, in := range b.template.Includes {
			if i, _ := slices.BinarySearch(starts, in.Start); i > 0 {
				b.open(documents[i-1], in)
			}
		}
	}()
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return documents, b.syntaxError(err)
		}
		b.first = b.position(document.Content[0].Line, document.Content[0].Column)
		root := b.build(document.Content[0], 0)
		if b.count > MaxNodes {
			return documents, &source.Error{At: root.At, Err: ErrTooLarge}
		}
		documents, starts = append(documents, root), append(starts, b.position(document.Line, 1))
	}
}

type builder struct {
	file   *source.File
	offset int
	text   string
	lines  []int
	count  int
	// template holds the actions of the text. A branch that starts before first holds the whole document.
	template Template
	first    int
	// last is the latest place that was worked out, from which the next on its line is counted.
	last struct{ line, column, offset int }
}

// lineStarts returns the offsets of the lines, as the YAML scanner counts them.
func lineStarts(text string) []int {
	starts := []int{0}
	for i, r := range text {
		if r == '\n' || r == '\u0085' || r == '\u2028' || r == '\u2029' || r == '\r' && !strings.HasPrefix(text[i:], "\r\n") {
			starts = append(starts, i+utf8.RuneLen(r))
		}
	}
	return starts
}

func (b *builder) span(start, end int) source.Span {
	return source.Span{File: b.file, Start: b.offset + start, End: b.offset + end}
}

func (b *builder) syntaxError(err error) *source.Error {
	message, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if m := regexp.MustCompile(`^line (\d+): (.*)`).FindStringSubmatch(message); m != nil {
		line, _ = strconv.Atoi(m[1])
		message = m[2]
	}
	start := b.position(line, 1)
	return &source.Error{At: b.span(start, b.lineEnd(start)), Err: errors.New(message)}
}

// position turns a line and a column, which counts characters, into an offset.
func (b *builder) position(line, column int) int {
	if b.last.line != line || b.last.column > column {
		b.last.line, b.last.column, b.last.offset = line, 1, b.lines[min(max(line, 1), len(b.lines))-1]
	}
	for ; b.last.column < column; b.last.column++ {
		_, size := utf8.DecodeRuneInString(b.text[b.last.offset:])
		b.last.offset += size
	}
	return b.last.offset
}

func (b *builder) lineEnd(offset int) int {
	if i := strings.IndexAny(b.text[offset:], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(b.text)
}

func (b *builder) build(y *yaml.Node, depth int) *Node {
	b.count++
	if depth > MaxDepth {
		b.count = MaxNodes + 1
	}
	if y.Kind == yaml.AliasNode {
		y = y.Alias
	}
	// A long text, and a long way back to an anchor, take as long as many values.
	const bytesPerValue = 32
	b.count += len(y.Value) / bytesPerValue
	if y.Line != b.last.line || y.Column < b.last.column {
		b.count += y.Column / bytesPerValue
	} else {
		b.count += (y.Column - b.last.column) / bytesPerValue
	}
	start := b.position(y.Line, y.Column)
	n := &Node{At: b.span(start, start), Null: y.Tag == "!!null", Maybe: b.template.Conditional(start, b.first)}
	switch {
	case b.count > MaxNodes:
	case y.Kind == yaml.MappingNode:
		n.Kind, n.Items = Mapping, b.entries(y, depth)
	case y.Kind == yaml.SequenceNode:
		n.Kind = Sequence
		for i := 0; i < len(y.Content) && b.count <= MaxNodes; i++ {
			n.Items = append(n.Items, b.build(y.Content[i], depth+1))
		}
	case y.Tag != "!!null":
		n.Text, n.At = y.Value, b.scalarSpan(y, start)
	}
	if len(n.Items) > 0 {
		n.At = n.Items[0].At
		if n.Kind == Mapping {
			n.At = n.Items[0].Key.At
		}
	}
	return n
}

// entries returns the entries of a mapping, followed by those that it merges in and does not override.
func (b *builder) entries(y *yaml.Node, depth int) []*Node {
	var entries, merged []*Node
	seen := map[string]bool{}
	for i := 0; i+1 < len(y.Content) && b.count <= MaxNodes; i += 2 {
		key, item := b.build(y.Content[i], depth+1), b.build(y.Content[i+1], depth+1)
		switch {
		case y.Content[i].Tag != "!!merge":
			item.Key, item.Maybe, seen[key.Text] = key, key.Maybe, true
			entries = append(entries, item)
		case item.Kind == Mapping:
			merged = append(merged, item.Items...)
		default:
			for _, part := range item.Items {
				merged = append(merged, part.Items...)
			}
		}
	}
	for _, item := range merged {
		if item.Key != nil && !seen[item.Key.Text] {
			seen[item.Key.Text] = true
			entries = append(entries, item)
		}
	}
	return entries
}

// scalarSpan finds where a scalar is written, by following its words through the text from start on.
func (b *builder) scalarSpan(y *yaml.Node, start int) source.Span {
	block := y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0
	if block {
		start = b.lineEnd(start)
	} else if y.Anchor != "" {
		start = min(start+len("&"+y.Anchor), len(b.text))
	}
	first, end := -1, start
	for word := range strings.FieldsSeq(y.Value) {
		const widestGap = 1 << 10
		i := strings.Index(b.text[end:min(end+len(word)+widestGap, len(b.text))], word)
		if i < 0 || !block && first < 0 && strings.ContainsAny(b.text[end:end+i], "\r\n") {
			return b.span(start, b.lineEnd(start)) // It is written with escapes.
		}
		if first < 0 {
			first = end + i
		}
		end += i + len(word)
	}
	if block || first < 0 {
		first = start // A block keeps its indentation, so that it can be parsed in turn.
	}
	return b.span(first, end)
}
