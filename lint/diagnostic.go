package lint

import (
	"fmt"
	"go/token"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint/source"
)

// The prefixes that mark the related information of a diagnostic that is no step.
const (
	helpPrefix  = "help: "
	jobPrefix   = "flinklint job: "
	causePrefix = "flinklint cause: "
	alikePrefix = "flinklint alike: "
)

// Report reports f as an analysis.Diagnostic: the level is its Category, the fixes are its SuggestedFixes,
// and the steps, the help, the job and the cause its Related.
func Report(pass *analysis.Pass, f Fault) {
	d := analysis.Diagnostic{Message: f.Message, SuggestedFixes: suggest(pass, f.Fixes)}
	d.Pos, d.End = Range(pass, f.At)
	if f.Level != 0 {
		d.Category = f.Level.String()
	}
	for _, step := range f.Steps {
		pos, end := Range(pass, step.At)
		d.Related = append(d.Related, analysis.RelatedInformation{Pos: pos, End: end, Message: step.Text})
	}
	if f.Help != "" {
		d.Related = append(d.Related, analysis.RelatedInformation{Message: helpPrefix + f.Help})
	}
	if f.Job.At.Valid() {
		pos, end := Range(pass, f.Job.At)
		d.Related = append(d.Related, analysis.RelatedInformation{Pos: pos, End: end, Message: jobPrefix + f.Job.Name})
	}
	if f.Cause != "" {
		d.Related = append(d.Related, analysis.RelatedInformation{Message: causePrefix + f.Cause})
	}
	if f.Alike != "" {
		d.Related = append(d.Related, analysis.RelatedInformation{Message: alikePrefix + f.Alike})
	}
	pass.Report(d)
}

// Range returns the positions of s in pass.Fset, for a rule that builds its own analysis.Diagnostic.
func Range(pass *analysis.Pass, s source.Span) (pos, end token.Pos) {
	if !s.Valid() {
		return token.NoPos, token.NoPos
	}
	file := pass.ResultOf[positionsKey].(*positions).add(s.File)
	return file.Pos(s.Start), file.Pos(s.End)
}

// positionsKey is where every pass holds the *positions of its run.
var positionsKey = new(analysis.Analyzer)

// positions converts between spans and token positions. A file joins the set when something is reported in it.
type positions struct {
	fset *token.FileSet
	// open returns the file at a path, for one that a rule has added to the set itself.
	open func(path string) *source.File

	mu     sync.Mutex
	tokens map[string]*token.File
	files  map[string]*source.File
}

func newPositions(open func(path string) *source.File) *positions {
	return &positions{fset: token.NewFileSet(), open: open, tokens: map[string]*token.File{}, files: map[string]*source.File{}}
}

func (p *positions) add(f *source.File) *token.File {
	p.mu.Lock()
	defer p.mu.Unlock()
	t := p.tokens[f.Path]
	if t == nil {
		t = p.fset.AddFile(f.Path, -1, len(f.Text))
		lines := f.Lines()
		if lines[len(lines)-1] == len(f.Text) {
			lines = lines[:len(lines)-1] // no line of a token.File starts at its end
		}
		t.SetLines(lines)
		p.tokens[f.Path], p.files[f.Path] = t, f
	}
	return t
}

func (p *positions) span(pos, end token.Pos) source.Span {
	t := p.fset.File(pos)
	if t == nil {
		return source.Span{}
	}
	f := p.files[t.Name()]
	if f == nil {
		f = p.open(t.Name())
		if f == nil {
			return source.Span{}
		}
	}
	start := min(t.Offset(pos), len(f.Text))
	return source.Span{File: f, Start: start, End: max(start, min(t.Offset(end), len(f.Text)))}
}

// finding undoes Report. A diagnostic whose Category is not a level takes the rule's.
func (p *positions) finding(rule *Rule, d analysis.Diagnostic) (Finding, error) {
	f := Finding{Rule: rule, Level: rule.Level, At: p.span(d.Pos, d.End), Message: d.Message, Fixes: p.fixes(d.SuggestedFixes)}
	if !f.At.Valid() {
		return f, fmt.Errorf("%s reported %q at no place", rule.Name, d.Message)
	}
	if level, ok := ParseLevel(d.Category); ok {
		f.Level = level
	}
	for _, r := range d.Related {
		if help, ok := strings.CutPrefix(r.Message, helpPrefix); ok && !r.Pos.IsValid() {
			f.Help = help
		} else if name, ok := strings.CutPrefix(r.Message, jobPrefix); ok {
			f.Job = Job{Name: name, At: p.span(r.Pos, r.End)}
		} else if cause, ok := strings.CutPrefix(r.Message, causePrefix); ok {
			f.Cause = cause
		} else if alike, ok := strings.CutPrefix(r.Message, alikePrefix); ok {
			f.Alike = alike
		} else {
			f.Steps = append(f.Steps, Step{At: p.span(r.Pos, r.End), Text: r.Message})
		}
	}
	return f, nil
}
