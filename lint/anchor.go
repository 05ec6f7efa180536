package lint

import (
	"slices"
	"strings"
	"unicode"

	"flinklint/lint/java/syntax"
	"flinklint/lint/source"
)

// Anchor tells a finding from the others in its file without its line or its message, so that it can be recognised
// after the code has moved or been reformatted, and by a later release.
type Anchor struct {
	// Scope names the declarations around the finding, such as OrderJob.main. It is empty outside Java files.
	Scope string
	// Code is the marked code up to its first brace, without comments and layout.
	Code string
	// Statement is the statement around it, likewise. It only serves to tell apart findings that are otherwise equal.
	Statement string
}

// anchor describes at.
func (s *sieve) anchor(at source.Span) Anchor {
	if !at.Valid() {
		return Anchor{}
	}
	src := s.whole.Source(at.File.Path)
	if src == nil {
		return Anchor{Code: compact(at, nil)}
	}
	tree := s.java().Unit(src).Syntax()
	node := tree.NodeAt(at.Start)
	var names []string
	for n := node; n.Valid(); n = n.Parent() {
		member := n.Kind() == syntax.MethodDeclaration || n.Kind() == syntax.ConstructorDeclaration ||
			n.Kind() == syntax.VariableDeclarator && n.Parent().Kind() == syntax.FieldDeclaration
		if member || n.IsTypeDeclaration() {
			names = append(names, n.Name())
		}
	}
	slices.Reverse(names)
	a := Anchor{Scope: strings.Join(names, ".")}
	a.Code, _, _ = strings.Cut(compact(at, tree.Comments()), "{")
	// The name of a declaration sets it apart already, and its body may change freely.
	if n := statementAround(node); n.Valid() && !n.IsTypeDeclaration() && n.Kind() != syntax.MethodDeclaration {
		a.Statement = compact(n.Span(), tree.Comments())
	}
	return a
}

// compact returns the text of s without comments, and with a space only between two words.
func compact(s source.Span, comments []syntax.Node) string {
	var b strings.Builder
	inWord, apart := false, false
	for i, c := range s.Text() {
		offset := s.Start + i
		for len(comments) > 0 && comments[0].Span().End <= offset {
			comments = comments[1:]
		}
		if unicode.IsSpace(c) || len(comments) > 0 && comments[0].Start() <= offset {
			apart = true
			continue
		}
		word := c == '_' || c == '$' || unicode.IsLetter(c) || unicode.IsDigit(c)
		if apart && inWord && word {
			b.WriteByte(' ')
		}
		b.WriteRune(c)
		inWord, apart = word, false
	}
	return b.String()
}

// statementAround returns the innermost statement or declaration that is n or holds it. A block does not count: it
// belongs to what it is the body of.
func statementAround(n syntax.Node) syntax.Node {
	for ; n.Valid(); n = n.Parent() {
		switch n.Parent().Kind() {
		case syntax.Program, syntax.Block, syntax.ConstructorBody, syntax.SwitchBlockStatementGroup,
			syntax.ClassBody, syntax.InterfaceBody, syntax.EnumBody, syntax.EnumBodyDeclarations:
			return n
		default:
		}
	}
	return n
}
