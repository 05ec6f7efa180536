package lsp

import (
	"context"
	"path/filepath"
	"slices"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// client is what the editor can do.
type client struct {
	encoding encoding
	// markdown: it renders that in a hover. versioned: it takes edits that name the version of their document.
	// resolves: it asks for the edit of an action once that is chosen. watches: it watches the files that it is told to.
	markdown, versioned, resolves, watches bool
}

func clientOf(c protocol.ClientCapabilities) client {
	is := func(flag *bool) bool { return flag != nil && *flag }
	found := client{encoding: utf16Units}
	if c.General != nil {
		for _, offered := range slices.Backward(c.General.PositionEncodings) { // it prefers the first
			if e := encoding(offered); e == utf8Units || e == utf16Units || e == utf32Units {
				found.encoding = e
			}
		}
	}
	if d := c.TextDocument; d != nil {
		found.markdown = d.Hover != nil && slices.Contains(d.Hover.ContentFormat, protocol.MarkupKindMarkdown)
		found.resolves = d.CodeAction != nil && is(d.CodeAction.DataSupport) && slices.Contains(d.CodeAction.ResolveSupport.Properties, "edit")
	}
	if w := c.Workspace; w != nil {
		found.versioned = w.WorkspaceEdit != nil && is(w.WorkspaceEdit.DocumentChanges)
		found.watches = w.DidChangeWatchedFiles != nil && is(w.DidChangeWatchedFiles.DynamicRegistration)
	}
	return found
}

func (s *server) initialize(_ context.Context, p *protocol.InitializeParams) (any, error) {
	s.client = clientOf(p.Capabilities)
	folders, _ := p.WorkspaceFolders.Get()
	if root := p.RootURI; len(folders) == 0 && root != nil { //nolint:staticcheck // some clients send nothing else
		folders = append(folders, protocol.WorkspaceFolder{URI: *root})
	}
	s.change(func(w *workspace) { w.addFolders(folders) })
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: serverName, Version: protocol.NewOptional(s.options.Version)},
		Capabilities: protocol.ServerCapabilities{
			PositionEncoding: protocol.PositionEncodingKind(s.client.encoding),
			// With whole texts, a message that is lost spoils nothing after it.
			TextDocumentSync: &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: protocol.Boolean(true)},
			HoverProvider:    protocol.Boolean(true),
			CodeActionProvider: &protocol.CodeActionOptions{
				CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, fixAllKind}, ResolveProvider: new(true),
			},
			Workspace: &protocol.WorkspaceOptions{
				WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{Supported: new(true), ChangeNotifications: protocol.Boolean(true)},
			},
		},
	}, nil
}

// watchFiles asks to be told of changes on the disk, as by a checkout. Every run reads the disk anew, so a client that cannot
// watch sees them with its next edit.
func (s *server) watchFiles() error {
	if !s.client.watches {
		return nil
	}
	watchers := []protocol.FileSystemWatcher{{GlobPattern: protocol.Pattern("**/*.{java,xml,gradle,kts,properties,toml,yml,yaml,avsc,proto,sql}")}}
	for _, file := range []string{".gitignore", s.options.Baseline} {
		if file != "" {
			watchers = append(watchers, protocol.FileSystemWatcher{GlobPattern: protocol.Pattern("**/" + filepath.Base(file))})
		}
	}
	options, err := protocol.Marshal(&protocol.DidChangeWatchedFilesRegistrationOptions{Watchers: watchers})
	if err != nil {
		return err
	}
	params, err := protocol.Marshal(&protocol.RegistrationParams{Registrations: []protocol.Registration{
		{ID: "files", Method: protocol.MethodWorkspaceDidChangeWatchedFiles, RegisterOptions: options},
	}})
	if err == nil {
		s.send(jsonrpc2.NewCall(jsonrpc2.NewStringID("watch"), protocol.MethodClientRegisterCapability, params))
	}
	return err
}
