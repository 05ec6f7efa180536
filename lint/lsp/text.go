package lsp

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"
	"go.lsp.dev/protocol"

	"flinklint/lint/source"
)

// encoding says what the columns of the editor count.
type encoding protocol.PositionEncodingKind

const (
	utf8Units  = encoding(protocol.PositionEncodingKindUTF8)
	utf16Units = encoding(protocol.PositionEncodingKindUTF16)
	utf32Units = encoding(protocol.PositionEncodingKindUTF32)
)

func (e encoding) width(c rune) uint32 {
	switch e {
	case utf8Units:
		return uint32(utf8.RuneLen(c))
	case utf16Units:
		return uint32(utf16.RuneLen(c))
	}
	return 1
}

func (e encoding) position(f *source.File, offset int) protocol.Position {
	p := protocol.Position{Line: uint32(f.Line(offset) - 1)}
	for _, c := range f.Text[f.Lines()[p.Line]:offset] {
		p.Character += e.width(c)
	}
	return p
}

// offset undoes position. A place beyond its line, or beyond the text, stands for the end of that.
func (e encoding) offset(f *source.File, p protocol.Position) int {
	if uint64(p.Line) >= uint64(len(f.Lines())) {
		return len(f.Text)
	}
	start, column := f.Lines()[p.Line], uint32(0)
	for i, c := range f.Text[start:] {
		column += e.width(c)
		if column > p.Character || c == '\n' || c == '\r' {
			return start + i
		}
	}
	return len(f.Text)
}

func (e encoding) rangeOf(s source.Span) protocol.Range {
	return protocol.Range{Start: e.position(s.File, s.Start), End: e.position(s.File, s.End)}
}

func (e encoding) span(f *source.File, r protocol.Range) source.Span {
	start := e.offset(f, r.Start)
	return source.Span{File: f, Start: start, End: max(start, e.offset(f, r.End))}
}

// edit replaces a range of one text. moved is where the replacement starts in the other.
type edit struct {
	start, end, moved int
	text              string
}

// changedLines returns the edits, of whole lines and in order, that turn one text into another.
func changedLines(before, after string) (edits []edit) {
	if before == after {
		return nil
	}
	grown := 0
	for _, e := range udiff.Lines(before, after) {
		if last := len(edits) - 1; last >= 0 && edits[last].end == e.Start {
			edits[last].end, edits[last].text = e.End, edits[last].text+e.New
		} else {
			edits = append(edits, edit{start: e.Start, end: e.End, moved: e.Start + grown, text: e.New})
		}
		grown += len(e.New) - (e.End - e.Start)
	}
	return edits
}

// changes holds the edits that turn one text into another, in order.
type changes []edit

// changesOf is changedLines, without what each edit leaves as it is at its two ends.
func changesOf(before, after string) changes {
	edits := changedLines(before, after)
	for i := range edits {
		e := &edits[i]
		for e.start < e.end {
			_, size := utf8.DecodeRuneInString(before[e.start:e.end])
			rest, same := strings.CutPrefix(e.text, before[e.start:e.start+size])
			if !same || before[e.start] == '\r' { // no position lies within a CRLF
				break
			}
			e.start, e.moved, e.text = e.start+size, e.moved+size, rest
		}
		for e.start < e.end {
			_, size := utf8.DecodeLastRuneInString(before[e.start:e.end])
			rest, same := strings.CutSuffix(e.text, before[e.end-size:e.end])
			if !same {
				break
			}
			e.end, e.text = e.end-size, rest
		}
	}
	return edits
}

// move returns where the character at an offset is after the changes. If it is gone, that is where its replacement starts.
func (c changes) move(offset int) (moved int, kept bool) {
	moved = offset
	for _, e := range c {
		switch {
		case offset < e.start:
			return moved, true
		case offset < e.end:
			return e.moved, false
		}
		moved = offset - e.end + e.moved + len(e.text)
	}
	return moved, true
}
