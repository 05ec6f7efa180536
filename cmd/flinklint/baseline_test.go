package main

import (
	"os"
	"strings"
	"testing"
)

const known = "--baseline=known.json"

func (f folder) updateBaseline(args ...string) outcome {
	f.Helper()
	return f.run(append(args, known, "--update-baseline")...)
}

func TestBaselineHidesOnlyWhatItKnows(t *testing.T) {
	repo := faulty(t)
	repo.updateBaseline().exits(0).says("Wrote 2 findings to known.json")
	repo.lint(known).exits(0).finds().says("2 in the baseline").omits("stale")

	reformatted := strings.NewReplacer(".", "\n\t.", " -> ", "-> // why\n", "(", "( ").Replace(anError)
	repo.write(src+"Job.java", "// A header.\n\n"+job("Job", aWarning, clean, reformatted))
	repo.lint(known).exits(0).finds().omits("stale")
	before := repo.read("known.json")
	repo.updateBaseline()
	if repo.read("known.json") != before {
		t.Errorf("reformatting changed the baseline from\n%s\nto\n%s", before, repo.read("known.json"))
	}

	// The same fault again in the same method is new, and it is the new one that is shown.
	repo.write(src+"Job.java", job("Job", strings.Replace(anError, `"a"`, `"b"`, 1), anError, aWarning))
	repo.lint(known).exits(1).finds(jobError)
	repo.write(src+"Job.java", job("Job", anError, anError, aWarning))
	repo.lint(known).exits(1).finds("Job.java:11 error missing-returns")

	repo.write(src+"Job.java", job("Job", anError))
	repo.lint(known).exits(0).says("1 stale entry")
	repo.updateBaseline().says("Wrote 1 finding")
}

func TestBaselineKeepsWhatARunDidNotCheck(t *testing.T) {
	repo := faulty(t, src+"Other.java", job("Other", anError), "src/test/java/shop/JobTest.java", job("JobTest", anError))
	repo.updateBaseline("--tests").says("Wrote 4 findings")
	repo.lint(known, src+"Job.java").exits(0).omits("stale")
	repo.updateBaseline(src + "Job.java").says("Wrote 4 findings")
	repo.updateBaseline("--disable", "missing-returns").says("Wrote 4 findings")

	repo.write(src+"Other.java", "class Other {")
	repo.updateBaseline("--disable", "syntax-error").says("Wrote 4 findings")
	repo.must(os.Remove(repo.path(src + "Other.java")))
	repo.updateBaseline(src + "Job.java").says("Wrote 4 findings")
	repo.updateBaseline().says("Wrote 3 findings")
	repo.lint(known, "--tests").exits(0).finds()

	before := repo.read("known.json")
	repo.write("pom.xml", "<project>", src+"Job.java", job("Job"))
	repo.updateBaseline().exits(2).says("left as it is")
	if repo.read("known.json") != before {
		t.Error("an incomplete run changed the baseline")
	}
}

func TestBaselineFromAnyFolder(t *testing.T) {
	repo := faulty(t)
	repo.updateBaseline()
	repo.in(src).lint("--baseline", repo.path("known.json")).exits(0).finds()
	faulty(t, "known.json", repo.read("known.json")).lint(known).exits(0).finds()
}

func TestBaselineOfSeveralRepositories(t *testing.T) {
	clones := newFolder(t, "a/.git/HEAD", "", "a/Job.java", job("Job", anError), "b/.git/HEAD", "", "b/Job.java", job("Job", aWarning))
	clones.updateBaseline().says("Wrote 2 findings")
	clones.lint(known, "a").exits(0).finds().omits("stale")
	clones.updateBaseline("b").says("Wrote 2 findings")
}

// TestBaselineVersion1 guards the baselines that teams have committed. If it fails, mend the code, not the file.
func TestBaselineVersion1(t *testing.T) {
	faulty(t, src+"Orders.java", job("Orders", streamsOrders), src+"Order.java", order(false),
		"known.json", checkout(t).read("cmd/flinklint/testdata/baseline-v1.json")).
		lint(known).exits(0).finds().says("3 in the baseline").omits("stale")
}

func TestBadBaseline(t *testing.T) {
	repo := faulty(t)
	for text, message := range map[string]string{
		"{\n<<<<<<< HEAD\n":                   "known.json:2: the baseline is not valid JSON",
		`{"version": 3, "findings": {"a":1}}`: "format version 3",
		`{"name": "something else"}`:          "not a flinklint baseline",
		`[]`:                                  "not a flinklint baseline",
	} {
		repo.write("known.json", text)
		repo.run(known).exits(2).says(message)
		repo.updateBaseline().exits(2)
		if repo.read("known.json") != text {
			t.Errorf("%q was overwritten", text)
		}
	}
	repo.run(known, "--format", "json:known.json").exits(2).says("would both use")
}
