// Package syntax parses Java into a flat, immutable tree. No other package touches tree-sitter or cgo.
package syntax

// #include <stdlib.h>
// #include "flatten.h"
import "C"

import (
	"slices"
	"strings"
	"sync"
	"unsafe"

	sitter "github.com/smacker/go-tree-sitter"
	"github.com/smacker/go-tree-sitter/java"

	"flinklint/lint/source"
)

// MaxDepth is the deepest nesting that is kept. Real code stays below 100 levels.
const MaxDepth = 2000

// node has the layout of flat_node.
type node struct {
	start, end, next, parent uint32
	kind                     Kind
	role                     Role
	flags                    uint8
}

const (
	broken  = C.FLAT_BROKEN
	tooDeep = C.FLAT_TOO_DEEP
)

var grammar = sync.OnceValue(func() *C.flat_grammar {
	C.arena_install()
	g := &C.flat_grammar{
		error: C.uint8_t(Error), modifiers: C.uint8_t(Modifiers), string: C.uint8_t(StringLiteral), max_depth: MaxDepth,
		token: C.uint8_t(Token), line_comment: C.uint8_t(LineComment), block_comment: C.uint8_t(BlockComment),
	}
	language, kinds, roles := java.GetLanguage(), strings.Fields(kindNames), strings.Fields(roleNames)
	for symbol := range sitter.Symbol(language.SymbolCount()) {
		kind := Token
		if language.SymbolType(symbol) == sitter.SymbolTypeRegular {
			kind = Error + Kind(slices.Index(kinds, language.SymbolName(symbol))) // Other precedes Error
		}
		g.kinds[symbol] = C.uint8_t(kind)
	}
	for id := C.uint16_t(1); id <= C.uint16_t(C.ts_language_field_count(C.tree_sitter_java())); id++ {
		name := C.GoString(C.ts_language_field_name_for_id(C.tree_sitter_java(), id))
		g.roles[id] = C.uint8_t(slices.Index(roles, name) + 1)
	}
	for _, kind := range []Kind{BinaryExpression, UnaryExpression, AssignmentExpression} {
		g.has_operator[kind] = 1
	}
	return g
})

// flatten parses a text, and lends use its nodes: the tree, and then the comments.
func flatten(text string, use func([]node)) {
	tree := C.flat_parse((*C.char)(unsafe.Pointer(unsafe.StringData(text))), C.uint32_t(len(text)), grammar())
	defer C.free(unsafe.Pointer(tree.nodes))
	use(unsafe.Slice((*node)(unsafe.Pointer(tree.nodes)), tree.count))
}

func parseWhole(text string) (nodes []node) {
	flatten(text, func(lent []node) { nodes = slices.Clone(lent) })
	return nodes
}

// Parser parses the files of one project, each the faster for those before. The zero Parser is ready, and safe for
// concurrent use.
type Parser struct {
	// Trees, when not nil, holds what other parsers have parsed.
	Trees  *Trees
	shapes shapes
}

// Trees remembers the latest tree for each path. The zero value is ready, and safe for concurrent use.
type Trees struct{ byPath sync.Map }

// Parse parses one Java file, as a new Parser does.
func Parse(src *source.File) *File { return new(Parser).Parse(src) }

// Parse parses a Java file. It always returns a tree: see File.Errors.
func (p *Parser) Parse(src *source.File) *File {
	if p.Trees == nil {
		return p.parse(src)
	}
	if known, ok := p.Trees.byPath.Load(src.Path); ok && known.(*File).Source == src {
		return known.(*File)
	} else if ok && known.(*File).Source.Text == src.Text {
		f := &File{Source: src, nodes: known.(*File).nodes}
		p.Trees.byPath.Store(src.Path, f)
		return f
	}
	f := p.parse(src)
	p.Trees.byPath.Store(src.Path, f)
	return f
}

func (p *Parser) parse(src *source.File) *File {
	text := withLineFeeds(src.Text)
	f := &File{Source: src, nodes: p.shapes.parse(text)}
	if f.nodes == nil {
		f.nodes = parseWhole(text)
	}
	if f.Root().Broken() {
		if eased := ease(text); eased != text {
			f.nodes = parseWhole(eased)
		}
	}
	return f
}
