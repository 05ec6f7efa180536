package lsp

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"flinklint/lint"
	"flinklint/lint/fix"
	"flinklint/lint/source"
)

const fixAllKind = protocol.CodeActionKindSourceFixAll + "." + serverName

// codeActions offers, for each finding on the lines of a range, its fixes and its suppression; and fix-all for the file.
func (s *server) codeActions(ctx context.Context, asked *workspace, p *protocol.CodeActionParams) (any, error) {
	o, d, err := s.await(ctx, asked, p.TextDocument.URI)
	if d == nil {
		return nil, err
	}
	wanted := func(kind protocol.CodeActionKind) bool {
		return len(p.Context.Only) == 0 || slices.ContainsFunc(p.Context.Only, func(only protocol.CodeActionKind) bool {
			return strings.HasPrefix(string(kind)+".", string(only)+".")
		})
	}
	actions, fixable := []protocol.CodeAction{}, false
	for _, one := range o.shown[d.uri] {
		if one.finding == nil {
			continue
		}
		_, safe := one.finding.Fix(false)
		fixable = fixable || safe
		if r := one.diagnostic.Range; wanted(protocol.CodeActionKindQuickFix) && r.Start.Line <= p.Range.End.Line && p.Range.Start.Line <= r.End.Line {
			actions = append(actions, s.quickFixes(o, one)...)
		}
	}
	if !fixable || !wanted(fixAllKind) || d.halfTyped() {
		return actions, nil
	}
	all := protocol.CodeAction{Title: "Apply all of flinklint's safe fixes in this file", Kind: new(fixAllKind)}
	if s.client.resolves && len(p.Context.Only) == 0 { // editors ask at every move of the cursor, and this takes several runs
		all.Data, err = json.Marshal(d.uri)
	} else {
		all.Edit, err = s.fixAll(ctx, o, d)
	}
	return append(actions, all), err
}

func (s *server) quickFixes(o *outcome, one shown) (actions []protocol.CodeAction) {
	add := func(title string, edits []lint.Edit, preferred bool) {
		if edit, ok := s.workspaceEdit(o, edits); ok {
			actions = append(actions, protocol.CodeAction{
				Title: title, Kind: new(protocol.CodeActionKindQuickFix), IsPreferred: &preferred, Edit: edit,
				Diagnostics: []protocol.Diagnostic{one.diagnostic},
			})
		}
	}
	for _, f := range one.finding.Fixes {
		if f.Safe() {
			add("Fix: "+f.Title, f.Edits, len(actions) == 0)
		} else {
			add("Unsafe fix: "+f.Title+" ("+f.Risk+")", f.Edits, false)
		}
	}
	if f, ok := one.finding.Suppression(); ok {
		add("Suppress "+one.finding.Rule.Name+" here", f.Edits, false)
	}
	return actions
}

// resolve gives fix-all its edit. Every other action has its own from the start.
func (s *server) resolve(ctx context.Context, asked *workspace, action *protocol.CodeAction) (any, error) {
	if len(action.Data) == 0 {
		return action, nil
	}
	var u uri.URI
	if err := json.Unmarshal(action.Data, &u); err != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
	}
	o, d, err := s.await(ctx, asked, u)
	if d != nil {
		action.Edit, err = s.fixAll(ctx, o, d)
	}
	return action, err
}

// fixAll is `flinklint --fix FILE`, as an edit.
func (s *server) fixAll(ctx context.Context, o *outcome, d *document) (*protocol.WorkspaceEdit, error) {
	fixed, err := fix.Run(func(overlay map[string]*source.File) ([]lint.Finding, error) {
		r := s.lint(ctx, o.workspace, typedText, []string{d.typed.Path}, overlay, nil)
		return r.Findings, r.err
	}, false)
	if err != nil {
		return nil, err
	}
	var edits []lint.Edit
	for _, c := range fixed.Changes {
		for _, e := range changesOf(c.Before.Text, c.After.Text) {
			edits = append(edits, lint.Edit{At: source.Span{File: c.Before, Start: e.start, End: e.end}, Text: e.text})
		}
	}
	edit, _ := s.workspaceEdit(o, edits) // nothing has been typed over: these are of the typed texts
	return edit, nil
}

// workspaceEdit words edits for the editor. It reports false if the place of one has been typed over.
func (s *server) workspaceEdit(o *outcome, edits []lint.Edit) (*protocol.WorkspaceEdit, bool) {
	byFile := map[uri.URI][]protocol.TextEdit{}
	for _, e := range fix.Sorted(edits) {
		at, kept := o.place(e.At)
		if !kept || at.Text() != e.At.Text() {
			return nil, false
		}
		u := o.uriOf(at.File.Path)
		byFile[u] = append(byFile[u], protocol.TextEdit{Range: o.encoding.rangeOf(at), NewText: e.Text})
	}
	if !s.client.versioned {
		return &protocol.WorkspaceEdit{Changes: byFile}, true
	}
	all := &protocol.WorkspaceEdit{}
	for _, u := range slices.Sorted(maps.Keys(byFile)) {
		one := &protocol.TextDocumentEdit{}
		one.TextDocument.URI = u
		if d := o.document(u); d != nil {
			one.TextDocument.Version = &d.version
		}
		for _, e := range byFile[u] {
			one.Edits = append(one.Edits, &e)
		}
		all.DocumentChanges = append(all.DocumentChanges, one)
	}
	return all, true
}
