package rules_test

import (
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

// So many jobs are evaluated side by side, each lane with classes of its own.
func TestManyJobsShareTheirFindings(t *testing.T) {
	const jobs = 70
	files := map[string]string{
		"Order.java": "public class Order { long cents; }",
		"Steps.java": jobImports + `public class Steps {
			static void pair(DataStream<Long> s) { s.map(n -> Tuple2.of(n, n)).print(); }
			static void unused(DataStream<Long> s) { s.map(n -> Tuple2.of(n, "")).print(); }
		}`,
	}
	want := []string{"kryo-fallback Order.java", "missing-returns Steps.java", "missing-returns Steps.java", "not-checked Steps.java"}
	for i := range jobs {
		name := fmt.Sprint("Job", i)
		files[name+".java"] = jobText(name, `s.map(n -> new Order()).uid("a").map(o -> o).uid("a").print(); Steps.pair(s);`, "")
		want = append(want, "duplicate-uid "+name+".java")
	}
	slices.Sort(want)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var first []string
	for _, cores := range []int{1, 2, 8} {
		runtime.GOMAXPROCS(cores)
		var got, whole []string
		for _, f := range lintTexts(t, files) {
			got = append(got, f.Rule.Name+" "+filepath.Base(f.At.File.Path))
			whole = append(whole, f.Message)
			for _, step := range f.Steps {
				if step.At.Valid() {
					whole = append(whole, step.Text+filepath.Base(step.At.File.Path))
				}
			}
		}
		if first == nil {
			first = whole
		}
		slices.Sort(got)
		if !slices.Equal(got, want) || !slices.Equal(whole, first) {
			t.Errorf("on %d cores: %v\n%v", cores, got, whole)
		}
	}
}

func TestASyntaxErrorIsFoundInAFileThatNoJobNeeds(t *testing.T) {
	var got []string
	for _, f := range lintTexts(t, map[string]string{
		"Job.java": jobText("Job", "", ""), "Whole.java": "class Whole { int f() { return 1; } }", "Broken.java": "class Broken { int f() { return 1 } }",
		"Rare.java": "sealed interface Rare permits One {} record One(int n) implements Rare { One { assert n > 0; } }",
	}) {
		got = append(got, f.Rule.Name+" "+filepath.Base(f.At.File.Path))
	}
	if want := []string{"syntax-error Broken.java"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
