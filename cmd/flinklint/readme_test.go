package main

import (
	"strings"
	"testing"
)

func TestReadmeShowsTheDemo(t *testing.T) {
	o := checkout(t).run("testdata/demo").exits(1).says("Found 3 errors, 2 warnings.")
	o.says(snippet(t, "README.md", "error[missing-returns]"))
}

func TestReadmeQuickStart(t *testing.T) {
	if snippet(t, "README.md", "FLINKLINT_REPOSITORY") != snippet(t, "docs/ci.md", "FLINKLINT_REPOSITORY") {
		t.Error("the README's hook differs from the one that is tested with pre-commit")
	}
	repo := faulty(t)
	command := func(text string) []string { return strings.Fields(snippet(t, "README.md", text))[1:] }
	repo.run(command("--update-baseline")...).exits(0)
	repo.run(command("sarif:flinklint.sarif")...).exits(0)
	repo.write(src+"Next.java", job("Next", anError))
	repo.run(command("sarif:flinklint.sarif")...).exits(1).says("Next.java")
	if !strings.Contains(repo.read("flinklint.sarif"), "missing-returns") {
		t.Error("the SARIF file lacks the new finding")
	}
}
