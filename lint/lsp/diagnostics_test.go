package lsp

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"flinklint/lint"
	"flinklint/lint/baseline"
	"flinklint/lint/config"
	"flinklint/lint/source"
	"flinklint/rules"
)

func (e *editor) command() *lint.Result {
	result, _, err := config.Run(e.Context(), config.Options{Options: lint.Options{Paths: []string{e.dir}, Rules: lint.WithOwnRules(rules.All())}})
	e.must(err)
	return result
}

// disk returns the names and the texts of the files.
func (e *editor) disk() (files []string) {
	e.must(fs.WalkDir(os.DirFS(e.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(e.path(name))
		files = append(files, name, string(text))
		return err
	}))
	return files
}

func TestUnsavedFilesHaveTheFindingsOfTheCommand(t *testing.T) {
	saved := editorIn(t, source.Resolve(t.TempDir()))
	saved.must(os.CopyFS(saved.dir, os.DirFS("../../testdata/demo")))
	e := newEditor(t).start(Options{})
	for file := range slices.Chunk(saved.disk(), 2) {
		e.set(file[0], file[1])
	}
	var got, want []string
	for _, f := range saved.command().Findings {
		text := fmt.Sprint(filepath.Base(f.At.File.Path), f.At.Line(), f.Rule.Name, severities[f.Level], f.Message, "\nhelp: ", f.Help)
		for _, step := range f.Steps {
			text += step.Text
		}
		want = append(want, text)
	}
	for u, all := range e.shown {
		for _, d := range all {
			text := fmt.Sprint(filepath.Base(u), d.Range.Start.Line+1, d.Code, d.Severity, d.Message)
			for _, related := range d.RelatedInformation {
				text += related.Message
			}
			got = append(got, text)
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if entries, _ := os.ReadDir(e.dir); len(entries) > 0 {
		t.Errorf("the server has written %v", entries)
	}
}

func TestClosingReturnsToTheDisk(t *testing.T) {
	e := newProject(t).start(Options{})
	e.set(jobFile, job(untyped))
	e.shows(jobFile, "9 missing-returns")
	e.notify("textDocument/didClose", e.about(jobFile))
	e.comesToShow(jobFile)

	e.write(jobFile, job("", untyped))
	e.notify("workspace/didChangeWatchedFiles", object{"changes": []object{{"uri": e.uri(jobFile), "type": 2}}})
	e.comesToShow(jobFile, "10 missing-returns")
}

func TestOtherFilesUpdateAJob(t *testing.T) {
	t.Run("record class", func(t *testing.T) {
		e := newProject(t, jobFile, job(streamsOrders), src+"Order.java", order(true)).start(Options{})
		e.set(src+"Order.java", order(false))
		e.shows(src+"Order.java", "3 kryo-fallback")
		related := e.shown[e.uri(src+"Order.java")][0].RelatedInformation
		if !strings.Contains(fmt.Sprint(related), e.uri(jobFile)+" {{8 ") {
			t.Errorf("no step leads to the job: %v", related)
		}
		e.set(jobFile, job())
		e.shows(src + "Order.java")
	})
	t.Run("pom", func(t *testing.T) {
		e := newProject(t, jobFile, job(`env.readTextFile("a").print();`, `env.setStreamTimeCharacteristic(null);`)).start(Options{})
		e.set("pom.xml", pom("1.20.1"))
		before := e.found(jobFile)
		e.set("pom.xml", pom("2.0.0"))
		after := e.found(jobFile)
		if slices.Equal(before, after) {
			t.Fatalf("both versions have %q", after)
		}
		e.set("pom.xml", strings.Replace(pom("2.0.0"), "<dependencies>", "<dependencies><depe", 1))
		e.shows(jobFile, after...)
		if d := e.shown[e.uri("pom.xml")]; len(d) != 1 || !strings.HasPrefix(d[0].Message, "not checked: ") {
			t.Errorf("the broken pom has %v", d)
		}
	})
	t.Run("manifest", func(t *testing.T) {
		const manifest = "apiVersion: flink.apache.org/v1beta1\nkind: FlinkDeployment\nmetadata:\n  name: shop\nspec:\n  flinkVersion: v1_20\n" +
			"  job:\n    entryClass: shop.Job\n  flinkConfiguration:\n    pipeline.generic-types: "
		e := newProject(t, jobFile, job(streamsOrders), src+"Order.java", order(false)).start(Options{})
		for _, step := range []struct {
			value    string
			severity int
		}{{`"true"`, 2}, {`"false"`, 1}, {`"fal`, 1}, {`"true"`, 2}} {
			e.set("deploy/shop.yaml", manifest+step.value+"\n")
			if d := e.shown[e.uri(src+"Order.java")]; len(d) != 1 || d[0].Severity != step.severity {
				t.Errorf("with %s the class has %v", step.value, d)
			}
		}
	})
}

func TestSavingReadsTheRepositoryAgain(t *testing.T) {
	var o Options
	o.Repositories = true
	e := newEditor(t, "project/pom.xml",
		"<project><parent><groupId>shop</groupId><artifactId>base</artifactId><version>1</version></parent><artifactId>jobs</artifactId></project>")
	t.Setenv("MAVEN_ARGS", "-Dmaven.repo.local="+e.path("m2"))
	t.Setenv("GRADLE_USER_HOME", os.DevNull)
	const parent = "../m2/shop/base/1/base-1.pom"
	e.dir = e.path("project")
	e.write(parent, pom("1.20.1"))
	text := job("env.setStreamTimeCharacteristic(null);")
	e.start(o).set(jobFile, text)
	e.shows(jobFile)
	e.write(parent, pom("2.0.0"))
	e.notify("textDocument/didSave", e.about(jobFile))
	e.comesToShow(jobFile, "9 removed-in-flink2")
}

func TestConfigurationAndBaseline(t *testing.T) {
	e := newProject(t, jobFile, job(untyped), src+"Order.java", order(false), ".flinklint.yml", "rules:\n  kryo-fallback: off\n")
	known := baseline.New(e.path("known.json"))
	known.Update(e.command())
	data, err := known.Encode()
	e.must(err)
	e.write("known.json", string(data))

	e.start(Options{Baseline: "known.json"})
	e.set(jobFile, job(streamsOrders, untyped, strings.ReplaceAll(untyped, "word", "other")))
	e.shows(jobFile, "11 missing-returns")
	e.shows(src + "Order.java")

	e.write(".flinklint.yml", "rulez: {}\n")
	e.set(jobFile, job(untyped))
	e.set(jobFile, job(untyped, ""))
	if len(e.told) != 1 || !strings.Contains(e.told[0], `unknown key "rulez"`) {
		t.Errorf("the user is told %q", e.told)
	}
}

func TestAgainst(t *testing.T) {
	sums := func(uid string) string {
		return job(`env.fromSequence(1, Long.MAX_VALUE).keyBy(n -> n % 2).reduce((a, b) -> a + b).uid("` + uid + `").print();`)
	}
	var o Options
	o.Against.Revision, o.Select = newProject(t, jobFile, sums("a")).dir, []string{"savepoint-incompatible"}
	e := newProject(t).start(o)
	e.set(jobFile, sums("a"))
	e.shows(jobFile)
	e.set(jobFile, sums("b"))
	e.shows(jobFile, "9 savepoint-incompatible")
}

func TestPositions(t *testing.T) {
	const before = `/* é😀 */ env.fromElements("a").map(`
	ascii := 8 + len(before) - len("é😀")
	for offered, column := range map[string]int{"": ascii + 3, "utf-16": ascii + 3, "utf-8": ascii + 6, "utf-32": ascii + 2} {
		// The editor has decoded the file, whatever the build says of its bytes.
		latin := strings.Replace(pom("1.20.1"), "<dependencies>", "<properties><project.build.sourceEncoding>ISO-8859-1</project.build.sourceEncoding></properties><dependencies>", 1)
		e := newProject(t, "pom.xml", latin)
		e.capabilities = object{"general": object{"positionEncodings": []string{"ebcdic", offered}}}
		e.start(Options{})
		e.set(jobFile, byteOrderMark[:len(offered)%2*3]+strings.ReplaceAll(job("/* é😀 */ "+untyped), "\n", "\r\n"))
		want := span{position{8, column}, position{8, column + len("word -> Tuple2.of(word, 1)")}}
		if d := e.shown[e.uri(jobFile)]; len(d) != 1 || d[0].Range != want {
			t.Errorf("%q: got %v, want %v", offered, d, want)
		}
	}
}

func TestAChangeOfARange(t *testing.T) {
	e := newProject(t).start(Options{})
	e.set(jobFile, job("/*😀*/ int gone;"))
	start := e.at(jobFile, "int gone")
	e.notify("textDocument/didChange", object{"textDocument": object{"uri": e.uri(jobFile), "version": 99}, "contentChanges": []object{
		{"range": span{start, position{start.Line, 999}}, "text": untyped},
	}})
	e.until(func(m message) bool { return m.Params.Version == 99 })
	e.shows(jobFile, "9 missing-returns")
}

func TestTypingMakesNothingFlicker(t *testing.T) {
	const tail = `.map(word -> Tuple2.of(word, 1)).print();`
	e := newProject(t, src+"Order.java", order(false)).start(Options{})
	e.set(jobFile, job("", streamsOrders, `env.fromElements("a")`, "", tail))
	for _, line := range []struct{ above, within string }{{above: `env.fromElements("{").print();`}, {above: "int n = 1;"}, {within: ".filter(w -> true)"}} {
		for i := range len(line.above+line.within) + 1 {
			typed := job(line.above[:min(i, len(line.above))], streamsOrders, `env.fromElements("a")`, line.within[:min(i, len(line.within))], tail)
			e.set(jobFile, typed)
			if got := keep(e.found(jobFile), func(d string) bool { return !strings.HasSuffix(d, "syntax-error") }); !slices.Equal(got, []string{"13 missing-returns"}) {
				t.Fatalf("got %q in\n%s", got, typed)
			}
			e.shows(src+"Order.java", "3 kryo-fallback")
		}
		e.set(jobFile, job("", streamsOrders, `env.fromElements("a")`, "", tail))
	}
}

func TestAHalfTypedFile(t *testing.T) {
	e := newProject(t).start(Options{})
	e.set(jobFile, job(untyped))
	e.set(jobFile, job("if (", "", untyped))
	if got := e.found(jobFile); len(got) != 2 || got[0] != "11 missing-returns" || !strings.HasSuffix(got[1], "syntax-error") {
		t.Fatalf("got %q", got)
	}
	e.apply(jobFile, e.actions(jobFile, "word ->"), "Fix: ")
	e.set(jobFile, strings.Replace(e.texts[jobFile], "if (", "", 1))
	e.shows(jobFile)

	// What is new is judged as it is typed, and what is gone has no finding.
	e.set(jobFile, job())
	e.set(jobFile, job(untyped, "int = ;"))
	e.shows(jobFile, "9 missing-returns", "10 syntax-error")
	e.set(jobFile, job(untyped))
	e.set(jobFile, job("int = ;"))
	e.shows(jobFile, "9 syntax-error")
}

func TestSavingSettlesALineThatRunsOn(t *testing.T) {
	const statement = `env.fromElements("a").map(word -> Tuple2.of(word, 1));`
	e := newProject(t).start(Options{})
	e.set(jobFile, job(statement))
	e.set(jobFile, job("Runnable never = () ->", statement))
	e.shows(jobFile, "10 missing-returns")
	e.notify("textDocument/didSave", e.about(jobFile))
	e.comesToShow(jobFile)
}

func TestALargeProjectShowsTheEditedFileFirst(t *testing.T) {
	e := newProject(t, src+"Order.java", order(false))
	for i := range fewFiles {
		e.write(fmt.Sprint(src, "C", i, ".java"), fmt.Sprintf("package shop; class C%d {}", i))
	}
	e.start(Options{}).set(jobFile, job())
	e.set(jobFile, job(untyped, streamsOrders))
	e.shows(jobFile, "9 missing-returns")
	e.shows(src + "Order.java")
	e.comesToShow(src+"Order.java", "3 kryo-fallback")
	e.set(jobFile, job())
	e.shows(jobFile)
	e.comesToShow(src + "Order.java")
}

func TestTheEditedFileIsLintedInTheWholeWorkspace(t *testing.T) {
	const file = "jobs/" + jobFile
	text := job("env.enableCheckpointing(10_000);", `env.fromSequence(1, 9).keyBy(n -> n % 2).reduce((a, b) -> a + b).uid("sum").print();`)
	// With no repository, a run that named the file would not see beyond its build.
	e := newEditor(t, "jobs/pom.xml", pom("1.20.1"))
	for i := range fewFiles {
		e.write(fmt.Sprint("jobs/", src, "C", i, ".java"), fmt.Sprintf("package shop; class C%d {}", i))
	}
	e.start(Options{}).set(file, text)
	e.shows(file, "9 missing-state-backend")
	e.set("deploy/flink-conf.yaml", "state.checkpoints.dir: s3://shop/checkpoints\n")
	e.shows(file)
	e.set(file, text+"\n")
	e.shows(file)
}

func TestFolders(t *testing.T) {
	t.Run("behind a link", func(t *testing.T) {
		target, e := newProject(t, src+"Order.java", order(false)), newEditor(t)
		e.dir = e.path("a link: 100%")
		if err := os.Symlink(target.dir, e.dir); err != nil {
			t.Skip(err)
		}
		e.start(Options{}).set(jobFile, job(untyped, streamsOrders))
		e.shows(jobFile, "9 missing-returns")
		e.shows(src+"Order.java", "3 kryo-fallback")
	})
	t.Run("none, and then one", func(t *testing.T) {
		e := newProject(t, "other/pom.xml", pom("1.20.1"), "other/"+jobFile, job(untyped))
		e.connect(Options{}).ask("initialize", object{"rootUri": nil, "capabilities": object{}}, nil)
		e.set(jobFile, job(untyped))
		e.shows(jobFile, "9 missing-returns")
		e.shows("other/" + jobFile)
		folder := []object{{"uri": e.uri("other"), "name": "other"}}
		e.notify("workspace/didChangeWorkspaceFolders", object{"event": object{"added": folder}})
		e.comesToShow("other/"+jobFile, "9 missing-returns")
		e.notify("workspace/didChangeWorkspaceFolders", object{"event": object{"removed": folder}})
		e.comesToShow("other/" + jobFile)
	})
}
