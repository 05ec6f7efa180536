//go:build integration

// These tests drive flinklint with the outside tools that .ci/tools installs.

package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"
	"go.yaml.in/yaml/v3"
)

const baselineFile = ".flinklint-baseline.json"

// published returns a repository that holds flinklint as it is in the checkout, tagged v0.9.0.
func published(t *testing.T) folder {
	t.Helper()
	from, to := checkout(t), newFolder(t)
	files := from.exec("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").exits(0).stdout
	for name := range strings.SplitSeq(strings.TrimSuffix(files, "\x00"), "\x00") {
		if text, err := os.ReadFile(from.path(name)); err == nil { // git lists deleted files too
			to.write(name, string(text))
		}
	}
	to.git().exec("git", "tag", "v0.9.0").exits(0)
	return to
}

// withFlinklint returns the same folder with a flinklint on the PATH of its commands.
func (f folder) withFlinklint() folder {
	f.Helper()
	self, err := os.Executable()
	f.must(err)
	bin := f.TempDir()
	f.must(os.Symlink(self, filepath.Join(bin, "flinklint")))
	return f.with(asCommand+"=1", "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
}

// adopted returns a repository with a fault in Old.java, which its baseline hides.
func adopted(t *testing.T, files ...string) folder {
	t.Helper()
	repo := newRepo(t, append([]string{src + "Old.java", job("Old", anError)}, files...)...)
	repo.run("--baseline", baselineFile, "--update-baseline").exits(0)
	return repo
}

func TestIntegrationPreCommit(t *testing.T) {
	hook := strings.NewReplacer("FLINKLINT_REPOSITORY", published(t).dir, "FLINKLINT_REVISION", "v0.9.0").
		Replace(snippet(t, "docs/ci.md", "FLINKLINT_REPOSITORY"))
	// pre-commit sets a GOPATH of its own. Sharing the modules lets it share the compiled packages.
	modules := strings.TrimSpace(checkout(t).exec("go", "env", "GOMODCACHE").stdout)
	repo := adopted(t, ".pre-commit-config.yaml", hook, ".flinklint.yml", "exclude: [legacy]",
		src+"Job.java", job("Job", streamsOrders), src+"Order.java", order(true)).
		git().with("PRE_COMMIT_HOME="+t.TempDir(), "GOMODCACHE="+modules)
	repo.exec("pre-commit", "install").exits(0)
	passes := func(files ...string) {
		t.Helper()
		repo.commit(files...).exits(0).says("Passed")
	}
	refused := func(message string, files ...string) {
		t.Helper()
		repo.commit(files...).exits(1).says("Failed", message)
		repo.exec("git", "reset", "--hard").exits(0)
	}

	refused("--> "+src+"New.java:10:", src+"New.java", job("New", anError))
	passes(src+"New.java", job("New"))
	passes(src+"Old.java", job("Old", clean, anError))
	passes("src/test/java/shop/JobTest.java", job("JobTest", anError))
	passes("legacy/Legacy.java", job("Legacy", anError))
	passes("pom.xml", pom("1.20.2"))
	passes("deploy/values.yaml", "replicas: 2\n")
	refused("warning[kryo-fallback]", src+"Order.java", order(false))
	refused("flinklint: pom.xml:1: ", "pom.xml", "<project></dependencies>")
	refused(`unknown key "exlude"`, ".flinklint.yml", "exlude: [legacy]")

	second := strings.Replace(hook, "      - id: flinklint\n", snippet(t, "docs/savepoints.md", "flinklint-savepoints")+"      - id: flinklint\n", 1)
	passes(".pre-commit-config.yaml", second, src+"Sums.java", job("Sums", reduces("a")))
	refused("error[savepoint-incompatible]", src+"Sums.java", job("Sums", reduces("b")))
}

func TestIntegrationPreCommitWithInstalled(t *testing.T) {
	// The hooks' repository has no source, so nothing can be built.
	hooks := newFolder(t, ".pre-commit-hooks.yaml", checkout(t).read(".pre-commit-hooks.yaml")).git()
	hooks.exec("git", "tag", "v0.9.0").exits(0)
	config := "repos:\n  - repo: " + hooks.dir + "\n    rev: v0.9.0\n    hooks:\n" + snippet(t, "docs/ci.md", "flinklint-system")
	repo := adopted(t, ".pre-commit-config.yaml", config, src+"Sums.java", job("Sums", reduces("a"))).git().
		withFlinklint().with("PRE_COMMIT_HOME=" + t.TempDir())
	repo.exec("pre-commit", "install").exits(0)
	repo.commit(src+"Old.java", job("Old", clean, anError)).exits(0).says("Passed")
	repo.commit(src+"New.java", job("New", anError), src+"Sums.java", job("Sums", reduces("b"))).exits(1).
		says("--> "+src+"New.java:10:", "error[savepoint-incompatible]")
}

func TestIntegrationCompletions(t *testing.T) {
	repo := newFolder(t, "known.json", "").withFlinklint().with("HOME=" + t.TempDir())
	for typed, want := range map[string]string{
		"expl":                             "explain",
		"explain missing-ret":              "explain missing-returns",
		"--format=sar":                     "--format=sarif",
		"--disable kryo-fallback,rich-win": "--disable kryo-fallback,rich-window-function",
		"--baseline kno":                   "--baseline known.json",
		"--baseline=kno":                   "--baseline=known.json",
	} {
		for shell, start := range map[string][]string{"bash": {"--norc", "-i"}, "zsh": {"-f", "-i"}} {
			setUp := setUpOf(t, shell)
			if shell == "zsh" {
				setUp = "autoload compinit; compinit -u; " + setUp
			}
			cmd := repo.command(shell, start...)
			terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 24, Cols: 200})
			repo.must(err)
			// After the tab, ctrl-A goes to the start of the line, to make an echo of it.
			_, err = terminal.WriteString("set -o emacs; " + setUp + "\nflinklint " + typed + "\t\x01echo >typed \nexit\n")
			repo.must(err)
			screen, _ := io.ReadAll(terminal) // it ends in an error when the shell exits
			repo.must(errors.Join(cmd.Wait(), terminal.Close()))
			if got := repo.read("typed"); got != "flinklint "+want+"\n" {
				t.Errorf("%s completes %q to %q\n%s", shell, typed, got, screen)
			}
		}
		repo.exec("fish", "--no-config", "-c", setUpOf(t, "fish")+"; complete -C 'flinklint "+typed+"'").exits(0).
			says(want[strings.LastIndexByte(want, ' ')+1:])
	}
}

// setUpOf returns the manual's line that loads the completions of a shell.
func setUpOf(t *testing.T, shell string) string {
	t.Helper()
	for line := range strings.Lines(snippet(t, "docs/install.md", "flinklint completion")) {
		if command, _, _ := strings.Cut(line, "#"); strings.Contains(command, "completion "+shell) {
			return command
		}
	}
	t.Fatalf("the manual has no line for %s", shell)
	return ""
}

func TestIntegrationSARIF(t *testing.T) {
	for name, repo := range map[string]folder{
		"findings": faulty(t, "a b/订单: 100%/"+src+"Orders.java", job("Orders", streamsOrders, "// flinklint:ignore {0} [a](1)"),
			"a b/订单: 100%/"+src+"Order.java", order(false), src+"Cut.java", "class Cut {\n"),
		"clean":   newRepo(t, src+"Job.java", job("Job")),
		"failure": faulty(t, "pom.xml", "<project>"),
		"demo":    checkout(t).in("testdata/demo"),
	} {
		if complaints := validateSARIF(t, repo.run("--format", "sarif").stdout); len(complaints) > 0 {
			t.Errorf("%s: %s", name, complaints)
		}
	}
	if invalid := strings.Replace(faulty(t).run("--format", "sarif").stdout, `"startLine": 10`, `"startLine": 0`, 1); len(validateSARIF(t, invalid)) == 0 {
		t.Error("the validator's complaints go unnoticed")
	}
}

// validateSARIF returns the errors and warnings of the standard's rules and of GitHub's.
func validateSARIF(t *testing.T, sarif string) (complaints []string) {
	t.Helper()
	f := newFolder(t, "report.sarif", sarif).with("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
	for _, kind := range []string{"Sarif", "Gh"} {
		// It exits with 0 on an invalid file too.
		o := f.exec("sarif-multitool", "validate", "report.sarif", "--rule-kind", kind).exits(0).says("1 files scanned")
		for line := range strings.Lines(o.stdout) {
			noHomePage := strings.Contains(line, "SARIF2005") && strings.Contains(line, "'informationUri'") // flinklint has none to give
			if !noHomePage && (strings.Contains(line, ": error ") || strings.Contains(line, ": warning ")) {
				complaints = append(complaints, line)
			}
		}
	}
	return complaints
}

func TestIntegrationActionlint(t *testing.T) {
	checkout(t).exec("actionlint").exits(0)

	// Against a local action, actionlint checks the recipe's inputs too.
	recipe := strings.Replace(snippet(t, "docs/ci.md", "OWNER/flinklint"), "OWNER/flinklint@REVISION", "./", 1)
	newRepo(t, ".github/workflows/flinklint.yml", recipe, "action.yml", checkout(t).read("action.yml")).exec("actionlint").exits(0)
}

func TestIntegrationAction(t *testing.T) {
	var action struct {
		Inputs map[string]struct{ Default string }
		Runs   struct {
			Steps []struct {
				Run string
				Env map[string]string
			}
		}
	}
	repo := adopted(t).with("GITHUB_ACTION_PATH="+checkout(t).dir, "RUNNER_TEMP="+t.TempDir())
	repo.write("my jobs/New.java", job("New", aWarning))
	repo.must(yaml.Unmarshal([]byte(checkout(t).read("action.yml")), &action))
	// run runs the scripts as a runner does, with the inputs, given as name and value in turn.
	run := func(inputs ...string) (last outcome) {
		for i := 0; i < len(inputs); i += 2 {
			inputs[i] = "${{ inputs." + inputs[i] + " }}"
		}
		for name, input := range action.Inputs {
			inputs = append(inputs, "${{ inputs."+name+" }}", input.Default)
		}
		for _, step := range action.Runs.Steps {
			f := repo
			for name, value := range step.Env {
				f = f.with(name + "=" + strings.NewReplacer(inputs...).Replace(value))
			}
			last = f.exec("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run)
			if last.code != 0 {
				break
			}
		}
		return last
	}

	run().exits(1).says("::error file="+src+"Old.java,", "::warning file=my jobs/New.java,")
	run("baseline", baselineFile, "fail-on", "error", "sarif-file", "out put.sarif").exits(0).omits("::error")
	if !strings.Contains(repo.read("out put.sarif"), "my%20jobs/New.java") {
		t.Error("the SARIF lacks the new finding")
	}
	run("paths", "my jobs\npom.xml\n", "args", "--disable\nlocal-env-without-webui --tests").exits(0).says("No findings")
	repo.write(src+"Sums.java", job("Sums", reduces("a")))
	repo.git().write(src+"Sums.java", job("Sums", reduces("b")))
	run("against", "HEAD").exits(1).says("savepoint-incompatible")
}

func TestIntegrationGitLab(t *testing.T) {
	var jobs map[string]struct {
		Script    []string
		Artifacts struct{ Reports map[string]string }
	}
	repo := adopted(t).withFlinklint()
	repo.must(yaml.Unmarshal([]byte(snippet(t, "docs/ci.md", "codequality")), &jobs))
	repo.exec("sh", "-c", jobs["flinklint"].Script[0]).exits(0)
	repo.write(src+"New.java", job("New", anError))
	repo.exec("sh", "-c", jobs["flinklint"].Script[0]).exits(1)
	if report := repo.read(jobs["flinklint"].Artifacts.Reports["codequality"]); !strings.Contains(report, src+"New.java") {
		t.Errorf("the report is %s", report)
	}
}

func TestIntegrationGolangciLint(t *testing.T) {
	binary := os.Getenv("GOLANGCI_LINT")
	if binary == "" {
		binary = newFolder(t).path("custom-gcl")
		checkout(t).exec("lint/golangci/build", binary).exits(0)
	}
	repo := newRepo(t, ".golangci.yml", checkout(t).read(".golangci-example.yml"), "go.mod", "module mixed\n\ngo 1.26\n",
		"a/a.go", "package a\n", "b/b.go", "package b\n", src+"Job.java", job("Job")).with("GOLANGCI_LINT_CACHE=" + t.TempDir())
	repo.exec(binary, "run").exits(0)

	// From here on only Java changes, which golangci-lint's cache does not see.
	repo.write(src+"Job.java", job("Job", anError, aWarning))
	for _, packages := range []string{"./...", "./a", "./b"} {
		repo.exec(binary, "run", "--uniq-by-line=false", packages).exits(1).says("go.mod:1:1", src+"Job.java:10:", "(missing-returns)", "(local-env-without-webui)", "1 issues")
	}
	repo.write(src+"Job.java", job("Job", aWarning))
	repo.exec(binary, "run").exits(1).says("(local-env-without-webui)").omits("missing-returns")
	repo.write(src+"Job.java", job("Job"))
	repo.exec(binary, "run").exits(0)
	repo.write(".flinklint.yml", "exlude: []")
	repo.exec(binary, "run").exits(1).says(`unknown key "exlude"`)
}

func TestIntegrationGoInstall(t *testing.T) {
	f := newFolder(t)
	f.exec("git", "clone", "file://"+published(t).dir, "clone").exits(0)
	f.in("clone").with("GOBIN="+f.path("bin"), "GOFLAGS=-buildvcs=auto").exec("sh", "-ec", snippet(t, "docs/install.md", "go install")).exits(0)
	f.exec(f.path("bin/flinklint"), "--version").says("flinklint 0.9.0\n")
	faulty(t).exec(f.path("bin/flinklint"), "--format", "json").exits(1).finds(jobError, jobWarning)
}

func TestIntegrationCustomRule(t *testing.T) {
	const page = "docs/custom-rules.md"
	f := newFolder(t,
		"teamlint/main.go", snippet(t, page, "cli.Main"),
		"teamlint/unnamed-sink.md", snippet(t, page, "# unnamed-sink"),
		"teamlint/testdata/unnamed-sink/Sinks.java", snippet(t, page, "// want"),
		"teamlint/main_test.go", snippet(t, page, "linttest.Run"))
	f.must(os.Symlink(checkout(t).dir, f.path("flinklint")))
	f.in("teamlint").exec("sh", "-ec", snippet(t, page, "go mod init")).exits(0).says("PASS")

	teamlint := f.path("teamlint/teamlint")
	repo := newRepo(t, src+"Job.java", job("Job", anError+" // flinklint:ignore unnamed-sink"), ".flinklint.yml", "rules: {unnamed-sink: note}")
	repo.exec(teamlint, "--format", "json").exits(1).finds("Job.java:9 note unnamed-sink", jobError)
	repo.exec(teamlint, "rules").exits(0).says("A sink has no name")
}
