package checkpoint_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"flinklint/lint"
	"flinklint/lint/linttest"
	"flinklint/lint/release"
	"flinklint/rules/checkpoint"
)

const backendJob = `import org.apache.flink.contrib.streaming.state.RocksDBStateBackend;
import org.apache.flink.runtime.state.StateBackend;
import org.apache.flink.runtime.state.filesystem.FsStateBackend;
import org.apache.flink.runtime.state.memory.MemoryStateBackend;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
public class Job { public static void main(String[] args) throws Exception {
	StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
	StateBackend memory = new MemoryStateBackend();
	env.setStateBackend(%s);
	env.enableCheckpointing(200);
	env.fromElements(1, 2).keyBy(n -> n).reduce(Integer::sum).print();
	env.execute();
} }`

// Fixtures are linted from 1.14 on, where an option has taken this choice from the backend.
func TestBackendChoosesStorageOn112(t *testing.T) {
	for backend, want := range map[string]int{
		`new MemoryStateBackend()`:        1,
		`memory`:                          1,
		`new RocksDBStateBackend(memory)`: 1,
		`new RocksDBStateBackend("hdfs:///checkpoints")`:               0,
		`new FsStateBackend("hdfs:///was/MemoryStateBackend/earlier")`: 0,
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "Job.java"), fmt.Appendf(nil, backendJob, backend), 0o600); err != nil {
			t.Fatal(err)
		}
		found, err := linttest.Lint(t.Context(), dir, release.V1_12, []*lint.Rule{checkpoint.MissingStateBackend})
		if err != nil || len(found) != want {
			t.Errorf("%s: %d findings, want %d (error: %v)", backend, len(found), want, err)
		}
	}
}
