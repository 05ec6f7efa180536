package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"flinklint/lint"
	"flinklint/lint/linttest"
	"flinklint/lint/release"
	"flinklint/rules"
)

// These tests hold rules and fixes to what code means, where its text suggests something else.

const spelledJob = `import java.util.*;
import org.apache.flink.api.common.functions.*;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
public class Job { public static void main(String[] args) throws Exception {
	StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
	DataStream<String> words = env.fromElements("a");
	%s
	env.execute();
}
%s
}`

// onlyFinding returns the one finding of a rule in a job with the statements and the members.
func onlyFinding(t *testing.T, rule, statements, members string) lint.Finding {
	t.Helper()
	f := linttest.Fixture{Files: map[string]string{"src/main/java/Job.java": fmt.Sprintf(spelledJob, statements, members)}}
	r, err := lint.FindRule(rules.All(), rule)
	if err != nil {
		t.Fatal(err)
	}
	found, err := linttest.Lint(t.Context(), f.Write(t), release.V1_20, []*lint.Rule{r})
	if err != nil || len(found) != 1 {
		t.Fatalf("%d findings of %s (error: %v) in\n%s\n%s", len(found), rule, err, statements, members)
	}
	return found[0]
}

func TestStaticIsBlamedOnlyForTheFieldThatIsSet(t *testing.T) {
	for set, want := range map[string]lint.Level{
		`HOST.name = "a";`:     lint.Error,
		`HOST.nickname = "a";`: lint.Warning, // name is null on the client too
	} {
		got := onlyFinding(t, "static-set-in-main", set+"words.map(word -> HOST.name.concat(word)).print();",
			"static class Host { String name, nickname; } static final Host HOST = new Host();")
		if got.Level != want {
			t.Errorf("%s gives %s, want %s", set, got.Level, want)
		}
	}
}

func TestValueMovesOnlyToAnOpenThatMayThrow(t *testing.T) {
	const function = `static class ExceptionOfOurs extends Exception {}
	static class Hash extends RichMapFunction<String, Integer> {
		private final Object lock;
		Hash() %s { lock = new Object(); }
		@Override public void open(OpenContext context) %s {}
		@Override public Integer map(String word) { return lock.hashCode(); }
	}`
	for _, c := range []struct {
		constructor, open string
		moves             bool
	}{
		{"", "", true},
		{"/* throws nothing */", "", true},
		{"throws Exception", "", false},
		{"throws Exception", "/* throws Exception */", false},
		{"throws Exception", "throws ExceptionOfOurs", false},
		{"throws Exception", "throws Exception", true},
		{"throws Exception", "throws\n Exception", true},
		{"throws Exception", "throws ExceptionOfOurs, java.lang.Exception", true},
	} {
		got := onlyFinding(t, "nonserializable-field", "words.map(new Hash()).print();", fmt.Sprintf(function, c.constructor, c.open))
		if moves := len(got.Fixes) > 0; moves != c.moves {
			t.Errorf("Hash() %s, open(..) %s: a fix is %t, want %t", c.constructor, c.open, moves, c.moves)
		}
	}
}

func TestDiamondWithABlankGetsTheSameFix(t *testing.T) {
	const members = `static class Pair<I, O> implements MapFunction<I, Tuple2<I, O>> {
		final O second;
		Pair(O second) { this.second = second; }
		public Tuple2<I, O> map(I first) { return Tuple2.of(first, second); }
	}`
	for rule, statement := range map[string]string{
		"missing-returns":   `words.map(new Pair<>(1L)).print();`,
		"unsafe-collection": `words.map(word -> new Tuple2<>(word, List.of(word))).returns(new org.apache.flink.api.common.typeinfo.TypeHint<Tuple2<String, List<String>>>() {}).rebalance().print();`,
	} {
		written := func(diamond string) (texts []string) {
			for _, fix := range onlyFinding(t, rule, strings.Replace(statement, "<>", diamond, 1), members).Fixes {
				for _, edit := range fix.Edits {
					texts = append(texts, edit.Text)
				}
			}
			return texts
		}
		if want, got := written("<>"), written("< >"); want == nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: the fix writes %q for `< >`, and %q for `<>`", rule, got, want)
		}
	}
}

func TestLombokInACommentGetsNoLombokAdvice(t *testing.T) {
	for before, want := range map[string]string{
		"/* no lombok here */": "add a public no-argument constructor",
		"@lombok.ToString":     "add @NoArgsConstructor",
	} {
		got := onlyFinding(t, "kryo-fallback", "words.map(Order::new).print();",
			before+" public static class Order { public String id; public Order(String id) { this.id = id; } }")
		if !strings.HasPrefix(got.Help, want) {
			t.Errorf("after %s the help is %q, want %q", before, got.Help, want)
		}
	}
}
