package types

import (
	"strings"
	"sync"
	"sync/atomic"

	"flinklint/lint/java/syntax"
)

// parsing is how far a file has been read. It is safe for concurrent use.
type parsing struct {
	parse, check sync.Once
	file         *syntax.File
	outline
	// clean is set once the file is known to have no syntax error.
	clean atomic.Bool
	// followed is set once the files that it names have been read ahead.
	followed atomic.Bool
}

// outline is what the tree of a file shows without any name resolved.
type outline struct {
	imports imports
	lombok  bool
	// declared holds the top-level type declarations, and localTypes those in blocks.
	declared, localTypes []syntax.Node
	// slots is for the memo. It is made here so that a core which reads ahead pays for it.
	slots []uint32
}

// Syntax returns the tree of the file. It is safe for concurrent use.
func (u *Unit) Syntax() *syntax.File {
	u.parse.Do(func() {
		u.file = u.index.parser.Parse(u.Source.File)
		if u.outline = outlineOf(u.file); !u.file.Root().Broken() {
			u.clean.Store(true)
		}
	})
	return u.file
}

func outlineOf(file *syntax.File) outline {
	o := outline{
		imports: imports{single: map[string][]string{}, singleStatic: map[string][]string{}},
		lombok:  strings.Contains(file.Source.Text, "lombok"), slots: make([]uint32, file.Size()+1),
	}
	clear(o.slots)
	for n := range file.Root().Children() {
		if n.Kind() == syntax.ImportDeclaration {
			o.imports.add(n)
		}
	}
	for n := range file.TypeDeclarations() {
		switch parent := n.Parent(); {
		case parent == file.Root():
			o.declared = append(o.declared, n)
		case !isClassBody(parent):
			o.localTypes = append(o.localTypes, n)
		}
	}
	return o
}

// Errors returns the outermost places in the file that do not parse. It parses no file that a quick check finds sound.
func (u *Unit) Errors() []syntax.Node {
	if u.memo == nil && u.sound() {
		return nil
	}
	return u.Syntax().Errors()
}

func (u *Unit) sound() bool {
	u.check.Do(func() {
		if !u.clean.Load() && syntax.Sound(u.Source.File.Text) {
			u.clean.Store(true)
		}
	})
	return u.clean.Load()
}
