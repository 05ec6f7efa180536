package lint

import (
	"strings"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint/source"
)

// Fix is a change to the source that removes a fault. Package fix builds and applies it.
type Fix struct {
	// Title says what it does, such as "add .returns(Types.STRING)".
	Title string
	// Risk says what else it may change. Only a fix without one is safe.
	Risk string
	// Edits do not overlap, and are applied all or none.
	Edits []Edit
}

// Edit replaces a span, which may be empty, with text.
type Edit struct {
	At   source.Span
	Text string
}

// riskMark sets the risk apart from the title, in the message of an analysis.SuggestedFix.
const riskMark = "; unsafe: "

// Safe reports whether the fix changes nothing but the fault.
func (f Fix) Safe() bool { return f.Risk == "" }

// String returns the title, and any risk.
func (f Fix) String() string {
	if f.Safe() {
		return f.Title
	}
	return f.Title + riskMark + f.Risk
}

// Fix returns the first safe fix of the finding or else, if unsafe ones are allowed, the first of those.
func (f Finding) Fix(unsafe bool) (Fix, bool) {
	for _, fix := range f.Fixes {
		if fix.Safe() {
			return fix, true
		}
	}
	if unsafe && len(f.Fixes) > 0 {
		return f.Fixes[0], true
	}
	return Fix{}, false
}

func suggest(pass *analysis.Pass, fixes []Fix) (suggested []analysis.SuggestedFix) {
	for _, fix := range fixes {
		s := analysis.SuggestedFix{Message: fix.String()}
		for _, edit := range fix.Edits {
			pos, end := Range(pass, edit.At)
			s.TextEdits = append(s.TextEdits, analysis.TextEdit{Pos: pos, End: end, NewText: []byte(edit.Text)})
		}
		suggested = append(suggested, s)
	}
	return suggested
}

// fixes undoes suggest.
func (p *positions) fixes(suggested []analysis.SuggestedFix) (fixes []Fix) {
	for _, s := range suggested {
		var fix Fix
		fix.Title, fix.Risk, _ = strings.Cut(s.Message, riskMark)
		for _, edit := range s.TextEdits {
			fix.Edits = append(fix.Edits, Edit{At: p.span(edit.Pos, edit.End), Text: string(edit.NewText)})
		}
		fixes = append(fixes, fix)
	}
	return fixes
}

// applicable returns the fixes that edit only Java files which the user has named, and which parse.
func (s *sieve) applicable(fixes []Fix) (kept []Fix) {
	for _, fix := range fixes {
		ok := len(fix.Edits) > 0
		for _, edit := range fix.Edits {
			src := s.whole.Source(pathOf(edit.At))
			ok = ok && src != nil && src.Named && len(s.java().Unit(src).Errors()) == 0
		}
		if ok {
			kept = append(kept, fix)
		}
	}
	return kept
}
