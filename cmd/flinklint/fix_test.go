package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

const (
	mended      = `env.fromElements("a").map(word -> Tuple2.of(word, 1)).returns(Types.TUPLE(Types.STRING, Types.INT)).print();`
	tupleImport = "import org.apache.flink.api.java.tuple.Tuple2;\n"
)

// fixedJob is job, with the import that mended needs.
func fixedJob(statements ...string) string {
	return strings.Replace(job("Job", statements...), tupleImport, "import org.apache.flink.api.common.typeinfo.Types;\n"+tupleImport, 1)
}

func (f folder) holds(name, want string) {
	f.Helper()
	if got := f.read(name); got != want {
		f.Errorf("%s holds\n%q, want\n%q", name, got, want)
	}
}

func TestFixReportsWhatRemains(t *testing.T) {
	repo := newRepo(t, src+"Job.java", job("Job", anError, anError, streamsOrders), src+"Order.java", order(false))
	repo.run().exits(1).says("= fix: add .returns(Types.TUPLE(", "= unsafe fix: make Order a POJO; its serializer changes", "--fix can fix 2 findings, and 1 more with --unsafe-fixes.")

	repo.lint("--fix").exits(1).finds(orderKryo).says("Fixed 2 findings in 1 file.", "--fix --unsafe-fixes can fix 1 finding.")
	repo.holds(src+"Job.java", fixedJob(mended, mended, streamsOrders))
	repo.holds(src+"Order.java", order(false))
	repo.run("--fix").exits(1).omits("Fixed")
	repo.holds(src+"Job.java", fixedJob(mended, mended, streamsOrders))

	// A finding in a file that was not named is shown, but the file is not the run's to change.
	repo.lint("--fix", "--unsafe-fixes", src+"Job.java").exits(1).finds(orderKryo).omits("--fix").omits("Fixed")
	repo.run("--fix", "--unsafe-fixes").exits(0).says("Unsafe: make Order a POJO: its serializer changes, so a savepoint that holds it will not restore.")
	repo.holds(src+"Order.java", strings.Replace(order(false), "    public Order(", "    public Order() {}\n\n    public Order(", 1))
}

func TestFixLeavesHiddenFindingsAlone(t *testing.T) {
	known := strings.ReplaceAll(anError, "word", "known")
	suppressed := anError + " // flinklint:ignore missing-returns on purpose"
	repo := newRepo(t, src+"Job.java", job("Job", known, suppressed))
	repo.run("--baseline", "known.json", "--update-baseline").exits(0)
	repo.write(src+"Job.java", job("Job", known, suppressed, anError))
	repo.run("--fix", "--baseline", "known.json").exits(0).says("1 suppressed, 1 in the baseline", "Fixed 1 finding")
	repo.holds(src+"Job.java", fixedJob(known, suppressed, mended))
}

func TestFixLeavesBrokenFilesAlone(t *testing.T) {
	text := job("Job", anError) + "class Broken { int = ; }\n"
	repo := newRepo(t, src+"Job.java", text)
	repo.run("--fix").exits(1).omits("--fix")
	repo.holds(src+"Job.java", text)
}

func TestFixAndDiffKeepEveryOtherByte(t *testing.T) {
	const name = src + "a b é/Job.java"
	_, noGit := exec.LookPath("git")
	for format, save := range map[string]func(string) string{
		"CRLF":           strings.NewReplacer("\n", "\r\n").Replace,
		"lone CR":        strings.NewReplacer("\n", "\r").Replace,
		"no last line":   func(s string) string { return strings.TrimSuffix(s, "\n") },
		"BOM":            func(s string) string { return encode(t, unicode.UTF8BOM, s) },
		"UTF-16":         func(s string) string { return encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), s) },
		"undeclared GBK": func(s string) string { return encode(t, simplifiedchinese.GBK, s) },
	} {
		t.Run(format, func(t *testing.T) {
			before, after := save(job("Job", "/* 订单 */ "+anError)), save(fixedJob("/* 订单 */ "+mended))
			repo := newFolder(t, "pom.xml", pom("1.20.1"), name, before)
			patch := repo.run("--diff").exits(1).says("The patch fixes 1 finding in 1 file.").stdout
			repo.holds(name, before)
			repo.run("--fix").exits(0)
			repo.holds(name, after)
			if noGit == nil {
				repo.write(name, before, "fixes.patch", patch)
				repo.exec("git", "-c", "core.autocrlf=false", "apply", "fixes.patch").exits(0)
				repo.holds(name, after)
			}
		})
	}
}

func TestFixWritesThroughLinksAndKeepsTheMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs symbolic links and modes")
	}
	repo, kept := newRepo(t, src+"Order.java", order(true)), newFolder(t, "Job.java", job("Job", anError))
	repo.must(os.Chmod(kept.path("Job.java"), 0o750))
	repo.must(os.Symlink(kept.path("Job.java"), repo.path(src+"Job.java")))
	repo.run("--fix").exits(0)
	kept.holds("Job.java", fixedJob(mended))
	link, err := os.Lstat(repo.path(src + "Job.java"))
	repo.must(err)
	target, err := os.Stat(kept.path("Job.java"))
	repo.must(err)
	if link.Mode().Type() != os.ModeSymlink || target.Mode() != 0o750 {
		t.Errorf("the link has the mode %s, and its target %s", link.Mode(), target.Mode())
	}
}

func TestFixFlags(t *testing.T) {
	repo := faulty(t)
	repo.run("--unsafe-fixes").exits(2).says("--unsafe-fixes needs --fix or --diff")
	repo.run("--fix", "--diff").exits(2).says("give one of them")
	repo.run("--diff", "--format", "json").exits(2).says("takes neither --format")
	repo.holds(src+"Job.java", job("Job", anError, aWarning))
	if o := newRepo(t, src+"Job.java", job("Job")).run("--diff").exits(0); o.stdout != "" {
		t.Errorf("want no patch, but %s", o)
	}
}

// textEdit is an edit as JSON gives it.
type textEdit struct {
	Line, Column, EndLine, EndColumn int
	Text                             string
}

// edited applies edits, as a tool that reads a report would.
func edited(text string, edits []textEdit) string {
	lines := strings.SplitAfter(text, "\n")
	offset := func(line, column int) int {
		return len(strings.Join(lines[:line-1], "")) + len(string([]rune(lines[line-1])[:column-1]))
	}
	for _, e := range slices.Backward(edits) {
		text = text[:offset(e.Line, e.Column)] + e.Text + text[offset(e.EndLine, e.EndColumn):]
	}
	return text
}

func TestReportsCarryFixes(t *testing.T) {
	before, want := job("Job", "/* é🚀 */ "+anError), fixedJob("/* é🚀 */ "+mended)
	repo := newRepo(t, src+"Job.java", before)

	var report struct {
		Findings []struct {
			Fixes []struct {
				Safe  bool
				Edits []textEdit
			}
		}
	}
	repo.must(json.Unmarshal([]byte(repo.lint().stdout), &report))
	if fix := report.Findings[0].Fixes[0]; !fix.Safe || edited(before, fix.Edits) != want {
		t.Errorf("the fix in JSON is %+v", fix)
	}

	type replacement struct {
		DeletedRegion   struct{ StartLine, StartColumn, EndLine, EndColumn int }
		InsertedContent struct{ Text string }
	}
	type result struct {
		Fixes []struct {
			ArtifactChanges []struct{ Replacements []replacement }
		}
	}
	var sarif struct{ Runs []struct{ Results []result } }
	repo.must(json.Unmarshal([]byte(repo.run("--format", "sarif").stdout), &sarif))
	var edits []textEdit
	for _, r := range sarif.Runs[0].Results[0].Fixes[0].ArtifactChanges[0].Replacements {
		at := r.DeletedRegion
		edits = append(edits, textEdit{at.StartLine, at.StartColumn, at.EndLine, at.EndColumn, r.InsertedContent.Text})
	}
	if edited(before, edits) != want {
		t.Errorf("the fix in SARIF is %+v", edits)
	}
}
