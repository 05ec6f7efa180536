package lsp

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/program"
)

func (e *editor) fails(code int, method string, params any) {
	e.Helper()
	if m := e.response(e.request(method, params)); m.Error == nil || m.Error.Code != code {
		e.Errorf("%s: got %+v, want error %d", method, m, code)
	}
}

func TestLifeCycle(t *testing.T) {
	e := newProject(t).connect(Options{})
	e.fails(-32002, "shutdown", nil)
	watching := object{"capabilities": object{"workspace": object{"didChangeWatchedFiles": object{"dynamicRegistration": true}}}}
	e.ask("initialize", watching, nil)
	e.notify("initialized", object{})
	registration := e.until(func(m message) bool { return m.Method == "client/registerCapability" })
	e.send(object{"id": registration.ID, "result": nil})
	e.fails(-32600, "initialize", watching)
	e.fails(-32601, "textDocument/rename", object{})
	if m := e.response(e.request("shutdown", nil)); string(m.Result) != "null" {
		t.Errorf("shutdown gives %+v", m)
	}
	e.fails(-32600, "textDocument/hover", object{})
	e.notify("exit", nil)
	e.must(<-e.ended)

	e = newProject(t).start(Options{})
	e.notify("exit", nil)
	if err := <-e.ended; !errors.Is(err, ErrNoShutdown) {
		t.Errorf("got %v", err)
	}
}

func TestMalformedMessages(t *testing.T) {
	e := newProject(t).start(Options{})
	e.sendRaw(frame(`{"jsonrpc": "2.0", "id": 1, "meth`))
	if m := e.until(func(m message) bool { return m.Error != nil }); m.Error.Code != -32700 || m.ID != nil {
		t.Errorf("got %+v", m)
	}
	for _, raw := range []string{
		frame(""), frame("[]"), frame("null"), frame("\xff\x00"), frame(`{"jsonrpc":"2.0"}`),
		frame(`{"jsonrpc":"2.0","method":"textDocument/didOpen"}`),
		frame(`{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{"textDocument":7}}`),
		frame(`{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{"textDocument":{"uri":"untitled:1","text":"class"}}}`),
		frame(`{"jsonrpc":"2.0","method":"textDocument/didChange","params":{"textDocument":{"uri":"` + e.uri("Never.java") + `"}}}`),
		"no header\r\n\r\n", "Content-Length: many\r\n\r\n{}", "Content-Length: 99999999999999999999\r\n\r\n{}", "Content-Length: 2\r\n\r\n{too long}",
	} {
		e.sendRaw(raw)
		e.set(jobFile, job(untyped))
		e.shows(jobFile, "9 missing-returns")
	}
	e.fails(-32602, "textDocument/hover", object{"position": "here"})
	for _, name := range []string{jobFile, "Never.java"} {
		beyond := e.about(name)
		beyond["position"] = position{1 << 30, 1 << 30}
		e.ask("textDocument/hover", beyond, nil)
	}
}

// ruleFor returns options with a rule that calls do when a Java file has a word.
func ruleFor(word string, do func(*program.Program)) (o Options) {
	o.Rules = append(o.Rules, lint.NewRule("probe", lint.Note, "# probe", func(pass *analysis.Pass) (any, error) {
		for _, s := range program.Of(pass).Project.Sources {
			if strings.Contains(s.File.Text, word) {
				do(program.Of(pass))
			}
		}
		return nil, nil
	}))
	return o
}

func TestPanics(t *testing.T) {
	o := ruleFor("boom", func(*program.Program) { panic("in a rule") })
	fail := make(chan bool, 1)
	o.Progress = func(string) {
		if len(fail) > 0 && <-fail {
			panic("in the run")
		}
	}
	e := newProject(t).start(o)
	e.set(jobFile, job(untyped, "// boom"))
	e.shows(jobFile, "9 missing-returns")
	fail <- true
	e.set(jobFile, job(untyped))
	e.set(jobFile, job("", untyped))
	e.shows(jobFile, "10 missing-returns")
	if len(e.told) != 2 || !strings.HasSuffix(e.told[0], "in a rule") || !strings.HasSuffix(e.told[1], "in the run") {
		t.Errorf("the user is told %q", e.told)
	}
}

func TestANewerEditCancelsTheRun(t *testing.T) {
	running := make(chan bool)
	e := newProject(t).start(ruleFor("endless", func(p *program.Program) {
		running <- true
		<-p.Done
	}))
	e.put(jobFile, job(untyped, "// endless"))
	<-running
	endless, params := e.versions[jobFile], e.about(jobFile)
	params["position"] = position{}
	cancelled, outdated := e.request("textDocument/hover", params), e.request("textDocument/hover", params)
	e.notify("$/cancelRequest", object{"id": cancelled})
	if m := e.response(cancelled); m.Error == nil || m.Error.Code != -32800 {
		t.Errorf("the cancelled request gives %+v", m)
	}
	e.put(jobFile, job("", untyped))
	refused := false
	e.until(func(m message) bool {
		if m.Params.Version == endless {
			t.Error("the cancelled run was published")
		}
		refused = refused || m.ID == float64(outdated) && m.Error != nil && m.Error.Code == -32801
		return refused && e.shownVersion[e.uri(jobFile)] == e.versions[jobFile]
	})
	e.shows(jobFile, "10 missing-returns")
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // which empties the pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func TestMemoryIsFlat(t *testing.T) {
	e := newProject(t).start(Options{})
	const edits, padding = 100, 20 << 10
	var warm float64
	for i := range edits + 10 {
		e.set(jobFile, job(untyped, "// "+strings.Repeat("x", padding+i), "("[:i%2]))
		if i == 9 {
			warm = liveHeap()
		}
	}
	if grown := liveHeap() - warm; grown > edits*padding/4 {
		t.Errorf("%d edits have kept %.0f bytes", edits, grown)
	}
}

func TestChangesRebuildTheText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func() (s string) {
		for range random.IntN(12) {
			s += []string{"a", "b", "é", "è", "😀", "\n", "\n", "\r\n"}[random.IntN(8)]
		}
		return s
	}
	for range 5000 {
		before, after := text(), text()
		changes, rebuilt, at := changesOf(before, after), "", 0
		for _, e := range changes {
			rebuilt, at = rebuilt+before[at:e.start]+e.text, e.end
		}
		rebuilt += before[at:]
		if rebuilt != after {
			t.Fatalf("from %q to %q: got %q", before, after, rebuilt)
		}
		for offset := range before {
			if moved, kept := changes.move(offset); kept && after[moved] != before[offset] {
				t.Fatalf("from %q to %q: %d moves to %d", before, after, offset, moved)
			}
		}
	}
}
