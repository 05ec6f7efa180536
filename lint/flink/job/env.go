package job

import (
	"slices"
	"strings"

	"flinklint/lint/flink/settings"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
)

// Env is a StreamExecutionEnvironment.
type Env struct {
	// Made is the call that creates it. It is nil for one that comes from unseen code.
	Made *eval.Call
	// Escaped reports that unseen code has had it, and may have configured it or added to it.
	Escaped bool
	// Instead holds the environments that the code uses in its place on other paths. They have no graph of their own.
	Instead []*Env
	// Table is the call that makes a table environment of it, or nil.
	Table *eval.Call
	// Code holds what the code sets, and Settings that together with the deployments, when the job is submitted.
	Code     []settings.Value
	Settings *settings.Set
	// Initial holds the keys of the Configuration that it was created with.
	Initial     []settings.Value
	InitialOpen bool
	// Backend is the last call of setStateBackend, or nil.
	Backend     *eval.Call
	Submissions []*Submission

	// keys and setters map option keys to values.
	keys, setters *eval.Object
	// leaked reports that unseen code has had one of its streams, and so may have added operators.
	leaked bool
	// kryoClasses holds the classes that are registered with Kryo, and kryoUnknown reports that there may be others.
	kryoClasses []*types.Class
	kryoUnknown bool
	// legacyTime reports a time characteristic, which changes what sources and timeWindow do.
	legacyTime bool
}

// envPart is the ExecutionConfig, the CheckpointConfig or a TableEnvironment of an environment.
type envPart struct{ *Env }

// Keys of options.
const (
	CheckpointInterval  = "execution.checkpointing.interval"
	CheckpointDirectory = "state.checkpoints.dir"
	CheckpointStorage   = "state.checkpoint-storage"
	StateBackend        = "state.backend.type"
	DefaultParallelism  = "parallelism.default"
	MaxParallelism      = "pipeline.max-parallelism"
	RuntimeMode         = "execution.runtime-mode"
	GenericTypes        = "pipeline.generic-types"
	objectReuse         = "pipeline.object-reuse"
	chaining            = "pipeline.operator-chaining.enabled"
	cleanerLevel        = "pipeline.closure-cleaner-level"
	incremental         = "state.backend.incremental"
)

// Local reports whether the code creates it as a local environment.
func (e *Env) Local() bool {
	return e.Made != nil && (strings.HasPrefix(e.Made.Name, "createLocal") || e.Made.Name == types.Constructor && e.Made.Class.Simple == "LocalStreamEnvironment")
}

// Whole reports whether everything that configures it and adds to it was seen.
func (e *Env) Whole() bool { return e.Made != nil && !e.Escaped }

// Leaked reports whether unseen code or the Table API has had it, or one of its streams.
func (e *Env) Leaked() bool { return !e.Whole() || e.leaked || e.Table != nil }

// Checkpointing says whether checkpointing is on. No only means that nothing in sight turns it on: the cluster still may.
// at is the setting that may turn it on, if one can be seen.
func (e *Env) Checkpointing() (on types.Answer, at settings.Value) {
	at, set := e.Settings.Get(CheckpointInterval)
	interval, err := settings.ParseDuration(e.Settings.Release(), at.Text)
	switch {
	case !set || at.Certain() && (err != nil || interval <= 0):
		return types.No, settings.Value{}
	case at.Maybe:
		return types.Unknown, at
	}
	return types.Yes, at
}

// Parallelism returns the default parallelism, if the job or its deployment surely sets one.
func (e *Env) Parallelism() (int64, bool) { return defaultParallelism(e.Settings) }

func defaultParallelism(s *settings.Set) (int64, bool) {
	if _, set := s.Get(DefaultParallelism); !set {
		return 0, false
	}
	n, ok := s.Int(DefaultParallelism)
	return n, ok && n > 0
}

// Flag says whether a boolean option is true.
func (e *Env) Flag(key string) types.Answer {
	if value, ok := e.Settings.Bool(key); ok {
		return types.Known(value)
	}
	return types.Unknown
}

// Batch says whether the job runs in batch mode.
func (e *Env) Batch() types.Answer {
	switch mode, _ := e.Settings.Enum(RuntimeMode); mode {
	case "BATCH":
		return types.Yes
	case "STREAMING":
		return types.No
	}
	return types.Unknown
}

// offHeapState says whether keyed state is serialized on every access, as RocksDB does it.
func (e *Env) offHeapState() types.Answer {
	backend, set := e.Settings.Get(StateBackend)
	switch name := strings.ToLower(backend.Text); {
	case !set:
		return types.No
	case !backend.Certain():
		return types.Unknown
	default:
		return types.Known(strings.Contains(name, "rocksdb") || strings.Contains(name, "forst"))
	}
}

// ChoosesKryo reports whether the job asks for Kryo for a class, or may give the class a serializer by configuration.
func (e *Env) ChoosesKryo(c *types.Class) bool {
	if c == nil || e.Flag("pipeline.force-kryo") == types.Yes {
		return c != nil
	}
	for _, key := range []string{"pipeline.serialization-config", "pipeline.registered-kryo-types", "pipeline.default-kryo-serializers"} {
		for _, v := range e.Settings.All(key) {
			if !v.Known || strings.Contains(v.Text, c.Name) {
				return true
			}
		}
	}
	return slices.ContainsFunc(e.kryoClasses, func(registered *types.Class) bool { return c.Has(registered.Name) })
}

func (b *builder) newEnv(made *eval.Call) *Env {
	env := &Env{Made: made, keys: &eval.Object{}, setters: &eval.Object{}}
	b.m.Empty(env.keys, b.Entry.Decl)
	b.m.Empty(env.setters, b.Entry.Decl)
	b.Envs = append(b.Envs, env)
	return env
}

// unseenEnv returns the environment of what comes from unseen code.
func (b *builder) unseenEnv() *Env {
	if b.ambient == nil {
		b.ambient = b.newEnv(nil)
	}
	return b.ambient
}

// envsOf returns the environments that a value may be, or be a part of.
func (b *builder) envsOf(v eval.Value) []*Env {
	var envs []*Env
	for _, alternative := range eval.Alternatives(v) {
		env, ok := dataOf[*Env](alternative)
		if part, isPart := dataOf[envPart](alternative); isPart {
			env = part.Env
		} else if !ok {
			env = b.unseenEnv()
		}
		if !slices.Contains(envs, env) {
			envs = append(envs, env)
		}
	}
	return envs
}

// envOf returns the environment that a call goes to. Of several, as in `local ? createLocal..() : get..()`,
// the graph is built in the one for a cluster.
func (b *builder) envOf(v eval.Value) *Env {
	envs := b.envsOf(v)
	env := envs[max(slices.IndexFunc(envs, func(e *Env) bool { return !e.Local() }), 0)]
	for _, other := range envs {
		if other != env && !slices.Contains(env.Instead, other) {
			other.leaked, env.Instead = true, append(env.Instead, other)
		}
	}
	return env
}

func (b *builder) envCall(c *eval.Call) eval.Value {
	switch name := c.Name; {
	case name == types.Constructor || c.Recv == nil && c.Method.Result.Decl().Has(envName):
		return tagged(c, b.createEnv(c))
	case c.Recv == nil:
		return nil
	case sourceMethods[name]:
		return b.source(c, b.envOf(c.Recv))
	case submitMethods[name]:
		for _, env := range b.envsOf(c.Recv) {
			b.submit(c, env)
		}
		return c.Returned()
	case name == "addOperator":
		b.envOf(c.Recv).leaked = true
	case name == "getConfig" || name == "getCheckpointConfig":
		var part eval.Value
		for _, env := range b.envsOf(c.Recv) {
			part = b.m.Join(part, tagged(c, envPart{env}))
		}
		return part
	case name == "getConfiguration": // some jobs cast it and write to it
		return b.configOf(c, b.envOf(c.Recv))
	}
	return b.setter(c)
}

func (b *builder) createEnv(c *eval.Call) *Env {
	env := b.newEnv(c)
	for i, arg := range c.Args {
		switch {
		case c.Param(i).Named(configName):
			b.m.AddAll(env.keys, arg, c.Node)
		case c.Param(i) == types.Int && c.Name == "createLocalEnvironment":
			b.m.Put(env.setters, eval.Const{V: DefaultParallelism}, arg, c.Node)
		}
	}
	env.Initial, env.InitialOpen = Values(env.keys, settings.Code)
	return env
}
