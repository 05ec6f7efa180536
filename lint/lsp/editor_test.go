package lsp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"go.lsp.dev/uri"

	"flinklint/lint"
	"flinklint/lint/source"
	"flinklint/rules"
)

// The tests speak JSON of their own, so that they see what an editor sees.

type object = map[string]any

type position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

type span struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

type diagnostic struct {
	Range              span
	Severity           int
	Code, Message      string
	RelatedInformation []struct {
		Message  string
		Location struct {
			URI   string
			Range span
		}
	}
}

type message struct {
	ID     any
	Method string
	Params struct {
		URI, Message string
		Version      int
		Diagnostics  []diagnostic
	}
	Result json.RawMessage
	Error  *struct{ Code int }
}

// editor is a client, with a server of its own. Its files go by their names from dir.
type editor struct {
	testing.TB
	dir      string
	in       io.WriteCloser
	messages chan message
	ended    chan error
	// lastID numbers the requests and the versions.
	lastID   int
	texts    map[string]string
	versions map[string]int
	// What the server has said: by URI, and in windows.
	shown        map[string][]diagnostic
	shownVersion map[string]int
	told         []string
	capabilities object
}

// newEditor writes files, given as name and text, to a new folder.
func newEditor(t testing.TB, files ...string) *editor {
	e := editorIn(t, source.Resolve(t.TempDir()))
	e.write(files...)
	return e
}

func editorIn(t testing.TB, dir string) *editor {
	return &editor{TB: t, dir: dir, texts: map[string]string{}, versions: map[string]int{}, shown: map[string][]diagnostic{}, shownVersion: map[string]int{}}
}

func (e *editor) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

func (e *editor) path(name string) string { return filepath.Join(e.dir, name) }
func (e *editor) uri(name string) string  { return string(uri.File(e.path(name))) }

func (e *editor) write(files ...string) {
	for pair := range slices.Chunk(files, 2) {
		e.must(os.MkdirAll(filepath.Dir(e.path(pair[0])), 0o777))
		e.must(os.WriteFile(e.path(pair[0]), []byte(pair[1]), 0o666))
	}
}

// connect starts the server. It has every rule, beside those of o.
func (e *editor) connect(o Options) *editor {
	o.Rules = lint.WithOwnRules(slices.Concat(rules.All(), o.Rules))
	serverIn, in := io.Pipe()
	out, serverOut := io.Pipe()
	e.in, e.messages, e.ended = in, make(chan message, 1000), make(chan error, 1)
	go func() {
		e.ended <- Serve(e.Context(), o, serverIn, serverOut)
		close(e.ended)
		_ = serverOut.Close()
	}()
	go func() {
		defer close(e.messages)
		for reader := bufio.NewReader(out); ; {
			var m message
			if body, err := readFrame(reader); err != nil || json.Unmarshal(body, &m) != nil {
				return
			}
			e.messages <- m
		}
	}()
	e.Cleanup(func() {
		_ = in.Close()
		<-e.ended //nolint:errcheck // how the server ends is for the tests of that
	})
	return e
}

func (e *editor) start(o Options) *editor {
	e.connect(o).ask("initialize", object{"rootUri": e.uri(""), "capabilities": e.capabilities}, nil)
	e.notify("initialized", object{})
	return e
}

func (e *editor) sendRaw(text string) {
	_, err := io.WriteString(e.in, text)
	e.must(err)
}

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func (e *editor) send(m object) {
	m["jsonrpc"] = "2.0"
	body, err := json.Marshal(m)
	e.must(err)
	e.sendRaw(frame(string(body)))
}

func (e *editor) notify(method string, params any) {
	e.send(object{"method": method, "params": params})
}

// until takes in messages, up to one that passes a test.
func (e *editor) until(test func(message) bool) message {
	e.Helper()
	stuck := time.After(2 * time.Minute)
	for {
		select {
		case m, ok := <-e.messages:
			if !ok {
				e.Fatal("the server has ended")
			}
			switch m.Method {
			case "textDocument/publishDiagnostics":
				if m.Params.Diagnostics == nil {
					e.Fatal("the diagnostics are no array")
				}
				e.shown[m.Params.URI], e.shownVersion[m.Params.URI] = m.Params.Diagnostics, m.Params.Version
			case "window/showMessage":
				e.told = append(e.told, m.Params.Message)
			}
			if test(m) {
				return m
			}
		case <-stuck:
			e.Fatalf("the server is silent; it shows %v", e.shown)
		}
	}
}

func (e *editor) request(method string, params any) int {
	e.lastID++
	e.send(object{"id": e.lastID, "method": method, "params": params})
	return e.lastID
}

func (e *editor) response(id int) message {
	e.Helper()
	return e.until(func(m message) bool { return m.Method == "" && m.ID == float64(id) })
}

func (e *editor) ask(method string, params, result any) {
	e.Helper()
	m := e.response(e.request(method, params))
	if m.Error != nil {
		e.Fatalf("%s fails with %d", method, m.Error.Code)
	}
	if result != nil {
		e.must(json.Unmarshal(m.Result, result))
	}
}

// put opens a document or changes its text, and does not wait.
func (e *editor) put(name, text string) {
	e.lastID++
	document := object{"uri": e.uri(name), "version": e.lastID}
	if _, open := e.texts[name]; open {
		e.notify("textDocument/didChange", object{"textDocument": document, "contentChanges": []object{{"text": text}}})
	} else {
		document["text"], document["languageId"] = text, "java"
		e.notify("textDocument/didOpen", object{"textDocument": document})
	}
	e.texts[name], e.versions[name] = text, e.lastID
}

// set is put, and waits for the diagnostics of that version.
func (e *editor) set(name, text string) {
	e.Helper()
	e.put(name, text)
	e.until(func(message) bool { return e.shownVersion[e.uri(name)] == e.versions[name] })
}

func (e *editor) about(name string) object { return object{"textDocument": object{"uri": e.uri(name)}} }

// found returns the diagnostics of a file as "LINE RULE".
func (e *editor) found(name string) (all []string) {
	for _, d := range e.shown[e.uri(name)] {
		all = append(all, fmt.Sprint(d.Range.Start.Line+1, " ", d.Code))
	}
	return all
}

func (e *editor) shows(name string, want ...string) {
	e.Helper()
	if got := e.found(name); !slices.Equal(got, want) {
		e.Fatalf("%s has %q, want %q\n%v", name, got, want, e.shown[e.uri(name)])
	}
}

func (e *editor) comesToShow(name string, want ...string) {
	e.Helper()
	if !slices.Equal(e.found(name), want) {
		e.until(func(message) bool { return slices.Equal(e.found(name), want) })
	}
}

// at returns the position, in UTF-16, of the last place that has a text.
func (e *editor) at(name, text string) position {
	e.Helper()
	i := strings.LastIndex(e.texts[name], text)
	if i < 0 {
		e.Fatalf("%s has no %q", name, text)
	}
	lines := strings.Split(e.texts[name][:i], "\n")
	return position{len(lines) - 1, len(utf16.Encode([]rune(lines[len(lines)-1])))}
}

func (e *editor) hover(name, text string) string {
	e.Helper()
	params := e.about(name)
	params["position"] = e.at(name, text)
	var hover struct{ Contents struct{ Value string } }
	e.ask("textDocument/hover", params, &hover)
	return hover.Contents.Value
}

type textEdit struct {
	Range   span
	NewText string
}

type action struct {
	Title string `json:"title"`
	Data  any    `json:"data,omitempty"`
	Edit  *struct {
		Changes         map[string][]textEdit
		DocumentChanges []struct {
			TextDocument struct {
				URI     string
				Version int
			}
			Edits []textEdit
		}
	} `json:"edit,omitempty"`
}

func (e *editor) actions(name, text string, only ...string) (all []action) {
	e.Helper()
	params, at := e.about(name), e.at(name, text)
	params["range"], params["context"] = span{at, at}, object{"diagnostics": []any{}, "only": only}
	e.ask("textDocument/codeAction", params, &all)
	return all
}

// apply makes the edits of the first action whose title has a prefix. They must all be to one document.
func (e *editor) apply(name string, actions []action, title string) {
	e.Helper()
	i := slices.IndexFunc(actions, func(a action) bool { return strings.HasPrefix(a.Title, title) })
	if i < 0 {
		e.Fatalf("no %q among %+v", title, actions)
	}
	a := actions[i]
	if a.Edit == nil {
		e.ask("codeAction/resolve", a, &a)
	}
	edits := a.Edit.Changes[e.uri(name)]
	for _, c := range a.Edit.DocumentChanges {
		edits = c.Edits
		if c.TextDocument.URI != e.uri(name) || c.TextDocument.Version != e.versions[name] {
			e.Fatalf("the edit is for %v", c.TextDocument)
		}
	}
	lines, text := strings.SplitAfter(e.texts[name], "\n"), e.texts[name]
	offset := func(p position) int {
		return len(strings.Join(lines[:p.Line], "")) + len(string(utf16.Decode(utf16.Encode([]rune(lines[p.Line]))[:p.Character])))
	}
	for _, edit := range slices.Backward(edits) {
		text = text[:offset(edit.Range.Start)] + edit.NewText + text[offset(edit.Range.End):]
	}
	e.set(name, text)
}

const (
	src     = "src/main/java/shop/"
	jobFile = src + "Job.java"
	// Statements for job.
	untyped       = `env.fromElements("a").map(word -> Tuple2.of(word, 1)).print();`
	streamsOrders = `env.fromElements(new Order("a")).print();`
)

// job returns a class whose main holds the statements, from line 9 on.
func job(statements ...string) string {
	return `package shop;

import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(); env.fromElements(1).print();
        ` + strings.Join(statements, "\n        ") + `
        env.execute();
    }
}
`
}

// order returns a class that is declared on line 3. Unless it is a POJO, it goes to Kryo.
func order(pojo bool) string {
	text := "package shop;\n\npublic class Order {\n    public String id;\n    public Order(String id) { this.id = id; }\n"
	if pojo {
		text += "    public Order() {}\n"
	}
	return text + "}\n"
}

func pom(flink string) string {
	return `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>shop</groupId><artifactId>jobs</artifactId><version>1</version>
  <dependencies>
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-streaming-java</artifactId><version>` + flink + `</version></dependency>
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-clients</artifactId><version>` + flink + `</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>1.7.36</version></dependency>
  </dependencies>
</project>
`
}

// newProject is newEditor, with a pom and a sound job.
func newProject(t testing.TB, files ...string) *editor {
	return newEditor(t, append([]string{"pom.xml", pom("1.20.1"), jobFile, job()}, files...)...)
}
