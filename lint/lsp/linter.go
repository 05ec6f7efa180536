package lsp

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"flinklint/lint"
)

const (
	// In a workspace with more Java files than this, the edited files are linted first, and the rest after a pause.
	// Below it, all of them take little longer than one.
	fewFiles = 40
	// pause is longer than most gaps between two keys, so that typing does not start runs that are cancelled anyway.
	pause = 250 * time.Millisecond
)

// linter lints each workspace, and publishes what has changed.
type linter struct {
	*server
	// latest is the latest run on the settled texts. whole is what is kept of the latest that has covered all of them.
	latest *run
	whole  struct {
		inputs, files int
		each          []lint.Finding
	}
	// What the editor has been told.
	published        map[uri.URI]protocol.PublishDiagnosticsParams
	trouble, summary string
}

// follow lints the newest workspace, until ctx ends.
func (l *linter) follow(ctx context.Context) {
	l.published = map[uri.URI]protocol.PublishDiagnosticsParams{}
	for ctx.Err() == nil {
		current, outdate := context.WithCancel(ctx)
		l.mu.Lock()
		w := l.now
		l.outdate = outdate
		l.mu.Unlock()
		if err := guarded(func() error { l.check(current, w); return nil }); err != nil {
			l.tell(err.Error())
			l.offer(newOutcome(w, l.client.encoding, &run{}))
		}
		<-current.Done()
		outdate()
	}
}

// check publishes the findings of a workspace, unless a newer one cancels ctx.
func (l *linter) check(ctx context.Context, w *workspace) {
	var typed *run
	if halfTyped := w.open((*document).halfTyped); len(halfTyped) > 0 {
		typed = l.lint(ctx, w, typedText, halfTyped, nil, nil)
	}
	if l.latest == nil || l.latest.inputs != w.inputs {
		var first []string
		if l.whole.files > fewFiles {
			first = w.open(func(d *document) bool { return d.changed > l.whole.inputs && isJava(d.typed.Path) })
		}
		l.lintSettled(ctx, w, first)
	}
	if ctx.Err() == nil && l.latest.only != nil {
		l.publish(ctx, w, typed)
		select {
		case <-ctx.Done():
		case <-time.After(pause):
			l.lintSettled(ctx, w, nil)
		}
	}
	l.publish(ctx, w, typed)
}

func (l *linter) lintSettled(ctx context.Context, w *workspace, only []string) {
	if len(only) == 0 {
		only = nil
	}
	r := l.lint(ctx, w, settledText, only, nil, nil)
	if ctx.Err() != nil {
		return
	}
	l.latest = r
	if only == nil {
		l.whole.inputs, l.whole.files, l.whole.each = w.inputs, len(r.Sources), r.Each
		l.report(r)
	}
}

// publish sends the diagnostics of the files that the latest run covers. typed, if any, is the run on the half-typed texts.
func (l *linter) publish(ctx context.Context, w *workspace, typed *run) {
	if ctx.Err() != nil {
		return
	}
	r, o := l.latest, newOutcome(w, l.client.encoding, l.latest)
	covered := func(path string) bool { return r.covers(w.documentAt(path)) }
	findings := r.Findings
	if r.only != nil { // a finding here may be shown as one with a finding elsewhere
		here := func(f lint.Finding) bool { return covered(f.At.File.Path) }
		each := slices.Concat(slices.DeleteFunc(slices.Clone(l.whole.each), here), keep(r.Each, here))
		slices.SortStableFunc(each, func(a, b lint.Finding) int { return strings.Compare(a.At.File.Path, b.At.File.Path) })
		findings = keep(lint.Merge(each), here)
	}
	o.addSettled(findings, keep(r.Failures, func(f lint.Failure) bool { return covered(f.Path) }))
	if typed != nil {
		o.addTyped(typed, covered)
	}

	next := map[uri.URI]protocol.PublishDiagnosticsParams{}
	for u := range l.published {
		if r.only == nil {
			next[u] = protocol.PublishDiagnosticsParams{URI: u}
		}
	}
	for _, d := range w.documents {
		if r.covers(d) {
			next[d.uri] = protocol.PublishDiagnosticsParams{URI: d.uri, Version: protocol.NewOptional(d.version)}
		}
	}
	for u, shown := range o.shown {
		p := next[u]
		p.URI = u
		for _, one := range shown {
			p.Diagnostics = append(p.Diagnostics, one.diagnostic)
		}
		next[u] = p
	}
	// The document that was edited goes last, so that a client that has its diagnostics has all.
	for _, u := range slices.Sorted(maps.Keys(next)) {
		if u != w.edited {
			l.sendChanged(next[u], w.document(u) != nil)
		}
	}
	if p, ok := next[w.edited]; ok {
		l.sendChanged(p, w.document(p.URI) != nil)
	}
	l.offer(o)
}

func (l *linter) sendChanged(p protocol.PublishDiagnosticsParams, open bool) {
	if len(p.Diagnostics) == 0 {
		p.Diagnostics = []protocol.Diagnostic{}
	}
	if !reflect.DeepEqual(p, l.published[p.URI]) {
		l.notify(protocol.MethodTextDocumentPublishDiagnostics, &p)
	}
	l.published[p.URI] = p
	if len(p.Diagnostics) == 0 && !open {
		delete(l.published, p.URI)
	}
}

// offer hands an outcome to the requests.
func (l *linter) offer(o *outcome) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.outcome = o
	l.announce()
}

// report passes on what the command prints beside the findings: why it could not check everything, and the summary.
func (l *linter) report(r *run) {
	trouble := ""
	if i := slices.IndexFunc(r.Failures, func(f lint.Failure) bool { return f.Path == "" }); i >= 0 {
		trouble = "not everything is checked: " + r.Failures[i].Cause
	}
	if r.err != nil {
		trouble = "nothing is checked: " + r.err.Error()
	}
	l.tell(trouble)
	var summary strings.Builder
	if r.Dir != "" && r.WriteSummary(&summary) == nil && summary.String() != l.summary {
		l.summary = summary.String()
		l.log(protocol.MessageTypeInfo, strings.TrimSpace(l.summary))
	}
}

// tell shows a message once, for as long as it holds. A stack trace goes to the log alone.
func (l *linter) tell(trouble string) {
	headline, _, _ := strings.Cut(trouble, "\n")
	if headline != "" && headline != l.trouble {
		l.notify(protocol.MethodWindowShowMessage, &protocol.ShowMessageParams{Type: protocol.MessageTypeError, Message: serverName + ": " + headline})
		l.log(protocol.MessageTypeError, trouble)
	}
	l.trouble = headline
}

func keep[T any](all []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !test(item) })
}
