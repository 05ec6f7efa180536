package lint

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint/internal/spell"
	"flinklint/lint/java/syntax"
	"flinklint/lint/source"
)

//go:embed unused-suppression.md
var unusedSuppressionPage string

// UnusedSuppression reports the suppressions that do nothing. Only Run knows which those are, once the other rules
// have finished, so it reports them on this rule's behalf.
var UnusedSuppression = NewRule("unused-suppression", Warning, unusedSuppressionPage,
	func(*analysis.Pass) (any, error) { return nil, nil }).Piecewise()

// WithOwnRules returns the rules, and those that Run itself reports.
func WithOwnRules(rules []*Rule) []*Rule {
	if slices.Contains(rules, UnusedSuppression) {
		return rules
	}
	return append(slices.Clip(rules), UnusedSuppression)
}

// suppression hides the findings of one rule that start in a part of a file.
type suppression struct {
	// at is the name of the rule or, when there is a flaw, the comment.
	at     source.Span
	covers source.Span
	// flaw says what is wrong with a comment from which no rule could be read.
	flaw string
	used bool
}

// suppressionsIn returns the suppressions of a file, one for each rule that they name.
func suppressionsIn(tree *syntax.File) []*suppression {
	var all []*suppression
	for _, comment := range tree.Comments() {
		if d, ok := parseDirective(comment.Text()); ok {
			all = append(all, fromComment(comment, d)...)
		}
	}
	tree.Root().Walk(func(n syntax.Node) bool {
		if n.Kind() == syntax.Annotation && strings.TrimPrefix(n.Name(), "java.lang.") == "SuppressWarnings" {
			all = append(all, fromAnnotation(n)...)
		}
		return true
	})
	return all
}

// Suppression returns the edit that hides a finding with a comment above its statement or declaration. There is none
// outside Java files, in a file that does not parse, and for a finding about a suppression.
func (f Finding) Suppression() (Fix, bool) {
	file := f.At.File
	if !strings.HasSuffix(file.Path, ".java") || f.Rule == UnusedSuppression {
		return Fix{}, false
	}
	tree := syntax.Parse(file)
	statement := statementAround(tree.NodeAt(f.At.Start))
	if !statement.Valid() || tree.Root().Broken() {
		return Fix{}, false
	}
	before := file.Text[file.Lines()[statement.Span().Line()-1]:statement.Start()]
	indent := before[:len(before)-len(strings.TrimLeft(before, " \t"))]
	newLine := "\n" + indent
	if strings.Contains(file.Text, "\r\n") {
		newLine = "\r" + newLine
	}
	text := "// " + marker + ignoreHere + " " + f.Rule.Name + newLine
	if before != indent { // after other code, the comment would speak of that
		text = newLine + text
	}
	at := source.Span{File: file, Start: statement.Start(), End: statement.Start()}
	return Fix{Title: "suppress " + f.Rule.Name + " here", Edits: []Edit{{At: at, Text: text}}}, true
}

func fromComment(comment syntax.Node, d directive) []*suppression {
	at := comment.Span()
	covers := source.Span{File: at.File, End: len(at.File.Text) + 1}
	switch {
	case d.verb.text != ignoreHere && d.verb.text != ignoreFile:
		err := spell.Unknown("directive", marker+d.verb.text, []string{marker + ignoreHere, marker + ignoreFile})
		return []*suppression{{at: at, flaw: err.Error()}}
	case len(d.rules) == 0:
		return []*suppression{{at: at, flaw: "this suppression names no rule"}}
	case d.verb.text == ignoreHere:
		covers = commented(comment)
	}
	all := make([]*suppression, len(d.rules))
	for i, rule := range d.rules {
		start := at.Start + rule.offset
		all[i] = &suppression{at: source.Span{File: at.File, Start: start, End: start + len(rule.text)}, covers: covers}
	}
	return all
}

// commented returns a comment with the code that it speaks of: its own line and the statement there if code comes
// before it, and otherwise the statement that follows.
func commented(comment syntax.Node) source.Span {
	tree, at := comment.File(), comment.Span()
	withStatementAt := func(offset int) source.Span {
		if s := statementAround(tree.NodeAt(offset)); s.Valid() {
			at.Start, at.End = min(at.Start, s.Start()), max(at.End, s.Span().End)
		}
		return at
	}

	comments := tree.Comments()
	own := slices.Index(comments, comment)
	endBefore := func(offset int) int { return len(strings.TrimRightFunc(at.File.Text[:offset], unicode.IsSpace)) }
	lineStart, codeEnd := at.File.Lines()[at.Line()-1], endBefore(at.Start)
	for i := own - 1; i >= 0 && codeEnd > lineStart && comments[i].Span().End == codeEnd; i-- {
		codeEnd = endBefore(comments[i].Start())
	}
	if codeEnd > lineStart {
		at.Start = lineStart
		return withStatementAt(codeEnd - 1)
	}

	next := at.Start
	for _, c := range comments[own:] {
		if c.Start() != next {
			break
		}
		next = len(at.File.Text) - len(strings.TrimLeftFunc(at.File.Text[c.Span().End:], unicode.IsSpace))
	}
	if strings.HasPrefix(at.File.Text[next:], "}") {
		return at // nothing follows in its block, and it must not fall back on the whole method
	}
	return withStatementAt(next)
}

func fromAnnotation(annotation syntax.Node) []*suppression {
	declaration := annotation.Parent()
	if declaration.Kind() == syntax.Modifiers {
		declaration = declaration.Parent()
	}
	var all []*suppression
	annotation.Walk(func(n syntax.Node) bool {
		names, ok := strings.CutPrefix(n.Text(), `"`+marker)
		if n.Kind() != syntax.StringLiteral || !ok {
			return true
		}
		start := n.Start() + len(`"`+marker)
		for name := range strings.SplitSeq(strings.TrimSuffix(names, `"`), ",") {
			trimmed := strings.TrimSpace(name)
			offset := start + strings.Index(name, trimmed)
			at := source.Span{File: n.Span().File, Start: offset, End: offset + len(trimmed)}
			all = append(all, &suppression{at: at, covers: declaration.Span()})
			start += len(name) + len(",")
		}
		return false
	})
	return all
}

// suppress reports whether any of the suppressions hides f, and marks those that do.
func suppress(suppressions []*suppression, f Finding) bool {
	hidden := false
	for _, s := range suppressions {
		if s.covers.Start <= f.At.Start && f.At.Start < s.covers.End && s.at.Text() == f.Rule.Name {
			s.used, hidden = true, true
		}
	}
	return hidden
}

// complaint returns the finding that s deserves, if any. The rules that checked the whole file are those for which
// ran is true.
func (s *suppression) complaint(rules []*Rule, ran func(*Rule) bool) (Finding, bool) {
	f := Finding{Rule: UnusedSuppression, Level: UnusedSuppression.Level, At: s.at}
	if s.flaw != "" {
		f.Message, f.Help = s.flaw, "write `// flinklint:ignore RULE reason`"
		return f, true
	}
	rule, err := FindRule(rules, s.at.Text())
	if err != nil {
		f.Message, f.Help = "this suppression names an "+err.Error(), "`flinklint rules` lists the rules"
		return f, true
	}
	f.Message = fmt.Sprintf("this suppression hides nothing: %s has no finding here", rule.Name)
	f.Help = "remove it, or move it to the statement or declaration that the finding marks"
	return f, !s.used && rule != UnusedSuppression && !rule.Compares && ran(rule)
}
