package eval

import (
	"slices"

	"flinklint/lint/source"
)

// This file keeps the places of a string's bytes.

// Hole is the character that stands for an unknown part of a Text.
const Hole = source.Hole

// Text is a string with the place of each of its bytes.
type Text struct {
	String string
	runs   []run
}

// run is some bytes of a Text that are written together or, in a Hole, stand for one value.
type run struct {
	// start and end are offsets in the Text.
	start, end int
	at         source.Span
	// spelt reports that at has one byte for each of them. Else each has all of it, as with an escape.
	spelt bool
	hole  Value
}

// within returns the part of a run that lies in a range of offsets.
func (r run) within(start, end int) run {
	start, end = max(start, r.start), min(end, r.end)
	if r.spelt {
		r.at.Start, r.at.End = r.at.Start+start-r.start, r.at.Start+end-r.start
	}
	r.start, r.end = start, end
	return r
}

// overlapping returns the runs that have bytes in a range.
func overlapping(runs []run, start, end int) []run {
	first, _ := slices.BinarySearchFunc(runs, start+1, func(r run, offset int) int { return r.end - offset })
	last, _ := slices.BinarySearchFunc(runs, end, func(r run, offset int) int { return r.start - offset })
	if start < 0 || start >= end {
		return nil
	}
	return runs[first:max(first, last)]
}

// Span returns the place of a range of bytes. If they are not written together, it is that of the first ones that are.
// It is no place if the first is not written anywhere, as with the digits of a computed number.
func (t *Text) Span(start, end int) (at source.Span) {
	end = max(end, start+1)
	for i, r := range overlapping(t.runs, start, end) {
		next := r.within(start, end).at
		if i == 0 {
			at = next
		}
		if next.File != at.File || next.Start > at.End || next.End < at.End || i > 0 && r.spelt && next.Start+1 < at.End {
			break
		}
		at.End = next.End
	}
	return at
}

// HoleAt returns the value that the Hole at an offset stands for, or nil.
func (t *Text) HoleAt(offset int) Value {
	if runs := overlapping(t.runs, offset, offset+1); len(runs) > 0 {
		return runs[0].hole
	}
	return nil
}

// draft is a Text that grows.
type draft struct {
	bytes []byte
	runs  []run
}

func (d *draft) add(t *Text, start, end int) {
	for _, r := range overlapping(t.runs, start, end) {
		r = r.within(start, end)
		d.write(t.String[r.start:r.end], r)
	}
}

// write adds text that has the place, or the hole, of a run.
func (d *draft) write(text string, r run) {
	r.start, r.end, d.bytes = len(d.bytes), len(d.bytes)+len(text), append(d.bytes, text...)
	last := len(d.runs) - 1
	switch {
	case text == "":
	case last >= 0 && r.spelt && d.runs[last].spelt && d.runs[last].at.File == r.at.File && d.runs[last].at.End == r.at.Start:
		d.runs[last].end, d.runs[last].at.End = r.end, r.at.End
	default:
		d.runs = append(d.runs, r)
	}
}

func (d *draft) hole(v Value) { d.write(Hole, run{hole: v}) }

// cut drops the bytes from an offset on.
func (d *draft) cut(offset int) {
	d.bytes, d.runs = d.bytes[:offset], d.runs[:len(overlapping(d.runs, 0, offset))]
	if last := len(d.runs) - 1; last >= 0 {
		d.runs[last] = d.runs[last].within(0, offset)
	}
}
