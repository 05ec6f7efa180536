package settings

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"flinklint/lint/project/yamltree"
)

// readManifest reads a resource of the Flink Kubernetes operator.
func readManifest(document *yamltree.Node) *Deployment {
	spec := cmp.Or(document.Get("spec", "template", "spec"), document.Get("spec")) // A blue-green deployment wraps a plain one.
	get := func(path ...string) Value { return field(spec.Get(path...), Manifest) }
	d := &Deployment{
		Kind: FlinkDeployment, At: document.Get("kind").At, Name: document.Value("metadata", "name"),
		EntryClass: get("job", "entryClass"), Jar: get("job", "jarURI"), Parallelism: get("job", "parallelism"),
		Image: get("image"), FlinkVersion: get("flinkVersion"), FixedSize: spec.Value("mode") == "standalone",
	}
	if document.Value("kind") == "FlinkSessionJob" {
		d.Kind, d.cluster = SessionJob, spec.Value("deploymentName")
	}
	d.readMapping("", spec.Get("flinkConfiguration"), Manifest)
	d.volumes = mountedIn(spec)

	for role, section := range []string{JobManager: "jobManager", TaskManager: "taskManager"} {
		if spec.Get(section) == nil {
			continue
		}
		p := Process{
			Name: section, Role: Role(role),
			Replicas: get(section, "replicas"), Memory: get(section, "resource", "memory"),
		}
		// The operator reads the memory as Flink would, or else as Kubernetes does, and makes it the process size.
		size := p.Memory
		var err error
		if p.MemoryBytes, err = ParseMemory(size.Text); err != nil {
			p.MemoryBytes = kubernetesBytes(size.Text)
			size.Text, size.Known = strconv.FormatInt(p.MemoryBytes, 10), size.Known && p.MemoryBytes > 0
		}
		d.imply(strings.ToLower(section)+".memory.process.size", size)
		d.Processes = append(d.Processes, p)
	}

	// With a number of TaskManagers, the operator makes a job as parallel as they have slots.
	parallelism := d.Parallelism
	if replicas := get("taskManager", "replicas"); replicas.At.Valid() && spec.Get("job") != nil {
		slots := Value{Text: "1", Known: true}
		if found, _ := resolve([]string{TaskSlots}, d.Values); len(found) > 0 {
			slots = found[0]
		}
		managers, errManagers := ParseInt(replicas.Text)
		each, errEach := ParseInt(slots.Text)
		parallelism = replicas
		parallelism.Text, parallelism.Known = strconv.FormatInt(managers*each, 10), errManagers == nil && errEach == nil
	}
	d.imply("parallelism.default", parallelism)
	return d
}

// mountedIn returns the folders at which the pod templates mount a volume that is more than a pod's scratch space.
func mountedIn(spec *yamltree.Node) (folders []string) {
	var mounts []*yamltree.Node
	scratch := map[string]bool{}
	for _, owner := range []*yamltree.Node{spec, spec.Get("jobManager"), spec.Get("taskManager")} {
		pod := owner.Get("podTemplate", "spec")
		if pod == nil && owner.Get("podTemplate") != nil {
			return []string{"/"}
		}
		for _, volume := range pod.List("volumes") {
			scratch[volume.Value("name")] = volume.Get("emptyDir") != nil
		}
		for _, container := range pod.List("containers") {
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

// kubernetesBytes reads a quantity such as 2Gi or 1.5G, or returns 0.
func kubernetesBytes(text string) int64 {
	number, binary := strings.CutSuffix(text, "i")
	if binary {
		return scaled(number, "KMGT", 1024)
	}
	return scaled(number, "kMGT", 1000)
}

// scaled reads a number that may end in one of the letters, each a step larger than the last, or returns 0.
func scaled(text, letters string, step float64) int64 {
	power := 0
	if n := len(text) - 1; n >= 0 {
		if power = strings.IndexByte(letters, text[n]) + 1; power > 0 {
			text = text[:n]
		}
	}
	number, err := strconv.ParseFloat(text, 64)
	if size := number * math.Pow(step, float64(power)); err == nil && size > 0 && size < math.MaxInt64 {
		return int64(size)
	}
	return 0
}
