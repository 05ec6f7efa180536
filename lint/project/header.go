package project

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// What the top of a Java file says is read here without a parse, as every file of the project is asked.

// saysGenerated reports whether the comments at the top of a file, or an annotation of its class,
// say that a tool wrote it.
func saysGenerated(text string) bool {
	const searched = 8 << 10
	text = text[:min(len(text), searched)]
	code := skipComments(text)
	header := text[:len(text)-len(code)]
	return containsAny(header, []string{"generated", "Generated", "GENERATED"}) && isToolHeader(header) ||
		strings.Contains(code, "Generated") && hasToolAnnotation(code)
}

// headerForms holds what generators write. A person's prose has the same words, but says them of other things than the file.
var headerForms = sync.OnceValue(func() (forms struct{ mark, claim, warning *regexp.Regexp }) {
	const (
		// start is that of a comment, a line with a capital letter, or a sentence.
		start   = `(?:^|/\*|[.!:-]\s|\n[\s*/]*\n)[\s*/=#-]*`
		theFile = `(?:this|the) (?:source |java )?(?:file|class|code|source|line)`
		end     = `[ \t]*(?:[-.,:;!(*]|\r|\n|$)`
		made    = `(?:auto-? ?|automatically |machine[- ])?generated`
	)
	forms.mark = regexp.MustCompile(`(?m)^[\s*/]*(?:@generated(?:[\s*/]*$| by | SignedSource)|Generated from .* by ANTLR)`)
	forms.claim = regexp.MustCompile(`(?:` + start + `|\n[\s*/]*(?:[A-Z]\w* )?\b)(?i:` + theFile + ` (?:is|was|has been) (?:an? )?` + made + `)|` +
		start + `(?i:(?:code )?` + made + `(?: by\b| from\b| code\b| file\b| automatically\b|` + end + `))|` +
		`\n[\s*/]*(?:Code generated|Generated|Auto-?generated) (?:by|from)\b`)
	forms.warning = regexp.MustCompile(`(?i)\b(?:do not|don't) (?:edit|modify)(?: ` + theFile + `\b| it\b| directly| manually| by hand| unless|` + end + `)`)
	return forms
})

func isToolHeader(header string) bool {
	forms := headerForms()
	return forms.mark.MatchString(header) || forms.claim.MatchString(header) && forms.warning.MatchString(header)
}

// toolAnnotations are those that only generators write. People put Lombok's, or one of their own, on code to spare it a coverage report.
var toolAnnotations = []string{
	"javax.annotation.Generated", "javax.annotation.processing.Generated", "jakarta.annotation.Generated",
	"org.apache.avro.specific.AvroGenerated", "io.grpc.stub.annotations.GrpcGenerated", "com.google.protobuf.Generated",
}

// hasToolAnnotation reports whether one of toolAnnotations stands on the first class of a file.
func hasToolAnnotation(code string) bool {
	imports, code := splitImports(code)
	for strings.HasPrefix(code, "@") {
		rest := strings.TrimLeftFunc(code[1:], func(r rune) bool { return r == '.' || inIdentifier(r) })
		name := code[1 : len(code)-len(rest)]
		if slices.ContainsFunc(toolAnnotations, func(full string) bool {
			pkg, ok := strings.CutSuffix(full, "."+name)
			return full == name || ok && (slices.Contains(imports, full) || slices.Contains(imports, pkg+".*"))
		}) {
			return true
		}
		code = skipComments(skipArguments(skipComments(rest)))
	}
	return false
}

// Imports returns what follows each `import` at the top of the file, up to its semicolon.
func (s *Source) Imports() []string {
	imports, _ := splitImports(skipComments(s.File.Text))
	return imports
}

// splitImports returns what code imports, and the code after that.
func splitImports(code string) (imports []string, rest string) {
	imports = make([]string, 0, 16)
	for strings.HasPrefix(code, "package") || strings.HasPrefix(code, "import") {
		var statement string
		statement, code, _ = strings.Cut(code, ";")
		if imported, is := strings.CutPrefix(statement, "import"); is {
			imports = append(imports, strings.TrimSpace(imported))
		}
		code = skipComments(code)
	}
	return imports, code
}

// skipArguments returns what follows the parentheses that code starts with, if it does.
func skipArguments(code string) string {
	depth := 0
	for i, c := range code {
		switch {
		case c == '(':
			depth++
		case depth == 0:
			return code[i:]
		case c == ')':
			depth--
		}
	}
	return ""
}

// skipComments returns Java text from its first token on.
func skipComments(text string) string {
	for {
		text = strings.TrimLeft(text, " \t\r\n\f")
		switch {
		case strings.HasPrefix(text, "/*"):
			_, text, _ = strings.Cut(text[2:], "*/")
		case strings.HasPrefix(text, "//"):
			end := strings.IndexAny(text, "\r\n")
			if end < 0 {
				return ""
			}
			text = text[end:]
		default:
			return text
		}
	}
}

// packageOf returns the package that Java text declares, or "".
func packageOf(text string) string {
	rest, ok := strings.CutPrefix(skipComments(text), "package")
	name, _, ended := strings.Cut(skipComments(rest), ";")
	if !ok || !ended {
		return ""
	}
	return strings.TrimSpace(name)
}
