package settings

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"flinklint/lint/project/yamltree"
	"flinklint/lint/release"
)

// SkipUnclaimed is the option behind --allowNonRestoredState.
const SkipUnclaimed = "execution.savepoint.ignore-unclaimed-state"

// readManifest reads a resource of the Flink Kubernetes operator.
func readManifest(document *yamltree.Node) *Deployment {
	spec := cmp.Or(document.Get("spec", "template", "spec"), document.Find("spec")) // A blue-green deployment wraps a plain one.
	get := func(path ...string) Value { return field(spec.Find(path...), Manifest) }
	d := &Deployment{
		Kind: FlinkDeployment, At: document.Get("kind").At, Name: document.Value("metadata", "name"),
		EntryClass: get("job", "entryClass"), Jar: get("job", "jarURI"), Parallelism: get("job", "parallelism"),
		Image: get("image"), FlinkVersion: get("flinkVersion"), FixedSize: get("mode").Certain() && get("mode").Text == "standalone",
	}
	d.official, d.UpgradeMode = isOfficial(d.Image.Text), get("job", "upgradeMode")
	if document.Value("kind") == "FlinkSessionJob" {
		d.Kind, d.cluster = SessionJob, spec.Value("deploymentName")
	}
	d.readMapping("", spec.Find("flinkConfiguration"), Manifest)
	d.volumes = mountedIn(spec)
	for role, section := range []string{JobManager: "jobManager", TaskManager: "taskManager"} {
		if n := spec.Find(section); n != nil && d.Kind != SessionJob {
			d.readProcess(n, Process{Name: section, Role: Role(role)})
		}
	}
	if mode := get("job", "upgradeMode"); mode.At.Valid() && (!mode.Known || mode.Text == "last-state") {
		mode.Key, mode.Text, mode.Known, mode.Maybe = "execution.checkpointing.interval", "5 min", true, !mode.Certain()
		d.defaults = append(d.defaults, mode)
	}
	if spec.Find("job") != nil {
		d.Parallelism = d.parallelism(get("taskManager", "replicas"))
	}
	d.imply("parallelism.default", d.Parallelism)
	d.imply(SkipUnclaimed, get("job", "allowNonRestoredState"))
	return d
}

// readProcess reads the jobManager or the taskManager section, whose memory the operator makes the process size.
func (d *Deployment) readProcess(section *yamltree.Node, p Process) {
	memory := section.Find("resource", "memory")
	// With any request or limit, the operator ignores the deprecated resource.
	for _, kind := range []string{"limits", "requests"} {
		if n := section.Find("resources", kind); n != nil && (len(n.Items) > 0 || n.Text != "") {
			memory = cmp.Or(section.Find("resources", "requests", "memory"), section.Find("resources", "limits", "memory"))
			p.Requested = section.Get("resources", "requests", "memory") != nil
		}
	}
	p.Replicas, p.Memory = field(section.Find("replicas"), Manifest), field(memory, Manifest)
	// The operator reads it as Flink would, or else as Kubernetes does.
	size := p.Memory
	var err error
	if p.MemoryBytes, err = ParseMemory(size.Text); err != nil {
		p.MemoryBytes = kubernetesBytes(size.Text)
		size.Text, size.Known = strconv.FormatInt(p.MemoryBytes, 10), size.Known && p.MemoryBytes > 0
	}
	d.imply(strings.ToLower(p.Name)+".memory.process.size", size)
	d.Processes = append(d.Processes, p)
}

// parallelism returns what the operator makes the default parallelism of a job: the slots of a given number of
// TaskManagers, or else in standalone mode the highest override, or else job.parallelism.
func (d *Deployment) parallelism(replicas Value) Value {
	if replicas.At.Valid() && d.Kind != SessionJob {
		slots := Value{Text: "1", Known: !d.Open}
		if found, _ := resolve([]string{TaskSlots}, d.Values); len(found) > 0 {
			slots = found[0]
		}
		managers, errManagers := ParseInt(replicas.Text)
		each, errEach := ParseInt(slots.Text)
		replicas.Text = strconv.FormatInt(managers*each, 10)
		replicas.Known = errManagers == nil && errEach == nil && slots.Certain() && !replicas.Maybe
		return replicas
	}
	overrides, _ := resolve([]string{VertexParallelism}, d.Values)
	if len(overrides) == 0 || !d.FixedSize {
		return d.Parallelism
	}
	v, highest := overrides[0], int64(0)
	for pair := range strings.SplitSeq(strings.Trim(v.Text, "{} "), ",") {
		n, _ := ParseInt(strings.Trim(pair[strings.LastIndexByte(pair, ':')+1:], ` "'`))
		highest = max(highest, n)
	}
	if v.Certain() && highest == 0 {
		return d.Parallelism
	}
	v.Text, v.Known = strconv.FormatInt(highest, 10), v.Certain()
	if !v.Known {
		v.Text = ""
	}
	return v
}

// operatorPrefix starts the keys of the operator's own options.
const operatorPrefix = "kubernetes.operator."

// isOperators reports whether a configuration file is the operator's own.
func (d *Deployment) isOperators() bool {
	return d.isFile() && (d.Name == "flink-operator-config" ||
		slices.ContainsFunc(d.Values, func(v Value) bool { return strings.HasPrefix(v.Key, operatorPrefix) }))
}

// inherit lays the operator's own configuration under a resource. Nothing shows that this operator is the one that runs it.
func (d *Deployment) inherit(operator *Deployment) {
	for _, v := range maybe(operator.Values) {
		// A default may be for one namespace or for some releases, which the next two parts of its key name.
		if rest, ok := strings.CutPrefix(v.Key, operatorPrefix+"default-configuration."); ok {
			parts := strings.SplitN(rest, ".", 3)
			v.Key = parts[len(parts)-1]
		}
		if o := OptionOfKey(release.Default, v.Key); o == nil || o.Default != v.Text {
			d.defaults = append(d.defaults, v)
		}
	}
}

// mountedIn returns the folders at which the pod templates mount a volume that is more than a pod's scratch space.
func mountedIn(spec *yamltree.Node) (folders []string) {
	var mounts []*yamltree.Node
	scratch := map[string]bool{}
	for _, owner := range []*yamltree.Node{spec, spec.Find("jobManager"), spec.Find("taskManager")} {
		pod := owner.Find("podTemplate", "spec")
		if pod == nil && owner.Get("podTemplate") != nil || unseen(pod.Find("containers")) {
			return []string{"/"}
		}
		for _, volume := range pod.List("volumes") {
			scratch[volume.Value("name")] = volume.Get("emptyDir") != nil
		}
		for _, container := range pod.List("containers") {
			if unseen(container.Find("volumeMounts")) {
				return []string{"/"}
			}
			mounts = append(mounts, container.List("volumeMounts")...)
		}
	}
	for _, mount := range mounts {
		if folder := mount.Value("mountPath"); yamltree.HasPlaceholder(folder) {
			folders = append(folders, "/")
		} else if !scratch[mount.Value("name")] {
			folders = append(folders, folder)
		}
	}
	return folders
}

// unseen reports whether a template may supply a list, or add to it.
func unseen(list *yamltree.Node) bool {
	return list != nil && (list.Open.Valid() || yamltree.HasPlaceholder(list.Text))
}

// kubernetesBytes reads a quantity such as 2Gi or 1.5G in the operator's way, which also takes 2gi and 1.5 gb, or returns 0.
func kubernetesBytes(text string) int64 {
	number, binary := strings.CutSuffix(strings.TrimSuffix(strings.ToUpper(withoutSpace(text)), "B"), "I")
	if binary {
		return scaled(number, "KMGT", 1024)
	}
	return scaled(number, "KMGT", 1000)
}

// scaled reads a number that may end in one of the letters, each a step larger than the last, or returns 0.
func scaled(text, letters string, step float64) int64 {
	power := 0
	if n := len(text) - 1; n >= 0 {
		power = strings.IndexByte(letters, text[n]) + 1
		if power > 0 {
			text = text[:n]
		}
	}
	number, err := strconv.ParseFloat(text, 64)
	if size := number * math.Pow(step, float64(power)); err == nil && size > 0 && size < math.MaxInt64 {
		return int64(size)
	}
	return 0
}
