//go:build conformance

package linttest_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"flinklint/lint/flink/memory"
	"flinklint/lint/flink/settings"
	"flinklint/lint/linttest"
	"flinklint/lint/linttest/realflink"
	"flinklint/lint/project"
	"flinklint/lint/release"
)

const refusedValue = `Could not parse value|Cannot read|Cannot find configured|Unknown restart strategy|Unrecognized|ClassNotFoundException|NumberFormatException|does not start with a number`

// anyJob stands in for the job of a fixture that has only a deployment file.
const anyJob = `public class AnyJob {
    public static void main(String[] args) throws Exception {
        var env = org.apache.flink.streaming.api.environment.StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 2).print();
        env.execute();
    }
}`

// clusterFile returns a job with a configuration file of these keys and values, in the format that a release reads.
func clusterFile(v release.Version, values map[string]string) realflink.Job {
	name, format := "flink-conf.yaml", "%s: %s\n"
	if v >= release.V2_0 {
		name, format = "config.yaml", "%s: %q\n"
	}
	var text strings.Builder
	for _, key := range slices.Sorted(maps.Keys(values)) {
		fmt.Fprintf(&text, format, key, values[key])
	}
	return realflink.Job{path.Join(realflink.ClusterDir, name): text.String(), "AnyJob.java": anyJob}
}

// jobOf returns a fixture as a job. With a cluster of its own, Flink gets the fixture's configuration file as it is,
// or else the settings that the operator or the image would make of its deployment.
func jobOf(t *testing.T, f *linttest.Fixture, v release.Version) realflink.Job {
	t.Helper()
	if f.GraphOnly != "" {
		job := maps.Clone(f.Files)
		job[realflink.GraphOnly] = f.GraphOnly
		return job
	}
	if !f.OwnCluster {
		return f.Files
	}
	p, err := project.Load(project.Options{Paths: []string{f.Write(t)}, FlinkVersion: v.String()})
	if err != nil {
		t.Fatal(err)
	}
	clusters := settings.Load(p, "").Clusters()
	i := slices.IndexFunc(clusters, func(c settings.Cluster) bool { return c.ReadBy(v) && !c.Mounted })
	if i < 0 {
		t.Fatalf("Flink %s reads no deployment of the fixture", v)
	}
	c := clusters[i]
	job := realflink.Job{path.Join(realflink.ClusterDir, path.Base(c.File.Path)): c.File.Text, "AnyJob.java": anyJob}
	if c.Kind != settings.FlinkConf && c.Kind != settings.ConfigYAML {
		job = clusterFile(v, flatten(c))
	}
	if len(p.Sources) > 0 {
		delete(job, "AnyJob.java")
		maps.Copy(job, f.Files)
	}
	return job
}

func flatten(c settings.Cluster) map[string]string {
	values := map[string]string{}
	for _, value := range c.Written() {
		values[value.Key] = value.Text
	}
	derived := func(s *settings.Set, key string) {
		if value, _ := s.Get(key); value.Known {
			values[key] = value.Text
		}
	}
	derived(c.Settings, "parallelism.default")
	for role, name := range map[settings.Role]string{settings.JobManager: "jobmanager", settings.TaskManager: "taskmanager"} {
		for _, started := range c.Settings.Start(c.Deployment, role) {
			derived(started.Settings, name+".memory.process.size")
		}
	}
	if slots, fixed := c.Settings.Slots(c.Deployment); fixed {
		each := strconv.FormatInt(slots.Total/slots.TaskManagers, 10)
		values["local.number-taskmanager"], values[settings.TaskSlots] = strconv.FormatInt(slots.TaskManagers, 10), each
	}
	return values
}

// conformSettings checks the models of settings, in subtests under "settings".
func conformSettings(t *testing.T, v release.Version, run func(*testing.T, realflink.Job) realflink.Outcome) {
	t.Run("settings/memory", func(t *testing.T) {
		cases := memoryCases(v)
		got := run(t, realflink.Job{"Divide.java": fmt.Sprintf(divide, `"`+strings.Join(cases, `", "`)+`"`)})
		if got.Status != realflink.Finished {
			t.Errorf("the memory model and Flink differ: %s", got.Detail)
		}
		refused := len(slices.DeleteFunc(slices.Clone(cases), func(c string) bool { return !strings.HasSuffix(c, "|refused") }))
		t.Logf("%d cases, of which %d are refused", len(cases), refused)
		if refused < len(cases)/5 || refused > 4*len(cases)/5 {
			t.Error("the cases are too one-sided")
		}
	})
	for _, read := range settings.Reads() {
		o := settings.Equivalent(v, read.Key)
		if o == nil || settings.Reject(v, settings.Value{Key: o.Key, Text: "bad", Known: true}) == nil {
			continue
		}
		t.Run("settings/"+read.Key, func(t *testing.T) {
			values := map[string]string{}
			if kind, _, isMemory := strings.Cut(o.Key, ".memory."); isMemory && strings.HasSuffix(kind, "manager") {
				values[kind+".memory.process.size"] = "2g"
			}
			if read.If[0] != "" {
				values[settings.Equivalent(v, read.If[0]).Key] = read.If[1]
			}
			if read.If[1] == "rocksdb" {
				values["state.checkpoints.dir"] = "file://" + filepath.ToSlash(t.TempDir()) // 1.12 insists on one.
			}
			values[o.Key] = "bad"
			got := run(t, clusterFile(v, values))
			if got.Status != realflink.Threw || !regexp.MustCompile(`\bbad\b`).MatchString(got.Detail) {
				t.Errorf("the job should throw on the value, but it %s\n%s", got.Status, got.Detail)
			}
		})
	}
}

// memoryCases returns seeded settings, each with what the model makes of them: "key=value key=value|sizes".
func memoryCases(v release.Version) (cases []string) {
	const count = 1000
	random := rand.New(rand.NewPCG(1, 2))
	// The chance in 100 that a key is set, and the largest size in MiB, or 0 for a fraction.
	keys := map[string][2]int{
		"process.size": {75, 6000}, "flink.size": {25, 4000}, "jvm-metaspace.size": {20, 600},
		"jvm-overhead.min": {15, 1200}, "jvm-overhead.max": {15, 3000}, "jvm-overhead.fraction": {15, 0},
		"heap.size": {35, 3000}, "off-heap.size": {25, 500},
		"task.heap.size": {30, 2000}, "task.off-heap.size": {15, 500}, "managed.size": {35, 1500}, "managed.fraction": {25, 0},
		"framework.heap.size": {10, 400}, "framework.off-heap.size": {10, 400},
		"network.min": {15, 1200}, "network.max": {15, 2000}, "network.fraction": {15, 0},
	}
	for len(cases) < count {
		role, prefix := settings.TaskManager, "taskmanager.memory."
		if len(cases)%4 == 0 {
			role, prefix = settings.JobManager, "jobmanager.memory."
		}
		var values []settings.Value
		var words []string
		for _, key := range slices.Sorted(maps.Keys(keys)) {
			if settings.OptionOfKey(v, prefix+key) == nil || random.IntN(100) >= keys[key][0] {
				continue
			}
			text := strconv.FormatFloat(float64(random.IntN(110)-3)/100, 'f', -1, 64)
			if largest := keys[key][1]; largest > 0 {
				text = strconv.Itoa(random.IntN(largest)) + "m"
			}
			values, words = append(values, settings.Value{Key: prefix + key, Text: text, Known: true}), append(words, prefix+key+"="+text)
		}
		budget := memory.Of(role, settings.NewSet(v, nil, values, false))
		if budget.Fault == nil && budget.Parts == nil {
			continue // It sets no size.
		}
		sizes := map[string]int64{}
		for _, part := range budget.Parts {
			sizes[part.Name] = part.Bytes
		}
		want := fmt.Sprint(budget.Parts.Total(), sizes["JVM overhead"], cmp.Or(sizes["heap"], sizes["task heap"]), sizes["managed memory"], sizes["network memory"])
		if budget.Fault != nil {
			want = "refused"
		}
		cases = append(cases, strings.Join(words, " ")+"|"+want)
	}
	return cases
}

// divide is a main that throws where Flink's calculation differs from the cases.
const divide = `import org.apache.flink.configuration.*;
import org.apache.flink.runtime.clusterframework.TaskExecutorProcessUtils;
import org.apache.flink.runtime.jobmanager.*;

public class Divide {
    static final String[] CASES = {%s};

    public static void main(String[] args) throws Throwable {
        for (String line : CASES) {
            String[] sides = line.split("\\|");
            Configuration conf = new Configuration();
            for (String setting : sides[0].split(" ")) {
                conf.setString(setting.split("=")[0], setting.split("=")[1]);
            }
            String got;
            try {
                got = line.startsWith("job") ? jobManager(conf) : taskManager(conf);
            } catch (IllegalConfigurationException | IllegalArgumentException e) {
                got = "refused";
            }
            if (!got.equals(sides[1])) {
                throw new AssertionError(line + ", but Flink says " + got);
            }
        }
    }

    static String taskManager(Configuration conf) {
        var spec = TaskExecutorProcessUtils.processSpecFromConfig(conf);
        return spec.getTotalProcessMemorySize().getBytes() + " " + spec.getJvmOverheadSize().getBytes() + " " + spec.getTaskHeapSize().getBytes()
                + " " + spec.getManagedMemorySize().getBytes() + " " + spec.getNetworkMemSize().getBytes();
    }

    static String jobManager(Configuration conf) throws Throwable {
        var divide = JobManagerProcessUtils.class.getDeclaredMethod("processSpecFromConfig", Configuration.class);
        divide.setAccessible(true);
        JobManagerProcessSpec spec;
        try {
            spec = (JobManagerProcessSpec) divide.invoke(null, conf);
        } catch (java.lang.reflect.InvocationTargetException e) {
            throw e.getCause();
        }
        return spec.getTotalProcessMemorySize().getBytes() + " " + spec.getJvmOverheadSize().getBytes() + " " + spec.getJvmHeapMemorySize().getBytes() + " 0 0";
    }
}`
