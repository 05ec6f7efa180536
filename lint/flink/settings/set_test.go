package settings

import (
	"fmt"
	"testing"
	"time"

	"flinklint/lint/release"
)

const (
	oldDir = "state.checkpoints.dir"
	newDir = "execution.checkpointing.dir"
)

// show writes the answer of Get: the text, ? when that is not known, and "maybe".
func show(v Value, ok bool) string {
	text := v.Text
	switch {
	case !ok:
		return "unset"
	case !v.Known:
		text = "?"
	}
	if v.Maybe {
		return "maybe " + text
	}
	return text
}

func TestGet(t *testing.T) {
	set := func(key, text string) Value { return Value{Key: key, Text: text, Known: true} }
	file := func(kind Kind, certain bool, values ...Value) *Deployment {
		return &Deployment{Kind: kind, Certain: certain, Values: values}
	}
	type list = []*Deployment
	setter := Value{Key: oldDir, Text: "setter", Known: true, Origin: Setter}
	for _, c := range []struct {
		name        string
		release     release.Version
		deployments list
		code        []Value
		open        bool
		want        string
	}{
		{"nothing", release.V1_20, nil, nil, false, "unset"},
		{"unseen code", release.V1_20, nil, nil, true, "maybe ?"},
		{"an old name", release.V2_2, nil, []Value{set(oldDir, "a")}, false, "a"},
		{"a name that is too new", release.V1_18, nil, []Value{set(newDir, "a")}, false, "unset"},
		{"the last in code", release.V1_20, nil, []Value{set(newDir, "a"), set(newDir, "b")}, false, "b"},
		{"on some paths", release.V1_20, nil, maybe([]Value{set(newDir, "a")}), false, "maybe a"},
		{"replaced on some paths", release.V1_20, nil, append([]Value{set(newDir, "a")}, maybe([]Value{set(newDir, "b")})...), false, "?"},
		{"computed", release.V1_20, nil, []Value{{Key: newDir}}, false, "?"},
		{"code over a file", release.V1_20, list{file(FlinkConf, true, set(newDir, "file"))}, []Value{set(newDir, "code")}, false, "code"},
		{"the current key over an old one", release.V1_20, list{file(FlinkConf, true, set(newDir, "file"))}, []Value{set(oldDir, "code")}, false, "file"},
		{"a setter over all", release.V1_20, list{file(FlinkConf, true, set(newDir, "file"))}, []Value{setter, set(newDir, "code")}, false, "setter"},
		{"a file elsewhere", release.V1_20, list{file(FlinkConf, false, set(oldDir, "a"))}, nil, false, "maybe a"},
		{"flink-conf.yaml on 2.x", release.V2_0, list{file(FlinkConf, true, set(oldDir, "a"))}, nil, false, "unset"},
		{"config.yaml on 1.18", release.V1_18, list{file(ConfigYAML, true, set(oldDir, "a"))}, nil, false, "unset"},
		{"in one of two", release.V1_20, list{file(FlinkDeployment, true, set(oldDir, "a")), file(FlinkDeployment, true)}, nil, false, "maybe a"},
		{"two disagree", release.V1_20, list{file(FlinkDeployment, true, set(oldDir, "a")), file(FlinkConf, true, set(oldDir, "b"))}, nil, false, "?"},
		{"the platform", release.V2_2, list{file(PlatformConfig, true, set(oldDir, "a")), file(FlinkDeployment, false)}, nil, false, "a"},
		{"over the platform", release.V2_2, list{file(PlatformConfig, true, set(oldDir, "a")), file(FlinkDeployment, true, set(oldDir, "b"))}, nil, false, "b"},
		{"a template", release.V1_20, list{{Kind: Fragment, Open: true}}, nil, false, "maybe ?"},
	} {
		s := NewSet(c.release, c.deployments, c.code, c.open)
		equal(t, c.name, show(s.Get(oldDir)), c.want)
		equal(t, c.name+", by the new name", show(s.Get(newDir)), c.want)
	}

	elsewhere := file(FlinkConf, false, set(oldDir, "a"), set("shop.topic", "orders"))
	s := NewSet(release.V1_20, list{elsewhere, file(FlinkConf, false, set(oldDir, "b"))}, nil, false)
	equal(t, "all", len(s.All(newDir)), 2)
	equal(t, "under one", show(s.Under(elsewhere).Get(newDir)), "a")
	equal(t, "a user's key", show(s.Get("shop.topic")), "maybe orders")
	const storage = "state.checkpoint-storage"
	equal(t, "an option that the release lacks", show(NewSet(release.V1_12, nil, []Value{set(storage, "x")}, true).Get(storage)), "unset")
}

func TestTypedValues(t *testing.T) {
	code := []Value{
		{Key: "execution.checkpointing.interval", Text: "10 s", Known: true},
		{Key: "taskmanager.memory.process.size", Text: "2g", Known: true},
		{Key: "parallelism.default", Text: "four", Known: true},
		{Key: "pipeline.object-reuse", Text: "true", Known: true, Maybe: true},
	}
	s := NewSet(release.V1_20, nil, code, false)
	equal(t, "set", fmt.Sprint(s.Duration("execution.checkpointing.interval")), fmt.Sprint(10*time.Second, true))
	equal(t, "default", fmt.Sprint(s.Duration("execution.checkpointing.timeout")), fmt.Sprint(10*time.Minute, true))
	equal(t, "memory", fmt.Sprint(s.Memory("taskmanager.memory.process.size")), "2147483648 true")
	equal(t, "no default", fmt.Sprint(s.Memory("taskmanager.memory.flink.size")), "0 false")
	equal(t, "float", fmt.Sprint(s.Float("taskmanager.memory.managed.fraction")), "0.4 true")
	equal(t, "does not parse", fmt.Sprint(s.Int("parallelism.default")), "0 false")
	equal(t, "in doubt", fmt.Sprint(s.Bool("pipeline.object-reuse")), "false false")
	equal(t, "enum", fmt.Sprintln(s.Enum("execution.runtime-mode")), "STREAMING true\n")
	open := NewSet(release.V1_20, nil, code, true)
	equal(t, "unseen code may replace it", fmt.Sprint(open.Duration("execution.checkpointing.interval")), "0s false")
}
