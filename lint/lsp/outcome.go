package lsp

import (
	"context"
	"strings"
	"sync"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"flinklint/lint"
	"flinklint/lint/source"
)

// serverName is the source of each diagnostic.
const serverName = "flinklint"

// outcome is what the editor shows for one workspace.
type outcome struct {
	*workspace
	encoding encoding
	// run is the one on the settled texts.
	run   *run
	shown map[uri.URI][]shown
	// diffs holds, for a *source.File of a run, its changes up to the text of its document.
	diffs sync.Map
}

// shown is a diagnostic, and where it is in the text that the editor has. finding is nil for a failure.
type shown struct {
	diagnostic protocol.Diagnostic
	at         source.Span
	finding    *lint.Finding
}

func newOutcome(w *workspace, e encoding, r *run) *outcome {
	return &outcome{workspace: w, encoding: e, run: r, shown: map[uri.URI][]shown{}}
}

// await returns the outcome for a document as it was in a workspace. The document is nil if it was not open.
func (s *server) await(ctx context.Context, asked *workspace, u uri.URI) (*outcome, *document, error) {
	d := asked.document(u)
	for d != nil {
		s.mu.Lock()
		o, now, news := s.outcome, s.now.document(u), s.news
		s.mu.Unlock()
		if now == nil || now.typed != d.typed {
			return nil, nil, protocol.ErrContentModified
		}
		if o != nil && o.serial >= asked.serial && o.run.covers(d) {
			return o, o.document(u), nil
		}
		select {
		case <-news:
		case <-ctx.Done():
			return nil, nil, ctx.Err()
		}
	}
	return nil, nil, nil
}

// place returns where a span of a run is in the text that the editor has, and whether its start is still there.
func (o *outcome) place(at source.Span) (source.Span, bool) {
	d := o.documentAt(at.File.Path)
	if d == nil {
		return at, true
	}
	known, ok := o.diffs.Load(at.File)
	if !ok {
		known, _ = o.diffs.LoadOrStore(at.File, changesOf(at.File.Text, d.typed.Text))
	}
	start, kept := known.(changes).move(at.Start)
	end := start
	if at.End > at.Start {
		last, there := known.(changes).move(at.End - 1)
		end = last
		if there {
			end++
		}
	}
	return source.Span{File: d.typed, Start: start, End: end}, kept
}

// addSettled shows the findings in the settled texts, but for those whose place has been typed over.
func (o *outcome) addSettled(findings []lint.Finding, failures []lint.Failure) {
	for _, f := range findings {
		if _, kept := o.place(f.At); kept {
			o.addFinding(f)
		}
	}
	for _, f := range failures {
		if d := o.documentAt(f.Path); f.Path != "" && (d == nil || !d.halfTyped()) {
			o.addFailure(f)
		}
	}
}

// addTyped shows what only the half-typed texts have: their syntax errors, and the findings in what has been typed.
func (o *outcome) addTyped(r *run, covered func(path string) bool) {
	for _, f := range r.Findings {
		d := o.documentAt(f.At.File.Path)
		if d == nil || !d.halfTyped() || !covered(f.At.File.Path) {
			continue
		}
		if _, old := changesOf(f.At.File.Text, d.settled.Text).move(f.At.Start); !old || f.Rule.Name == "syntax-error" {
			o.addFinding(f)
		}
	}
	for _, f := range r.Failures {
		if d := o.documentAt(f.Path); d != nil && d.halfTyped() && covered(f.Path) {
			o.addFailure(f)
		}
	}
}

var severities = map[lint.Level]protocol.DiagnosticSeverity{
	lint.Error: protocol.DiagnosticSeverityError, lint.Warning: protocol.DiagnosticSeverityWarning, lint.Note: protocol.DiagnosticSeverityInformation,
}

func (o *outcome) addFinding(f lint.Finding) {
	at, _ := o.place(f.At)
	message := f.Message
	if f.Help != "" {
		message += "\nhelp: " + f.Help
	}
	d := protocol.Diagnostic{
		Range: o.encoding.rangeOf(at), Severity: severities[f.Level], Source: protocol.NewOptional(serverName),
		Code: protocol.String(f.Rule.Name), Message: protocol.String(message),
	}
	if page, err := uri.ParseStrict(f.Rule.Analyzer.URL); err == nil {
		d.CodeDescription.Href = page
	}
	for _, step := range f.Steps {
		where := at // the protocol has no related information without a place
		if step.At.Valid() {
			where, _ = o.place(step.At)
		}
		d.RelatedInformation = append(d.RelatedInformation, protocol.DiagnosticRelatedInformation{
			Location: protocol.Location{URI: o.uriOf(where.File.Path), Range: o.encoding.rangeOf(where)}, Message: step.Text,
		})
	}
	u := o.uriOf(at.File.Path)
	o.shown[u] = append(o.shown[u], shown{diagnostic: d, at: at, finding: &f})
}

// addFailure marks the line of a failure. It is a warning, as an error says that the job throws.
func (o *outcome) addFailure(f lint.Failure) {
	line := uint32(max(f.Line-1, 0))
	cause, _, _ := strings.Cut(f.Cause, "\n") // the summary has any stack trace
	u := o.uriOf(f.Path)
	o.shown[u] = append(o.shown[u], shown{diagnostic: protocol.Diagnostic{
		Range:    protocol.Range{Start: protocol.Position{Line: line}, End: protocol.Position{Line: line + 1}},
		Severity: protocol.DiagnosticSeverityWarning, Source: protocol.NewOptional(serverName), Message: protocol.String("not checked: " + cause),
	}})
}
