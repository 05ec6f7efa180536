package sql

import (
	"fmt"
	"slices"
	"strings"

	"flinklint/lint/release"
)

// Repair is an edit that takes a statement past its trouble.
type Repair struct {
	Range
	Text string
	// Title says what it does. Problem, if there is one, says what is wrong better than the parser can.
	Title, Problem string
	// Risk says what else may have been meant. It is empty if nothing can.
	Risk string
}

// Mend looks for the slip that makes a statement Invalid, by trying the usual ones. seams holds the offsets at which
// the text was put together from pieces.
func Mend(text string, s *Statement, seams []int, version release.Version) *Repair {
	try := func(r Repair) *Statement { return Parse(text[:r.Start]+r.Text+text[r.End:], version) }
	if r := Swallowed(text, s, func() []int { return seams }, version); r != nil {
		return r
	}
	tokens, _ := scan(text)
	i := max(slices.IndexFunc(tokens, func(t token) bool { return t.End > s.At.Start }), 0)
	for _, seam := range slices.Backward(seams) {
		glued := slices.IndexFunc(tokens[:i+1], func(t token) bool { return t.kind == wordToken && t.Start < seam && seam < t.End })
		if glued < 0 {
			continue
		}
		t := tokens[glued]
		r := Repair{Range{seam, seam}, " ", "add a space", fmt.Sprintf("a space is missing between `%s` and `%s`", text[t.Start:seam], text[seam:t.End]), ""}
		if after := try(r); after.Verdict == Valid || after.Verdict == Invalid && after.At.Start > tokens[min(i+1, len(tokens)-1)].End {
			return &r
		}
	}
	for _, r := range slips(text, s, tokens[max(i-1, 0)], tokens[i]) {
		after := try(r)
		passed := after.At.Start > s.At.End+len(r.Text)-(r.End-r.Start)
		recurs := after.Problem == s.Problem && r.Problem == "" && after.At.Start > s.At.End
		// A guess must mend the whole statement. What is surely wrong need only be passed.
		if after.Verdict == Valid || r.Risk == "" && passed || recurs {
			return &r
		}
	}
	return nil
}

// slips returns the edits that may mend the trouble at a token.
func slips(text string, s *Statement, before, t token) (repairs []Repair) {
	written := text[s.At.Start:s.At.End]
	switch {
	case written == "!=":
		return []Repair{{Range: s.At, Text: "<>", Title: "write `<>`"}}
	case written == "==":
		return []Repair{{Range: s.At, Text: "=", Title: "write `=`"}}
	case written == ";" && t.key == ";":
		return []Repair{{Range: s.At, Title: "remove the `;`"}}
	case len(written) > 1 && written[0] == '"' && !strings.Contains(written, "'"):
		return []Repair{{Range: s.At, Text: "'" + written[1:len(written)-1] + "'", Title: "use single quotes", Risk: "a column's name may be meant, which takes backticks"}}
	case before.key == "=" && (t.kind == numberToken || t.kind == wordToken) && s.Kind == CreateTable:
		return []Repair{{Range: s.At, Text: "'" + written + "'", Title: "put the value in single quotes"}}
	case before.key == "," && (t.key == ")" || t.key == "FROM" && !s.Reserved):
		return []Repair{{Range: before.Range, Title: "remove the comma", Problem: "nothing follows this comma"}}
	case s.Reserved:
		repairs = append(repairs, Repair{Range: s.At, Text: "`" + written + "`", Title: "put it in backticks"})
	}
	return append(repairs, Repair{Range{before.End, before.End}, ",", "add a comma", "a comma is missing before `" + t.Text + "`", "something else may be missing"})
}

// Swallowed returns the line end that is missing after a comment, which has taken in the pieces that follow it. Of a
// Valid statement it looks only at a comment that runs to the very end.
func Swallowed(text string, s *Statement, findSeams func() []int, version release.Version) *Repair {
	if len(s.comments) == 0 {
		return nil
	}
	seams := findSeams()
	for _, comment := range s.comments {
		i := slices.IndexFunc(seams, func(seam int) bool { return comment.Start+1 < seam && seam < comment.End })
		if i < 0 || s.Verdict == Valid && comment.End < len(text) {
			continue
		}
		seam := seams[i]
		if rest, _ := scan(text[seam:comment.End]); s.Verdict == Valid && len(rest) <= 2 {
			continue
		}
		after := Parse(text[:seam]+"\n"+text[seam:], version)
		if after.Verdict == Valid || s.Verdict == Invalid && len(after.comments) > len(s.comments) {
			return &Repair{Range{seam, seam}, "\n", "end the line after the comment", "no line end follows this comment, so it swallows the SQL after it", ""}
		}
	}
	return nil
}
