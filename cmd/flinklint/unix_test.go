//go:build unix

package main

import (
	"bytes"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
)

func TestColorOnATerminal(t *testing.T) {
	repo := faulty(t).with("TERM=xterm", "NO_COLOR=")
	for env, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		cmd := repo.with(env).flinklint()
		terminal, err := pty.Start(cmd)
		repo.must(err)
		screen, _ := io.ReadAll(terminal) // Linux ends it with an error
		repo.must(terminal.Close())
		if err := cmd.Wait(); err == nil || bytes.Contains(screen, []byte("\x1b[31")) != want || !bytes.Contains(screen, []byte("missing-returns")) {
			t.Errorf("with %s: %v, %q", env, err, screen)
		}
	}
}

func TestClosedPipe(t *testing.T) {
	repo := faulty(t)
	reader, writer, err := os.Pipe()
	repo.must(err)
	repo.must(reader.Close())
	defer writer.Close()

	var stderr strings.Builder
	cmd := repo.flinklint("--format", "text", "--format", "json:out.json")
	cmd.Stdout, cmd.Stderr = writer, &stderr
	if err := cmd.Run(); err == nil || stderr.Len() > 0 {
		t.Errorf("want a silent failure, but got %v and %q", err, stderr.String())
	}
	if repo.read("out.json") != repo.lint().stdout {
		t.Error("the file is incomplete")
	}
}

func TestInterrupt(t *testing.T) {
	// The second output is a pipe that takes less than the report, which holds the command in the midst of writing.
	repo := newRepo(t, src+"Job.java", job("Job", strings.Repeat(anError+"\n", 300)), "out/c.json", "old")
	repo.must(syscall.Mkfifo(repo.path("out/b.json"), 0o666))
	var stderr strings.Builder
	cmd := repo.flinklint("--format", "json:out/a.json", "--format", "sarif:out/b.json", "--format", "gitlab:out/c.json")
	cmd.Stderr = &stderr
	repo.must(cmd.Start())
	pipe, err := os.Open(repo.path("out/b.json"))
	repo.must(err)
	defer pipe.Close()

	repo.must(cmd.Process.Signal(syscall.SIGTERM))
	if err := cmd.Wait(); err == nil || stderr.Len() > 0 {
		t.Errorf("want a silent failure, but got %v and %q", err, stderr.String())
	}
	entries, _ := os.ReadDir(repo.path("out"))
	if len(entries) != 3 || repo.read("out/a.json") != repo.lint().stdout || repo.read("out/c.json") != "old" {
		t.Errorf("want each file whole, new or old, and no other, but got %v", entries)
	}
}

func TestOutputKeepsLinkAndMode(t *testing.T) {
	repo := faulty(t, "reports/real.json", "old")
	repo.must(os.Chmod(repo.path("reports/real.json"), 0o640))
	repo.must(os.Symlink("reports/real.json", repo.path("link.json")))
	repo.run("--format", "json:link.json").exits(1)
	info, err := os.Stat(repo.path("reports/real.json"))
	if err != nil || info.Mode() != 0o640 || repo.read("reports/real.json") != repo.lint().stdout {
		t.Errorf("the target of the link is %v, %v", info, err)
	}
}

func TestSymbolicLinks(t *testing.T) {
	repo := faulty(t, ".flinklint.yml", "overrides: [{paths: src/main, rules: {missing-returns: off}}]")
	repo.must(os.Symlink("..", repo.path(src+"loop")))
	repo.lint().exits(1).finds(jobWarning)

	outside := newFolder(t)
	outside.must(os.Symlink(repo.dir, outside.path("link")))
	outside.in("link").run("--format", "concise").says("\nRead 1 Java file, with .flinklint.yml").omits(repo.dir).omits("missing-returns")

	repo.must(os.Symlink("nowhere", repo.path(src+"Gone.java")))
	repo.lint("--fail-on", "never").exits(2).finds(jobWarning).says(src + "Gone.java: cannot be read: no such file")
}
