//go:build integration

package project_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"flinklint/lint"
	"flinklint/lint/java/api/jars"
	"flinklint/lint/java/classfile"
	"flinklint/rules"
)

func zipped(t *testing.T, dir string) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	check(t, w.AddFS(os.DirFS(dir)))
	check(t, w.Close())
	return data.String()
}

func flinkJars(t *testing.T) []string {
	var coordinates []string
	for _, name := range strings.Fields("core core-api metrics-core runtime streaming-java") {
		coordinates = append(coordinates, "org.apache.flink:flink-"+name+":1.20.3")
	}
	paths, err := jars.Fetch(t.Context(), coordinates...)
	check(t, err)
	return paths
}

const (
	flinkDependency = `<dependency><groupId>org.apache.flink</groupId><artifactId>flink-streaming-java</artifactId><version>1.20.3</version></dependency>`
	frameworkPom    = `<project><groupId>com.acme</groupId><artifactId>framework</artifactId><version>2.1</version><dependencies>` + flinkDependency + `</dependencies></project>`
	jobPom          = `<project><groupId>shop</groupId><artifactId>jobs</artifactId><version>1</version><dependencies>` + flinkDependency +
		`<dependency><groupId>com.acme</groupId><artifactId>framework</artifactId><version>2.1</version></dependency></dependencies></project>`
	jobScript = "dependencies {\n implementation 'org.apache.flink:flink-streaming-java:1.20.3'\n implementation 'com.acme:framework:2.1'\n}"
)

var faultComment = regexp.MustCompile(`// (fault|in the jar): (\S+)`)

// TestIntegrationFramework compiles a framework, and lints the same jobs with its source, and with its jar in each place that a jar can be.
func TestIntegrationFramework(t *testing.T) {
	archive, err := txtar.ParseFile("../../testdata/framework.txtar")
	check(t, err)
	files, err := txtar.FS(archive)
	check(t, err)
	work := t.TempDir()
	check(t, os.CopyFS(work, files))
	for _, part := range []string{"framework", "jobs"} {
		sources, _ := fs.Glob(files, map[string]string{"framework": "framework/*/*/*/*.java", "jobs": "jobs/*/*.java"}[part])
		classpath := strings.Join(append(flinkJars(t), "framework-classes"), string(os.PathListSeparator))
		javac := exec.CommandContext(t.Context(), "javac", append([]string{"-J-XX:TieredStopAtLevel=1", "-nowarn", "-cp", classpath, "-d", part + "-classes"}, sources...)...)
		javac.Dir = work
		if said, err := javac.CombinedOutput(); err != nil {
			t.Fatalf("javac: %v\n%s", err, said)
		}
	}
	jar, sources := zipped(t, filepath.Join(work, "framework-classes")), zipped(t, filepath.Join(work, "framework"))

	// levels lints the jobs with more files, and returns the level of the findings by job and rule.
	levels := func(t *testing.T, more map[string]string, classpath ...string) map[string]lint.Level {
		dir := t.TempDir()
		t.Setenv("MAVEN_ARGS", "-Dmaven.repo.local="+filepath.Join(dir, "m2"))
		t.Setenv("GRADLE_USER_HOME", filepath.Join(dir, "gradle"))
		check(t, os.CopyFS(filepath.Join(dir, "project/src/main/java"), os.DirFS(filepath.Join(work, "jobs"))))
		for name, text := range more {
			put(t, filepath.Join(dir, name), text)
		}
		r, err := lint.Run(t.Context(), lint.Options{Paths: []string{filepath.Join(dir, "project")}, Rules: rules.All(), Repositories: true, Classpath: classpath})
		check(t, err)
		if len(r.Failures)+len(r.Lacks) > 0 {
			t.Fatal(r.Failures, r.Lacks)
		}
		found := map[string]lint.Level{}
		for _, f := range r.Each {
			if slices.ContainsFunc(append(f.Steps, lint.Step{At: f.At}), func(s lint.Step) bool { return s.At.Valid() && strings.Contains(s.At.File.Path, ".jar") }) {
				t.Errorf("a finding points into a jar: %s", f.Message)
			}
			at := f.At
			if f.Job.At.Valid() {
				at = f.Job.At
			}
			if key := strings.TrimSuffix(filepath.Base(at.File.Path), ".java") + " " + f.Rule.Name; f.Level > lint.Note {
				found[key] = max(found[key], f.Level)
			}
		}
		return found
	}
	withSource := map[string]string{"project/pom.xml": jobPom}
	var own, inJar []string
	for _, f := range archive.Files {
		if name, ok := strings.CutPrefix(f.Name, "framework/"); ok {
			withSource["project/src/main/java/"+name] = string(f.Data)
		} else if m := faultComment.FindStringSubmatch(string(f.Data)); m != nil && m[1] == "fault" {
			own = append(own, strings.TrimSuffix(filepath.Base(f.Name), ".java")+" "+m[2])
		} else if m != nil {
			inJar = append(inJar, strings.TrimSuffix(filepath.Base(f.Name), ".java")+" "+m[2])
		}
	}
	want := levels(t, withSource)
	if got, faults := slices.Sorted(maps.Keys(want)), slices.Sorted(slices.Values(slices.Concat(own, inJar))); !slices.Equal(got, faults) {
		t.Errorf("with the source:\n got %q\nwant %q", got, faults)
	}
	const maven, gradle = "m2/com/acme/framework/2.1/framework-2.1", "gradle/caches/modules-2/files-2.1/com.acme/framework/2.1/"
	for name, c := range map[string]struct {
		files     map[string]string
		classpath []string
	}{
		"Maven":          {files: map[string]string{"project/pom.xml": jobPom, maven + ".pom": frameworkPom, maven + ".jar": jar}},
		"Maven sources":  {files: map[string]string{"project/pom.xml": jobPom, maven + ".jar": jar, maven + "-sources.jar": sources}},
		"Gradle":         {files: map[string]string{"project/build.gradle": jobScript, gradle + "1a/framework-2.1.pom": frameworkPom, gradle + "2b/framework-2.1.jar": jar}},
		"Gradle sources": {files: map[string]string{"project/build.gradle": jobScript, gradle + "2b/framework-2.1.jar": jar, gradle + "3c/framework-2.1-sources.jar": sources}},
		"class folder":   {files: map[string]string{"project/pom.xml": jobPom}, classpath: []string{filepath.Join(work, "framework-classes")}},
	} {
		t.Run(name, func(t *testing.T) {
			got, want := levels(t, c.files, c.classpath...), maps.Clone(want)
			if !strings.HasSuffix(name, "sources") {
				maps.DeleteFunc(want, func(key string, _ lint.Level) bool { return slices.Contains(inJar, key) })
			}
			for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Keys(got)), slices.Collect(maps.Keys(want)))))) {
				if got[key] != want[key] {
					t.Errorf("%s: level %d, and with the source %d", key, got[key], want[key])
				}
			}
		})
	}
}

// TestIntegrationOutlinesOfRealCode holds the tables of opcodes to Flink's own code: a wrong entry upsets the stack.
func TestIntegrationOutlinesOfRealCode(t *testing.T) {
	var failed []string
	methods := 0
	for _, path := range flinkJars(t) {
		archive, err := zip.OpenReader(path)
		check(t, err)
		for _, entry := range archive.File {
			if !strings.HasSuffix(entry.Name, ".class") {
				continue
			}
			data, err := fs.ReadFile(archive, entry.Name)
			check(t, err)
			f, err := classfile.Parse(data)
			check(t, err)
			for _, m := range f.Methods {
				methods++
				if m.Code != nil && m.Code.Outline() == nil {
					failed = append(failed, fmt.Sprint(f.Name, ".", m.Name))
				}
			}
		}
		check(t, archive.Close())
	}
	if methods == 0 || len(failed) > 0 {
		t.Errorf("%d of %d methods have no outline: %q", len(failed), methods, failed[:min(len(failed), 10)])
	}
}
