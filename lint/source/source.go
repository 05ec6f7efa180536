// Package source holds the text of the files that flinklint reads, and places in them.
package source

import (
	"sort"
	"sync"

	"golang.org/x/text/encoding"
)

// File is the text of a Java, build or deployment file.
type File struct {
	// Path is absolute.
	Path string
	// Text is UTF-8 with no byte order mark. Line ends are as they are on disk.
	Text string

	// raw holds the bytes on disk where Text may differ from them, and declared what decoded them.
	raw      []byte
	declared encoding.Encoding

	once  sync.Once
	lines []int
}

// Lines returns the offset at which each line starts. LF, CRLF and a lone CR each end a line.
func (f *File) Lines() []int {
	f.once.Do(func() {
		f.lines = []int{0}
		for i := range len(f.Text) {
			if c := f.Text[i]; c == '\n' || c == '\r' && (i+1 == len(f.Text) || f.Text[i+1] != '\n') {
				f.lines = append(f.lines, i+1)
			}
		}
	})
	return f.lines
}

// Line returns the line, counted from 1, that holds the offset.
func (f *File) Line(offset int) int {
	return sort.SearchInts(f.Lines(), offset+1)
}

// Hole is the character that stands for an unknown part of a text which a program puts together.
const Hole = "\uFFFC"

// Span is a range of bytes in a file. The zero Span is no place.
type Span struct {
	File       *File
	Start, End int
}

// Valid reports whether s is a place.
func (s Span) Valid() bool { return s.File != nil }

// Text returns the text that s covers.
func (s Span) Text() string { return s.File.Text[s.Start:s.End] }

// Line returns the line, counted from 1, on which s starts.
func (s Span) Line() int { return s.File.Line(s.Start) }

// Error is a fault at a place in a file.
type Error struct {
	At  Span
	Err error
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }
