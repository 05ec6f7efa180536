package removed

import (
	"regexp"
	"strings"
	"testing"

	"flinklint/lint/flink/settings"
	"flinklint/lint/java/types"
	"flinklint/lint/project"
	"flinklint/lint/release"
)

// packages holds those of Flink in which advice names a class.
var packages = strings.Fields(`api.common api.common.eventtime api.common.functions api.common.serialization api.common.state
	api.common.typeutils api.connector.sink2 api.connector.source api.java.functions cep.pattern configuration connector.base.sink.writer
	connector.file.sink connector.file.src connector.file.src.reader connector.kafka.sink connector.kafka.source
	connector.kafka.source.reader.deserializer core.execution formats.csv formats.json formats.parquet.avro metrics.reporter
	runtime.operators.coordination state.rocksdb streaming.api.connector.sink2 streaming.api.datastream streaming.api.environment
	streaming.api.functions.windowing streaming.api.windowing.assigners table.api table.catalog table.connector.sink
	table.connector.source table.connector.source.lookup table.factories`)

// exists reports whether a key, a class or a member of one is in Flink 2.
func exists(index *types.Index, name string) bool {
	if settings.OptionOfKey(release.Newest, name) != nil || index.LibraryOn(release.V2_0, name) != nil {
		return true
	}
	class, member, _ := strings.Cut(name, ".")
	for _, pkg := range packages {
		c := index.LibraryOn(release.V2_0, flink+pkg+"."+class)
		if c != nil && (member == "" || len(c.Visible(member)) > 0 || c.Field(member) != nil || !c.AllMembersKnown()) {
			return true
		}
	}
	return false
}

func TestAdviceNamesWhatExists(t *testing.T) {
	index := types.NewIndex((&project.Project{}).Whole(), types.NewShared(nil))
	for _, quoted := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(replacementText, -1) {
		if !exists(index, quoted[1]) {
			t.Errorf("Flink 2 has no %s", quoted[1])
		}
	}
}

func TestAdviceIsForWhatIsGone(t *testing.T) {
	index := types.NewIndex((&project.Project{}).Whole(), types.NewShared(nil))
	for name := range replacements() {
		key, isKey := strings.CutPrefix(name, "key:")
		switch {
		case strings.ContainsAny(name, "*#") || strings.HasPrefix(name, "value:"):
		case isKey && !settings.RemovedIn2(key):
			t.Errorf("2.0 did not remove the key %s", key)
		case !isKey && index.LibraryOn(release.V2_0, flink+name) != nil:
			t.Errorf("2.0 still has %s", name)
		}
	}
}

func TestKey(t *testing.T) {
	for key, want := range map[string]string{
		"table.exec.topn-cache-size": "write `table.exec.rank.topn-cache-size`",
		"taskmanager.heap.mb":        "set `taskmanager.memory.process.size`",
		"state.backend.async":        "remove it: nothing replaces it",
	} {
		if got := Key(key); got != want {
			t.Errorf("%s: %q, want %q", key, got, want)
		}
	}
}
