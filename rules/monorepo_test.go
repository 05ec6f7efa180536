package rules_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"weak"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/java/types"
	"flinklint/rules"
)

const mainJava = "/src/main/java/"

// pomOf writes a build on Flink 1.20. Each dependency is a module's name, its version and its scope.
func pomOf(name string, dependencies ...[3]string) string {
	text := `<project><groupId>shop</groupId><artifactId>` + name + `</artifactId><version>2</version><dependencies>
		<dependency><groupId>org.apache.flink</groupId><artifactId>flink-streaming-java</artifactId><version>1.20.1</version></dependency>`
	for _, d := range dependencies {
		text += fmt.Sprintf("<dependency><groupId>shop</groupId><artifactId>%s</artifactId><version>%s</version><scope>%s</scope></dependency>", d[0], d[1], d[2])
	}
	return text + "</dependencies></project>"
}

func inRepository(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	files[".git/HEAD"] = ""
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func lintPaths(t *testing.T, with []*lint.Rule, paths ...string) *lint.Result {
	t.Helper()
	result, err := lint.Run(t.Context(), lint.Options{Paths: paths, Rules: with})
	if err != nil || len(result.Failures) > 0 {
		t.Fatal(err, result)
	}
	return result
}

// listed returns the rule and the file of each finding.
func listed(r *lint.Result) (all []string) {
	for _, f := range r.Findings {
		path, _ := filepath.Rel(r.Base, f.At.File.Path)
		all = append(all, f.Rule.Name+" "+strings.ReplaceAll(filepath.ToSlash(path), mainJava, "/"))
	}
	return all
}

func wantListed(t *testing.T, r *lint.Result, want ...string) {
	t.Helper()
	if got := listed(r); !slices.Equal(got, want) {
		t.Errorf("findings are %q, want %q", got, want)
	}
}

const (
	orderClass = "package shop; public class Order { long cents; }"
	makesOrder = "s.map(n -> new shop.Order()).keyBy(o -> 1).map(o -> o).print();"
)

func TestCopiesOfAProjectEachHaveItsFindings(t *testing.T) {
	files := map[string]string{}
	var want []string
	for _, dir := range []string{"a", "b", "c"} {
		files[dir+"/model/pom.xml"], files[dir+"/model"+mainJava+"shop/Order.java"] = pomOf("model"), orderClass
		files[dir+"/job/pom.xml"] = pomOf("job") // it does not declare what it imports
		files[dir+"/job"+mainJava+"Job.java"] = "import shop.Order;\n" + jobText("Job", "s.map(n -> new Order()).rebalance().map(o -> o).print();", "")
		want = append(want, "kryo-fallback "+dir+"/model/shop/Order.java")
	}
	inRepository(t, files)
	wantListed(t, lintPaths(t, rules.All()), want...)
}

func TestARunOverAFileReadsTheBuildsThatCanReachIt(t *testing.T) {
	for name, version := range map[string]string{"the same version": "2", "another version": "1"} {
		t.Run(name, func(t *testing.T) {
			order := "shop/model" + mainJava + "shop/Order.java"
			inRepository(t, map[string]string{
				"shop/model/pom.xml": pomOf("model"), order: orderClass,
				"far/model/pom.xml": pomOf("model"), "far/model" + mainJava + "Namesake.java": "class Namesake {}",
				"shop/job/pom.xml":                 pomOf("job", [3]string{"model", version, "compile"}),
				"shop/job" + mainJava + "Job.java": "import shop.Order;\n" + jobText("Job", "s.map(n -> new Order()).rebalance().map(o -> o).print();", ""),
				"other/pom.xml":                    pomOf("other"),
				"other" + mainJava + "Other.java":  jobText("Other", "", ""),
			})
			var read []string
			reads := lint.NewRule("reads", lint.Note, "# reads", func(pass *analysis.Pass) (any, error) {
				for _, s := range job.Of(pass).Program.Project.Sources {
					read = append(read, filepath.Base(s.Path))
				}
				return nil, nil
			}, job.Analyzer)
			result := lintPaths(t, append(rules.All(), reads), order)
			wantListed(t, result, listed(lintPaths(t, rules.All()))...)
			if len(result.Findings) != 1 || !result.Partial || !slices.Equal(read, []string{"Job.java", "Order.java"}) {
				t.Errorf("it read %q, and found %q", read, listed(result))
			}
		})
	}
}

// The function uses keyed state on a stream with no key. That shows only to a run that has it together with the job.
func TestAJobAndAFunctionOfTwoBuildsAreCheckedTogether(t *testing.T) {
	const (
		function = `package shop; import org.apache.flink.api.common.state.*;
			public class Count extends org.apache.flink.api.common.functions.RichMapFunction<String, String> {
			public String map(String w) throws Exception { getRuntimeContext().getState(new ValueStateDescriptor<>("n", Long.class)); return w; } }`
		gradle  = "plugins { id 'java' }\ndependencies { compileOnly 'org.apache.flink:flink-streaming-java:1.20.1' }\n"
		jobFile = "job" + mainJava + "Job.java"
		libFile = "lib" + mainJava + "shop/Count.java"
	)
	older := pomOf("job", [3]string{"lib", "1", "compile"})
	for name, files := range map[string]map[string]string{
		"no import": {
			"lib/pom.xml": pomOf("lib"), "job/pom.xml": older, jobFile: jobText("Job", `env.fromElements("a").map(new shop.Count()).print();`, ""),
		},
		"a group from a parent that is missing": {
			"lib/pom.xml": pomOf("lib"), "job/pom.xml": strings.NewReplacer("<dependency><groupId>shop", "<dependency><groupId>${team}",
				"<project>", "<project><parent><groupId>x</groupId><artifactId>y</artifactId><version>1</version></parent>").Replace(older),
		},
		"Gradle": {
			"lib/settings.gradle": "rootProject.name = 'shop-lib'", "lib/build.gradle": gradle,
			"job/settings.gradle": "includeBuild '../lib'", "job/build.gradle": gradle + "dependencies { implementation 'shop:shop-lib:1' }",
		},
		"a source folder of the other": {
			"lib/pom.xml": pomOf("lib"), "job/build.gradle": gradle + "sourceSets.main.java.srcDirs += ['../lib/src/main/java']",
		},
	} {
		t.Run(name, func(t *testing.T) {
			files[libFile] = function
			files[jobFile] = cmp.Or(files[jobFile], "import shop.Count;\n"+jobText("Job", `env.fromElements("a").map(new Count()).print();`, ""))
			inRepository(t, files)
			keyed, _ := lint.FindRule(rules.All(), "keyed-state-without-keyby")
			for _, path := range []string{".", jobFile, libFile} {
				if found := lintPaths(t, []*lint.Rule{keyed}, path).Findings; len(found) != 1 || found[0].Level != lint.Error {
					t.Errorf("the run over %s finds %+v", path, found)
				}
			}
		})
	}
}

func TestANewJobIsNotComparedWithItsNamesakeInAnotherBuild(t *testing.T) {
	withUID := func(uid string) string {
		return jobText("Job", `env.socketTextStream("in", 9).keyBy(w -> w).reduce((a, b) -> a + b).uid("`+uid+`").print();`, "")
	}
	inRepository(t, map[string]string{
		"then/a/pom.xml": pomOf("a"), "then/a" + mainJava + "Job.java": withUID("a"), "then/.git/HEAD": "",
		"now/a/pom.xml": pomOf("a"), "now/a" + mainJava + "Job.java": withUID("a"), "now/.git/HEAD": "",
		"now/b/pom.xml": pomOf("b"), "now/b" + mainJava + "Job.java": withUID("b"),
	})
	for _, path := range []string{"now", "now/b"} {
		result, err := lint.Run(t.Context(), lint.Options{Paths: []string{path}, Rules: rules.All(), Against: lint.Against{Revision: "then"}})
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(result.Findings, func(f lint.Finding) bool { return f.Level == lint.Error }) || result.Compared.With != "then" {
			t.Errorf("the run over %s compares with %q, and finds %q", path, result.Compared.With, listed(result))
		}
	}
}

func deploymentOf(class, options string) string {
	return `apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata: {name: job}
spec:
  image: flink:1.20
  flinkVersion: v1_20
  flinkConfiguration: {` + options + `}
  jobManager: {resource: {memory: 2048m, cpu: 1}}
  taskManager: {resource: {memory: 2048m, cpu: 1}}
  job: {jarURI: "local:///opt/flink/usrlib/x.jar", entryClass: ` + class + `}
`
}

// The deployment gives its storage to the other build's job alone, whether or not that build is read.
func TestADeploymentKeepsToAJobThatIsLeftOut(t *testing.T) {
	const stateful = `env.enableCheckpointing(1000);
		env.addSource(new org.apache.flink.streaming.connectors.kafka.FlinkKafkaConsumer<>("in", new org.apache.flink.api.common.serialization.SimpleStringSchema(), new Properties())).uid("in")
			.keyBy(w -> w).reduce((a, b) -> a + b).uid("sum").writeToSocket("out", 9, new org.apache.flink.api.common.serialization.SimpleStringSchema());`
	inRepository(t, map[string]string{
		"a/pom.xml": pomOf("a"), "a" + mainJava + "A.java": jobText("A", stateful, ""),
		"b/pom.xml": pomOf("b"), "b" + mainJava + "B.java": jobText("B", stateful, ""),
		"deploy/job.yaml": deploymentOf("B", "state.checkpoints.dir: s3://bucket/checkpoints"),
	})
	backend, _ := lint.FindRule(rules.All(), "missing-state-backend")
	wantListed(t, lintPaths(t, []*lint.Rule{backend}), "missing-state-backend a/A.java")
	wantListed(t, lintPaths(t, []*lint.Rule{backend}, "a"), "missing-state-backend a/A.java")
	wantListed(t, lintPaths(t, []*lint.Rule{backend}, "b"))
}

func TestARunOverADeploymentStartsItsJobs(t *testing.T) {
	inRepository(t, map[string]string{
		"a/pom.xml": pomOf("a"), "a" + mainJava + "A.java": jobText("A", "", ""),
		"b/pom.xml":               pomOf("b"),
		"b" + mainJava + "B.java": strings.Replace(jobText("B", "", ""), "getExecutionEnvironment", "createLocalEnvironment", 1),
		"deploy/job.yaml":         deploymentOf("B", ""),
	})
	onCluster, _ := lint.FindRule(rules.All(), "local-env-on-cluster")
	wantListed(t, lintPaths(t, []*lint.Rule{onCluster}, "deploy/job.yaml"), "local-env-on-cluster b/B.java")
}

func TestSkippedTestsOfAnotherPartAreMinded(t *testing.T) {
	inRepository(t, map[string]string{
		"model/pom.xml": pomOf("model"), "model" + mainJava + "shop/Order.java": orderClass,
		"user/pom.xml": pomOf("user", [3]string{"model", "2", "test"}), "user" + mainJava + "User.java": "class User {}",
		"user/src/test/java/UserTest.java": "class UserTest { shop.Order order; }",
		"other/pom.xml":                    pomOf("other"), "other/src/test/java/OtherTest.java": "class OtherTest { Order order; }",
	})
	var mu sync.Mutex
	mentions := map[string]bool{}
	lintPaths(t, []*lint.Rule{lint.NewRule("mentions", lint.Note, "# mentions", func(pass *analysis.Pass) (any, error) {
		mu.Lock()
		defer mu.Unlock()
		for _, u := range job.Of(pass).Units {
			for in := range u.Mentions("Order") {
				if filepath.Base(u.Source.Path) == "Order.java" {
					mentions[filepath.Base(in.Source.Path)] = true
				}
			}
		}
		return nil, nil
	}, job.Analyzer).Piecewise()})
	if got := slices.Sorted(maps.Keys(mentions)); !slices.Equal(got, []string{"Order.java", "UserTest.java"}) {
		t.Errorf("Order is named in %q", got)
	}
}

func threeBuilds(t *testing.T) {
	files := map[string]string{}
	for _, name := range []string{"A", "B", "C"} {
		files[name+"/pom.xml"], files[name+mainJava+"shop/Order.java"] = pomOf(name), orderClass
		files[name+mainJava+name+"1.java"], files[name+mainJava+name+"2.java"] = jobText(name+"1", makesOrder, ""), jobText(name+"2", "", "")
	}
	inRepository(t, files)
}

func TestNothingOfAJobIsKeptOnceItIsChecked(t *testing.T) {
	threeBuilds(t)
	var mu sync.Mutex
	var operators []weak.Pointer[job.Operator]
	var classes []weak.Pointer[types.Class]
	held := func() (n int) {
		runtime.GC()
		return len(slices.DeleteFunc(slices.Clone(operators), func(op weak.Pointer[job.Operator]) bool { return op.Value() == nil }))
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	watch := lint.NewRule("watch", lint.Note, "# watch", func(pass *analysis.Pass) (any, error) {
		mu.Lock()
		defer mu.Unlock()
		for _, j := range job.Of(pass).Jobs {
			if n := held(); n > 0 {
				t.Errorf("%d earlier jobs are still there when %s is checked", n, j.Name())
			}
			operators, classes = append(operators, weak.Make(j.Operators[0])), append(classes, weak.Make(j.Entry.Owner))
		}
		return nil, nil
	}, job.Analyzer).Piecewise()
	result := lintPaths(t, append(rules.All(), watch))
	if held() > 0 || len(classes) != 6 || slices.ContainsFunc(classes, func(c weak.Pointer[types.Class]) bool { return c.Value() != nil }) {
		t.Errorf("the result keeps a job or a class of the %d jobs", len(classes))
	}
	runtime.KeepAlive(result)
}

func TestAPlainRuleSeesAllJobsAtOnce(t *testing.T) {
	threeBuilds(t)
	var passes [][]string
	plain := lint.NewRule("plain", lint.Note, "# plain", func(pass *analysis.Pass) (any, error) {
		m := job.Of(pass)
		var names []string
		for _, j := range m.Jobs {
			if tree := m.Program.Java.Unit(j.Entry.Owner.Unit.Source).Syntax(); tree.Root().Contains(j.Operators[0].At()) {
				names = append(names, j.Name())
			}
		}
		passes = append(passes, names)
		return nil, nil
	}, job.Analyzer)
	wantListed(t, lintPaths(t, append(rules.All(), plain)), listed(lintPaths(t, rules.All()))...)
	if got := fmt.Sprint(passes); got != "[[A1 A2 B1 B2 C1 C2]]" {
		t.Errorf("it saw %s", got)
	}
}

func TestAQuestionAboutOtherJobsWaitsForThem(t *testing.T) {
	threeBuilds(t)
	asks := lint.NewRule("asks", lint.Warning, "# asks", func(pass *analysis.Pass) (any, error) {
		m := job.Of(pass)
		for _, j := range m.Jobs {
			others := 0
			m.AnyJob(func(*job.Outline) bool { others++; return false })
			lint.Report(pass, lint.Fault{At: j.At().Span(), Message: fmt.Sprint(others, " jobs, ", min(len(j.Operators), 1), " operator")})
		}
		return nil, nil
	}, job.Analyzer).Piecewise()
	result := lintPaths(t, []*lint.Rule{asks})
	if len(result.Findings) != 6 || slices.ContainsFunc(result.Findings, func(f lint.Finding) bool { return f.Message != "2 jobs, 1 operator" }) {
		t.Errorf("findings are %+v", result.Findings)
	}
}

func TestARuleThatFailsOnEveryJobFailsOnce(t *testing.T) {
	threeBuilds(t)
	fails := lint.NewRule("fails", lint.Note, "# fails", func(*analysis.Pass) (any, error) { panic("bug") }, job.Analyzer).Piecewise()
	result, err := lint.Run(t.Context(), lint.Options{Rules: append(rules.All(), fails)})
	if err != nil || len(result.Failures) != 1 || len(result.Findings) == 0 {
		t.Errorf("%v, with the failures %+v", err, result.Failures)
	}
}

func TestAnotherBuildsScriptsSupplyNoConnector(t *testing.T) {
	const kafka = "<dependency><groupId>org.apache.flink</groupId><artifactId>flink-connector-kafka</artifactId><version>3.3.0-1.20</version><scope>provided</scope></dependency>"
	for script, want := range map[string][]string{"other/deploy.sh": {"missing-dependency job/pom.xml"}, "scripts/deploy.sh": nil} {
		t.Run(script, func(t *testing.T) {
			inRepository(t, map[string]string{
				"job/pom.xml":                 strings.Replace(pomOf("job"), "</dependencies>", kafka+"</dependencies>", 1),
				"job" + mainJava + "Job.java": jobText("Job", "org.apache.flink.connector.kafka.source.KafkaSource.builder();", ""),
				"other/pom.xml":               pomOf("other"), script: "cp flink-connector-kafka.jar /opt/flink/lib",
			})
			missing, _ := lint.FindRule(rules.All(), "missing-dependency")
			wantListed(t, lintPaths(t, []*lint.Rule{missing}), want...)
		})
	}
}

// The mains of the other jobs call the method that it overrides, and a run over the one file does not start them.
func TestAJobWithNoMainHasOneLevelInEveryRun(t *testing.T) {
	inRepository(t, map[string]string{
		"Base.java": jobImports + `abstract class Base { abstract void wire(DataStream<Long> s);
			void start() throws Exception { StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(); wire(env.fromSequence(1, 9)); env.execute(); } }`,
		"One.java": jobImports + `class One extends Base { void wire(DataStream<Long> s) { s.print(); } public static void main(String[] a) throws Exception { new One().start(); } }`,
		"Two.java": jobImports + `class Two extends Base { void wire(DataStream<Long> s) { s.map(n -> Tuple2.of(n, n)).print(); } }`,
	})
	whole, alone := lintPaths(t, rules.All()).Findings, lintPaths(t, rules.All(), "Two.java").Findings
	if len(whole) != 1 || len(alone) != 1 || whole[0].Level != alone[0].Level {
		t.Errorf("the whole run finds %+v, and that over the file %+v", whole, alone)
	}
}
