package settings

import (
	"cmp"
	"slices"
	"time"

	"flinklint/lint/release"
	"flinklint/lint/source"
)

// Origin is where a value comes from. A value of a later Origin replaces one with the same key.
type Origin int

// The origins, in rising order of precedence.
const (
	// Default is the default of the option.
	Default Origin = iota
	// Platform is the configuration that the platform supplies to every job.
	Platform
	// ClusterFile is a flink-conf.yaml or config.yaml, on its own or in a ConfigMap.
	ClusterFile
	// Compose is FLINK_PROPERTIES, which Flink's image writes over the file.
	Compose
	// Manifest is a resource of the Kubernetes operator.
	Manifest
	// Code is a key in a Configuration that the job hands to its environment.
	Code
	// Setter is a call such as enableCheckpointing. It replaces the option under all its names.
	Setter
)

func (o Origin) String() string {
	return [...]string{"default", "platform", "cluster file", "FLINK_PROPERTIES", "manifest", "code", "setter"}[o]
}

// Value is one setting.
type Value struct {
	// Key is as written, with nested keys joined by dots.
	Key  string
	Text string
	// Known is false for a placeholder or a computed value.
	Known bool
	// Maybe reports that it is set on some paths, or in some deployments, only.
	Maybe bool
	// ByDefault is what a value that is not Known comes to unless the job is given its own Setting, which that names.
	ByDefault, Setting string
	// At is the value, and KeyAt the key or zero.
	At, KeyAt source.Span
	Origin    Origin
}

// Certain reports whether the job is sure to get this very text.
func (v Value) Certain() bool { return v.Known && !v.Maybe }

// Usual returns the value as it is by default, which it then only may be.
func (v Value) Usual() Value {
	if v.Setting != "" {
		v.Text, v.Known, v.Maybe = v.ByDefault, true, true
	}
	return v
}

// Set is the configuration of one job.
type Set struct {
	release     release.Version
	platform    *Deployment
	deployments []*Deployment
	code        []Value
	open        bool
	// answers holds what lookUp has found, by key. So a Set is not safe for concurrent use.
	answers map[string]answer
}

type answer struct {
	found         []Value
	unset, unseen bool
}

// NewSet makes the configuration of a job on a release. The deployments, from Deployments.For, are
// alternatives to each other. The values set in code come in the order in which they run, and have
// the origin Code when they name none. open says that the code may set keys that cannot be seen.
func NewSet(v release.Version, deployments []*Deployment, code []Value, open bool) *Set {
	s := &Set{release: v, code: slices.Clone(code), open: open}
	for i := range s.code {
		s.code[i].Origin = cmp.Or(s.code[i].Origin, Code)
	}
	slices.SortStableFunc(s.code, func(a, b Value) int { return int(a.Origin - b.Origin) })
	for _, d := range deployments {
		if d.Kind == PlatformConfig {
			s.platform = d
		} else if d.ReadBy(v) {
			s.deployments = append(s.deployments, d)
		}
	}
	return s
}

// Release returns the Flink release of the job.
func (s *Set) Release() release.Version { return s.release }

// Open reports whether the code may set keys that cannot be seen, over any that can.
func (s *Set) Open() bool { return s.open }

// Deployments returns those that the release reads, without the platform's configuration.
func (s *Set) Deployments() []*Deployment { return s.deployments }

// Under returns the configuration of the job given that one deployment runs it.
func (s *Set) Under(d *Deployment) *Set {
	chosen, under := *d, *s
	chosen.Certain = true
	under.deployments, under.answers = []*Deployment{&chosen}, nil
	return &under
}

// With returns the configuration given that a job may set these values in code.
func (s *Set) With(code []Value) *Set {
	with := NewSet(s.release, nil, maybe(code), s.open)
	with.platform, with.deployments = s.platform, s.deployments
	return with
}

// Holds reports whether a test holds on the release of s or, if that is only assumed, in every era of Flink.
func (s *Set) Holds(assumed bool, test func(*Set) bool) bool {
	if !assumed {
		return test(s)
	}
	for _, v := range []release.Version{release.Oldest, release.Default, release.Newest} {
		other := *s
		other.answers = nil
		other.release = v
		if !slices.ContainsFunc(s.deployments, func(d *Deployment) bool { return !d.ReadBy(v) }) && !test(&other) {
			return false
		}
	}
	return true
}

// Get returns the value of an option, which may be named by its key in any release. Only the names that
// this release reads count. A key that is not Flink's is looked up as it is.
//
// ok is false only when the option is surely not set. The value is Maybe when it may be left unset, and
// not Known when deployments or paths disagree. Where only unseen code or an unseen part of a deployment
// could set it, the value is Maybe, is not Known, and has no place.
func (s *Set) Get(key string) (v Value, ok bool) {
	found, unset, unseen := s.lookUp(key)
	if len(found) == 0 {
		return Value{Key: key, Maybe: unseen}, unseen
	}
	v = found[0]
	v.Maybe = unset
	v.Known = !slices.ContainsFunc(found, func(other Value) bool { return !other.Known || other.Text != v.Text })
	return v, true
}

// All returns every value that can be seen and that the job may get for an option, each as it is written.
func (s *Set) All(key string) []Value {
	found, _, _ := s.lookUp(key)
	return found
}

// lookUp returns the values that may apply. unset reports that none of them might, and unseen that
// something that cannot be seen may then set the option.
func (s *Set) lookUp(key string) (found []Value, unset, unseen bool) {
	a, known := s.answers[key]
	if !known {
		a.found, a.unset, a.unseen = s.search(key)
		if s.answers == nil {
			s.answers = map[string]answer{}
		}
		s.answers[key] = a
	}
	return slices.Clone(a.found), a.unset, a.unseen
}

func (s *Set) search(key string) (found []Value, unset, unseen bool) {
	names := []string{key}
	if o := Equivalent(s.release, key); o != nil {
		names = o.Names()
	} else if inTable(key) {
		return nil, true, false // It is the key of an option that this release lacks.
	}
	base, code := s.platform.layer(names), called(names, s.code)
	var alternatives [][]Value
	for _, d := range s.deployments {
		for _, values := range d.alternatives(names, s.release) {
			alternatives = append(alternatives, slices.Concat(called(names, d.defaults), base, values, code))
		}
		unseen = unseen || d.Open || d.Base != nil && d.Base.Open
	}
	if !slices.ContainsFunc(s.deployments, func(d *Deployment) bool { return d.Certain }) {
		alternatives = append(alternatives, slices.Concat(base, code)) // None of them need be the one.
	}
	for _, values := range alternatives {
		applying, sure := resolve(names, values)
		unset = unset || !sure
		for _, v := range applying {
			if !slices.Contains(found, v) {
				found = append(found, v)
			}
		}
	}
	return found, unset, unset && (unseen || s.open || s.platform != nil && s.platform.Open)
}

// resolve reads an option from values in rising precedence. Flink merges all layers key by key, and
// only then tries the option's names in order: so the current key in a file beats an old name in code.
func resolve(names []string, values []Value) (applying []Value, sure bool) {
	take := func(matches func(Value) bool) {
		for i := len(values) - 1; i >= 0 && !sure; i-- {
			if matches(values[i]) {
				applying, sure = append(applying, values[i]), !values[i].Maybe
			}
		}
	}
	take(func(v Value) bool { return v.Origin == Setter && slices.Contains(names, v.Key) })
	for _, name := range names {
		take(func(v Value) bool { return v.Origin != Setter && v.Key == name })
	}
	return applying, sure
}

// Effective returns the value that the job is sure to get: what is set or else, with the origin
// Default, the default. ok is false when that is in doubt, or when there is neither.
func (s *Set) Effective(key string) (v Value, ok bool) {
	v, ok = s.Get(key)
	if ok {
		return v, v.Certain() && (!s.open || v.Origin == Setter)
	}
	if o := Equivalent(s.release, key); o != nil && o.HasDefault {
		return Value{Key: o.Key, Text: o.Default, Known: true}, true
	}
	return Value{}, false
}

func effectiveAs[T any](s *Set, key string, parse func(string) (T, error)) (parsed T, ok bool) {
	v, ok := s.Effective(key)
	if !ok {
		return parsed, false
	}
	parsed, err := parse(v.Text)
	return parsed, err == nil
}

// Bool returns the Effective value of an option, if Flink can read it as a boolean.
func (s *Set) Bool(key string) (value, ok bool) { return effectiveAs(s, key, ParseBool) }

// Int returns the Effective value of an option, if Flink can read it as a whole number.
func (s *Set) Int(key string) (int64, bool) { return effectiveAs(s, key, ParseLong) }

// Float returns the Effective value of an option, if Flink can read it as a number.
func (s *Set) Float(key string) (float64, bool) { return effectiveAs(s, key, ParseFloat) }

// Memory returns the Effective value of an option in bytes, if Flink can read it as a memory size.
func (s *Set) Memory(key string) (int64, bool) { return effectiveAs(s, key, ParseMemory) }

// Duration returns the Effective value of an option, if Flink can read it as a duration.
func (s *Set) Duration(key string) (time.Duration, bool) {
	return effectiveAs(s, key, func(text string) (time.Duration, error) { return ParseDuration(s.release, text) })
}

// Enum returns the Java name of the Effective value of an enum option, if Flink can read it.
func (s *Set) Enum(key string) (string, bool) {
	if o := Equivalent(s.release, key); o != nil {
		return effectiveAs(s, key, o.ParseEnum)
	}
	return "", false
}
