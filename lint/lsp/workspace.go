package lsp

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"flinklint/lint/project"
	"flinklint/lint/source"
)

// workspace is what the editor has open at one moment. Neither it nor its documents change once others can see them.
type workspace struct {
	folders []folder
	// documents goes by path.
	documents map[string]*document
	// serial counts all changes. inputs counts those that may change the findings in the settled texts.
	serial, inputs int
	// edited is the document whose opening or change has made this workspace, if one has.
	edited uri.URI
	// cache lasts from key to key, and is dropped when the disk may have changed.
	cache *project.Cache
}

// folder is a folder of the workspace. path has its symbolic links resolved, and editorPath is as the editor has named it.
type folder struct{ path, editorPath string }

// document is an open buffer.
type document struct {
	uri     uri.URI
	version int32
	// typed is its text. settled is the same, or while that is half-typed the last that was not.
	typed, settled *source.File
	settledParses  bool
	// changed is workspace.inputs as of the last change of settled.
	changed int
}

func (d *document) halfTyped() bool { return d.typed != d.settled }

// change makes a new workspace, and cancels the work on the old one.
func (s *server) change(edit func(*workspace)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	w := &workspace{folders: slices.Clone(s.now.folders), documents: map[string]*document{}, serial: s.now.serial + 1, inputs: s.now.inputs, cache: s.now.cache}
	maps.Copy(w.documents, s.now.documents)
	edit(w)
	s.now = w
	s.outdate()
	s.announce()
}

// announce wakes those who wait for news. The caller holds the lock.
func (s *server) announce() {
	close(s.news)
	s.news = make(chan struct{})
}

func (s *server) didOpen(p *protocol.DidOpenTextDocumentParams) error {
	if item := p.TextDocument; item.URI.IsFile() { // a buffer with no path is part of no project
		text := &source.File{Path: source.Resolve(item.URI.FsPath()), Text: item.Text}
		s.change(func(w *workspace) {
			w.edited = item.URI
			w.reread()
			w.settle(document{uri: item.URI, version: item.Version, typed: text})
		})
	}
	return nil
}

func (s *server) didChange(p *protocol.DidChangeTextDocumentParams) error {
	return s.changeDocument(p.TextDocument.URI, func(w *workspace, d document) {
		for _, change := range p.ContentChanges {
			text := d.typed.Text
			switch c := change.(type) {
			case *protocol.TextDocumentContentChangeWholeDocument:
				text = c.Text
			case *protocol.TextDocumentContentChangePartial:
				at := s.client.encoding.span(d.typed, c.Range)
				text = text[:at.Start] + c.Text + text[at.End:]
			}
			d.typed = &source.File{Path: d.typed.Path, Text: text}
		}
		d.version = p.TextDocument.Version
		if d.settledParses && (!parses(d.typed) || runsOn(d.settled, d.typed)) {
			w.documents[d.typed.Path] = &d
		} else {
			w.settle(d)
		}
	})
}

func (s *server) didSave(p *protocol.DidSaveTextDocumentParams) error {
	return s.changeDocument(p.TextDocument.URI, func(w *workspace, d document) {
		// Some editors save at every pause, and Java that does not parse is never meant. Anything else may be.
		if !isJava(d.typed.Path) || parses(d.typed) {
			w.settle(d)
		}
		w.reread()
	})
}

func (s *server) didClose(p *protocol.DidCloseTextDocumentParams) error {
	return s.changeDocument(p.TextDocument.URI, func(w *workspace, d document) {
		delete(w.documents, d.typed.Path)
		w.reread()
	})
}

// changeDocument is change, with a copy of an open document.
func (s *server) changeDocument(u uri.URI, edit func(*workspace, document)) error {
	switch d := s.now.document(u); { // no other goroutine writes s.now
	case d != nil:
		s.change(func(w *workspace) {
			w.edited = u
			edit(w, *d)
		})
	case u.IsFile():
		return fmt.Errorf("%s is not open", u)
	}
	return nil
}

func (s *server) didChangeFolders(p *protocol.DidChangeWorkspaceFoldersParams) error {
	s.change(func(w *workspace) {
		for _, removed := range p.Event.Removed {
			w.folders = slices.DeleteFunc(w.folders, func(f folder) bool { return f.editorPath == filepath.Clean(removed.URI.FsPath()) })
		}
		w.addFolders(p.Event.Added)
	})
	return nil
}

func (w *workspace) addFolders(folders []protocol.WorkspaceFolder) {
	w.reread()
	for _, f := range folders {
		if f.URI.IsFile() {
			w.folders = append(w.folders, folder{path: source.Resolve(f.URI.FsPath()), editorPath: filepath.Clean(f.URI.FsPath())})
		}
	}
}

// reread has the next run take nothing on the disk for known.
func (w *workspace) reread() {
	w.inputs++
	w.cache = project.NewCache()
}

// settle stores a document whose text is to be taken as it is.
func (w *workspace) settle(d document) {
	w.inputs++
	d.settled, d.settledParses, d.changed = d.typed, parses(d.typed), w.inputs
	w.documents[d.typed.Path] = &d
}

// document returns the open document at a URI, or nil.
func (w *workspace) document(u uri.URI) *document {
	for _, d := range w.documents {
		if d.uri == u {
			return d
		}
	}
	return nil
}

// documentAt returns the open document that a path of the project leads to, or nil.
func (w *workspace) documentAt(path string) *document {
	for open := range w.documents {
		if filepath.Base(open) == filepath.Base(path) { // which spares most files the look for symbolic links
			return w.documents[source.Resolve(path)]
		}
	}
	return nil
}

// uriOf returns the URI under which the editor knows a file.
func (w *workspace) uriOf(path string) uri.URI {
	if d := w.documentAt(path); d != nil {
		return d.uri
	}
	for _, f := range w.folders {
		if rel, ok := within(f.path, path); ok {
			return uri.File(filepath.Join(f.editorPath, rel))
		}
	}
	return uri.File(path)
}

// paths returns what to lint: the folders, and the open Java files outside them.
func (w *workspace) paths() (paths []string) {
	for _, f := range w.folders {
		if source.Exists(source.Disk, f.path) {
			paths = append(paths, f.path)
		}
	}
	folders := slices.Clone(paths)
	return append(paths, w.open(func(d *document) bool {
		return isJava(d.typed.Path) && !slices.ContainsFunc(folders, func(dir string) bool {
			_, ok := within(dir, d.typed.Path)
			return ok
		})
	})...)
}

// open returns the sorted paths of the documents that pass a test.
func (w *workspace) open(test func(*document) bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(w.documents)), func(path string) bool { return !test(w.documents[path]) })
}

// within returns the way from dir down to path, if there is one.
func within(dir, path string) (string, bool) {
	rel, err := filepath.Rel(dir, path)
	return rel, err == nil && filepath.IsLocal(rel)
}

func isJava(path string) bool { return strings.HasSuffix(path, ".java") }
