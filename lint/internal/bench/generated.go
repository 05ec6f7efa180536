//go:build bench && unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
)

// growth is how much larger the second project of each dimension is.
const growth = 10

// dimension is a way in which a project grows. Each project has a type that goes to Kryo at its far end,
// so that the findings show whether flinklint got there.
type dimension struct {
	name string
	size int
	// classes returns the text of each class, by its name.
	classes func(size int) map[string]string
}

var dimensions = []dimension{
	{"jobs", 200, manyJobs},
	{"helper depth", 10, deepHelpers},
	{"operators in one job", 200, manyOperators},
	{"fields in one type", 200, manyFields},
}

const pom = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>bench</groupId><artifactId>jobs</artifactId><version>1</version>
  <dependencies>
    <dependency><groupId>org.apache.flink</groupId><artifactId>flink-streaming-java</artifactId><version>1.20.3</version></dependency>
  </dependencies>
</project>
`

const header = `package bench;

import org.apache.flink.api.common.functions.*;
import org.apache.flink.api.common.state.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

`

// job returns a class whose main starts with a stream s of numbers, and ends in the type Last.
func job(name, statements, members string) string {
	return fmt.Sprintf(`public class %s {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> s = env.fromSequence(1, 100);
        %s
        env.execute();
    }

    static class Last { long n; }

    %s
}
`, name, statements, members)
}

const toKryo = "s.map(n -> new Last()).print();"

func manyJobs(size int) map[string]string {
	const sum = `static class Sum extends RichMapFunction<Long, Long> {
        private transient ValueState<Long> sum;

        @Override
        public void open(OpenContext context) {
            sum = getRuntimeContext().getState(new ValueStateDescriptor<>("sum", Long.class));
        }

        @Override
        public Long map(Long n) throws Exception {
            sum.update(sum.value() == null ? n : sum.value() + n);
            return sum.value();
        }
    }`
	classes := map[string]string{}
	for i := range size {
		name := fmt.Sprint("Job", i)
		classes[name] = job(name, `s = s.filter(n -> n > 2).keyBy(n -> n % 7).map(new Sum()).uid("sum"); `+toKryo, sum)
	}
	return classes
}

func deepHelpers(size int) map[string]string {
	var helpers strings.Builder
	for i := range size {
		fmt.Fprintf(&helpers, "static void step%d(DataStream<Long> s) { step%d(s.map(n -> n + %[1]d)); }\n    ", i, i+1)
	}
	fmt.Fprintf(&helpers, "static void step%d(DataStream<Long> s) { %s }", size, toKryo)
	return map[string]string{"Job": job("Job", "step0(s);", helpers.String())}
}

func manyOperators(size int) map[string]string {
	kinds := []string{"map(n -> n + 1)", "filter(n -> n > 1)", "keyBy(n -> n % 7).reduce((a, b) -> a + b)"}
	var statements strings.Builder
	for i := range size {
		fmt.Fprintf(&statements, "s = s.%s.uid(\"step-%d\");\n        ", kinds[i%len(kinds)], i)
	}
	return map[string]string{"Job": job("Job", statements.String()+toKryo, "")}
}

func manyFields(size int) map[string]string {
	var wide strings.Builder
	for i := range size {
		fmt.Fprintf(&wide, "    private long f%d;\n    public long getF%[1]d() { return f%[1]d; }\n    public void setF%[1]d(long n) { f%[1]d = n; }\n", i)
	}
	return map[string]string{
		"Job":  job("Job", "s.map(n -> new Wide()).keyBy(Wide::getF0).map(wide -> wide).print();", ""),
		"Wide": "public class Wide {\n" + wide.String() + "    public Job.Last last;\n}\n",
	}
}

// generate writes a project, and returns flinklint's command for it.
func (b *bench) generate(name string, classes map[string]string) (command, error) {
	files := fstest.MapFS{"pom.xml": {Data: []byte(pom)}}
	for class, text := range classes {
		files["src/main/java/bench/"+class+".java"] = &fstest.MapFile{Data: []byte(header + text)}
	}
	dir := filepath.Join(b.scratch, name)
	return b.lint(dir), os.CopyFS(dir, files)
}

// scaling measures a one-job project, and each dimension at two sizes.
func (b *bench) scaling() error {
	heading("Generated projects", slices.Concat([]string{"Project"}, costColumns, ratioColumns)...)
	if err := b.grow(dimension{"one job", 1, manyJobs}, 1); err != nil {
		return err
	}
	for _, d := range dimensions {
		if err := b.grow(d, d.size, d.size*growth); err != nil {
			return err
		}
	}
	fmt.Println("\nA ratio is the figure over that of the row above.")
	return nil
}

func (b *bench) grow(d dimension, sizes ...int) error {
	names, commands := make([]string, len(sizes)), make([]command, len(sizes))
	for i, size := range sizes {
		names[i] = d.name
		if len(sizes) > 1 {
			names[i] = fmt.Sprintf("%s: %d", d.name, size)
		}
		var err error
		if commands[i], err = b.generate(fmt.Sprint(d.name, size), d.classes(size)); err != nil {
			return err
		}
	}
	costs, err := b.measure(commands...)
	for i, c := range costs {
		ratios := noRatios
		if i > 0 {
			ratios = c.over(costs[i-1])
		}
		if !strings.Contains(c.findings, "(kryo-fallback)") || strings.Contains(c.findings, "(limit-exceeded)") {
			names[i] += " (not followed to its end)"
		}
		row(slices.Concat([]string{names[i]}, c.cells(), ratios)...)
	}
	return err
}
