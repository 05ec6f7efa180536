package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// numbered writes a format n times, with the count and the next one.
func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.NewReplacer("$1", fmt.Sprint(i), "$2", fmt.Sprint(i+1)).Replace(format))
	}
	return text.String()
}

func TestAnOverlayBeyondTheLimit(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "30/kustomization.yaml", "resources: [job.yaml]", "30/job.yaml", "{kind: FlinkDeployment, spec: {}}")
	for i := range 30 {
		f.write(fmt.Sprint(i, "/kustomization.yaml"), fmt.Sprintf("resources: [../%d, ../%[1]d]", i+1))
	}
	f.lint().exits(1).finds("kustomization.yaml:1 warning limit-exceeded").says("the limit for one overlay")
}

func TestSchemasBeyondTheLimits(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "pom.xml", pom("1.20.1"), src+"Job.java", job("Job"),
		"src/main/avro/large.avsc", strings.Repeat(" ", 3<<20),
		"src/main/proto/wide.proto", "message M {"+numbered(15_000, "repeated M f$1 = $2;")+"}")
	for i := range 70 {
		f.write(fmt.Sprintf("src/main/avro/%02d.avsc", i), fmt.Sprintf(`{"type": "record", "name": "R%d", "fields": [{"name": "f", "type": "R%d"}]}`, i, i+1))
	}
	f.write("src/main/avro/70.avsc", `{"type": "record", "name": "R70", "fields": []}`)
	f.run().exits(0).says("large.avsc: 3145728 bytes is over the size limit", "its class Wide is over the size limit", "00.avsc: no chain of up to 64").omits("10.avsc")
}

func TestSQLBeyondTheLimits(t *testing.T) {
	t.Parallel()
	run := func(statement string) outcome {
		return newFolder(t, "pom.xml", pom("1.20.1"), src+"Job.java", job("Job",
			`org.apache.flink.table.api.bridge.java.StreamTableEnvironment.create(env).executeSql("`+statement+`");`)).run("--select=sql-unknown-name")
	}
	run("SELECT " + strings.Repeat("(", 400) + "1" + strings.Repeat(")", 400)).exits(0).says("1 SQL statement (over the limit of 300 levels)")
	run("SELECT 1" + numbered(2000, ", $1")).exits(0).says("over the limit of 2000 columns")
	run("CREATE TABLE t (a INT" + numbered(2000, ", c$1 INT") + ")").exits(0).says("over the limit of 2000 columns")
	run("SELECT 1" + numbered(500, ", c$1")).exits(1).says("Found 100 errors")
}

func TestARevisionBeyondTheLimits(t *testing.T) {
	t.Parallel()
	repo := deployed(t)
	repo.commit(src+"Job.java", job("Job", reduces("a"))+strings.Repeat(" ", 3<<20)).exits(0)
	repo.write(src+"Job.java", job("Job", reduces("b")))
	repo.run("--against", "HEAD").says("Job.java: at HEAD, ", "over the size limit of 2 MB")

	commit := strings.TrimSpace(repo.exec("git", "rev-parse", "HEAD").stdout)
	repo.must(os.Remove(repo.path(".git/objects/" + commit[:2] + "/" + commit[2:])))
	repo.run("--against", "HEAD").exits(2).says(commit+" missing", "damaged")
}

func TestAGiantYAMLFileIsData(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "pom.xml", pom("1.20.1"), src+"Job.java", job("Job"), "dump.yaml", "taskmanager: 1\n")
	f.must(os.Truncate(f.path("dump.yaml"), 3<<20))
	f.run().says("limit-exceeded")
	f.must(os.Truncate(f.path("dump.yaml"), 65<<20))
	f.run().omits("limit-exceeded")
}
