// Package input holds the rules about files that cannot be analysed in full.
package input

import (
	_ "embed"
	"fmt"
	"strings"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/java/syntax"
	"flinklint/lint/program"
)

//go:embed syntaxerror.md
var syntaxErrorPage string

// SyntaxError reports Java that does not parse.
var SyntaxError = lint.NewRule("syntax-error", lint.Warning, syntaxErrorPage, syntaxError, program.Analyzer)

func syntaxError(pass *analysis.Pass) (any, error) {
	for _, unit := range program.Of(pass).Java.Units() {
		if !unit.Source.Named {
			continue
		}
		for _, n := range unit.Syntax().Errors() {
			if n.TooDeep() {
				continue // limit-exceeded reports it
			}
			lint.Report(pass, lint.Fault{
				At: n.Span(), Message: describe(n),
				Help: "fix the syntax: nothing is checked in the broken part",
			})
			break // later errors usually follow from the first
		}
	}
	return nil, nil
}

func describe(n syntax.Node) string {
	words := strings.Fields(n.Text())
	if len(words) == 0 {
		return "this is not valid Java: something is missing here"
	}
	return fmt.Sprintf("this is not valid Java: cannot parse from `%.30s` on", words[0])
}
