package settings

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project"
	"flinklint/lint/project/yamltree"
	"flinklint/lint/source"
)

// properties is the variable from which Flink's image takes settings.
const properties = "FLINK_PROPERTIES"

// overrideOf returns the file that Compose lays over one without being asked, or nil.
func (ds *Deployments) overrideOf(c *project.Config) *project.Config {
	stem := strings.TrimSuffix(c.File.Path, filepath.Ext(c.File.Path))
	if name := filepath.Base(stem); name != "compose" && name != "docker-compose" {
		return nil
	}
	return cmp.Or(ds.configs[stem+".override.yml"], ds.configs[stem+".override.yaml"])
}

// overrides reports whether a file is the override of another.
func (ds *Deployments) overrides(c *project.Config) bool {
	stem, _, isOverride := strings.Cut(c.File.Path, ".override.")
	base := cmp.Or(ds.configs[stem+".yml"], ds.configs[stem+".yaml"])
	return isOverride && base != nil && ds.overrideOf(base) == c && !c.Broken
}

// withOverride merges an override into a Compose file. Variables and volumes add up, whichever way they are written.
func withOverride(document, override *yamltree.Node) *yamltree.Node {
	return yamltree.Merge(document, override, func(base, patch *yamltree.Node) (*yamltree.Node, bool) {
		if key := patch.Key.Value(); base == nil || key != "environment" && key != "volumes" && !patch.Null {
			return nil, false
		}
		both := *base
		both.Items = slices.Concat(base.Items, patch.Items)
		return &both, true
	})
}

// readCompose reads a Compose file, or returns nil if it does not run Flink.
func (ds *Deployments) readCompose(c *project.Config, document *yamltree.Node) *Deployment {
	d := &Deployment{Kind: ComposeFile, At: document.Get("services").Key.At, FixedSize: true, config: c}
	if override := ds.overrideOf(c); override != nil && len(override.Documents) > 0 {
		document = withOverride(document, override.Documents[0])
	}
	if include := document.Get("include"); include != nil {
		d.leaveOpen(include.Key.At, "the included Compose files are not merged")
	}
	var piece *yamltree.Node
	runsFlink, jobs := false, 0
	for _, service := range document.List("services") {
		if service.Key == nil {
			continue
		}
		words := slices.Concat(commandWords(service.Get("entrypoint")), commandWords(service.Get("command")))
		p := Process{Name: service.Key.Text, Role: roleOf(words, service.Key.Text)}
		built := p.readPaths(service, filepath.Dir(c.File.Path))
		own := Deployment{config: c, Image: field(service.Get("image"), Compose), official: isOfficial(service.Value("image")) && built == ""}
		configured := d.readEnvironment(service, &p, ds.entryPointOf(&own, p))
		submits := d.readCommand(words, &p)
		if submits {
			jobs++
		}
		if !configured && !submits && p.Role == Other {
			continue
		}
		runsFlink = runsFlink || configured || submits || strings.Contains(service.Value("image"), "flink") || service.Get("build") != nil
		if n := service.Get("env_file"); n != nil && !configured {
			d.leaveOpen(n.Key.At, "this file may set "+properties)
		}
		if n := service.Get("extends"); n != nil {
			d.leaveOpen(n.Key.At, "the extended service is not merged")
		} else if service.Find("image") == nil && built == "" {
			piece = service.Key
		}
		if built != "" {
			d.builds = append(d.builds, built)
		}
		if p.Role == JobManager || !d.Image.At.Valid() {
			d.Image, d.official = own.Image, own.official
		}
		limits := service.Get("deploy", "resources", "limits")
		p.Replicas = field(cmp.Or(service.Get("deploy", "replicas"), service.Get("scale")), Compose)
		p.Memory = field(cmp.Or(limits.Get("memory"), service.Get("mem_limit")), Compose)
		p.MemoryBytes = scaled(strings.TrimRight(strings.ToLower(p.Memory.Text), "ib "), "kmgt", 1024)
		d.Processes = append(d.Processes, p)
	}
	if !runsFlink {
		return nil
	}
	if jobs > 1 {
		d.EntryClass.Known, d.Jar, d.Parallelism.Known = false, Value{}, false // They describe only the last.
	}
	// Services often share their settings through an anchor.
	d.Values = unique(d.Values)
	d.Malformed = unique(d.Malformed)
	d.imply("parallelism.default", d.Parallelism)
	if piece != nil {
		d.doubt(piece.At, "this service has no image, so the file is a piece of another")
	}
	return d
}

func unique[T comparable](items []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool {
		repeated := seen[item]
		seen[item] = true
		return repeated
	})
}

// commandWords splits a command, which is a string or a list, into its words.
func commandWords(n *yamltree.Node) []Value {
	if n == nil {
		return nil
	}
	var words []Value
	for _, item := range n.Items {
		words = append(words, commandWords(item)...)
	}
	cursor := n.At.Start
	for word := range strings.FieldsSeq(n.Text) {
		word = strings.Trim(word, `"';`)
		v := Value{Text: word, Known: !yamltree.HasPlaceholder(word), At: n.At, Origin: Compose}
		if i := strings.Index(n.At.File.Text[cursor:n.At.End], word); i >= 0 {
			v.At = source.Span{File: n.At.File, Start: cursor + i, End: cursor + i + len(word)}
			cursor = v.At.End
		} else {
			cursor = n.At.End
		}
		words = append(words, v)
	}
	return words
}

// roleOf tells the role of a service from its command or, if it has none, from its name.
func roleOf(words []Value, name string) Role {
	for _, word := range words {
		switch strings.TrimSuffix(path.Base(word.Text), ".sh") {
		case "jobmanager", "standalone-job":
			return JobManager
		case "taskmanager":
			return TaskManager
		case "flink", "sql-client":
			return Other
		}
	}
	switch {
	case len(words) == 0 && strings.Contains(name, "jobmanager"):
		return JobManager
	case len(words) == 0 && strings.Contains(name, "taskmanager"):
		return TaskManager
	}
	return Other
}

// readEnvironment reads the variables of Flink's image, and reports whether FLINK_PROPERTIES is among them.
func (d *Deployment) readEnvironment(service *yamltree.Node, p *Process, entry entryPoint) (configured bool) {
	if environment := service.Get("environment"); environment != nil && environment.Open.Valid() {
		d.leaveOpen(environment.Open, byTemplate)
	}
	var settings Value
	for _, n := range service.List("environment") {
		v := field(n, Compose)
		if text := n.Text; n.Key == nil {
			v.Key, v.Text, _ = strings.Cut(text, "=")
			v.Key = strings.TrimSpace(v.Key)
			if i := strings.IndexByte(v.At.Text(), '='); i >= 0 {
				v.At.Start += i + 1
			}
		} else {
			v.Text = text
		}
		switch v.Key {
		case properties:
			configured, settings = true, v
			if n.Open.Valid() {
				d.leaveOpen(n.Open, byTemplate)
			}
		case "TASK_MANAGER_NUMBER_OF_TASK_SLOTS":
			v.Key, v.Known = TaskSlots, v.Known && v.Text != ""
			p.Values, d.Values = append(p.Values, v), append(d.Values, v)
		}
	}
	if configured && settings.Text == "" {
		d.leaveOpen(settings.At, properties+" comes from the shell")
	}
	if configured {
		// It is the image's entry point that reads the variable, and another one may or may not call that.
		words := commandWords(service.Get("entrypoint"))
		entry.doubtful = settings.Maybe ||
			service.Get("entrypoint") != nil && !slices.ContainsFunc(words, func(w Value) bool { return path.Base(w.Text) == "docker-entrypoint.sh" })
		p.Values = append(p.Values, d.readProperties(settings.Text, settings.At, entry)...)
	}
	return configured
}

// readCommand reads the options of Flink's scripts, and reports whether the command starts a job.
func (d *Deployment) readCommand(words []Value, p *Process) (submits bool) {
	for i, word := range words {
		var previous string
		if i > 0 {
			previous = words[i-1].Text
		}
		switch setting, isSetting := strings.CutPrefix(word.Text, "-D"); {
		case strings.HasPrefix(path.Base(word.Text), "standalone-job"), path.Base(previous) == "flink" && strings.HasPrefix(word.Text, "run"):
			submits = true
		case !submits && p.Role == Other:
		case isSetting || previous == "-D":
			if key, text, ok := strings.Cut(setting, "="); ok {
				if word.At.Text() == word.Text {
					word.At.Start = word.At.End - len(text)
				}
				word.Key, word.Text = key, text
				p.Values, d.Values = append(p.Values, word), append(d.Values, word)
			}
		case !submits:
		case previous == "--job-classname" || previous == "-j" || previous == "-c" || previous == "--class":
			d.EntryClass = word
		case previous == "-p" || previous == "--parallelism":
			d.Parallelism = word
		case word.Text == "-n" || word.Text == "--allowNonRestoredState":
			word.Text = "true"
			d.imply(SkipUnclaimed, word)
		case strings.HasSuffix(word.Text, ".jar"):
			d.Jar = word
			if p.Role == Other {
				return true // The rest are the job's own arguments.
			}
		}
	}
	return submits
}

// readPaths notes what a service mounts, and returns the folder that its image is built from, or "".
func (p *Process) readPaths(service *yamltree.Node, dir string) (built string) {
	if service.Get("volumes_from") != nil || service.Get("extends") != nil {
		p.volumes = append(p.volumes, "/")
	}
	for _, volume := range service.List("volumes") {
		host, target, _ := strings.Cut(volume.Text, ":")
		target, _, _ = strings.Cut(target, ":")
		host, target = cmp.Or(host, volume.Value("source")), cmp.Or(target, volume.Value("target"))
		if yamltree.HasPlaceholder(target) || strings.Contains(volume.Text, ":-") {
			p.volumes = append(p.volumes, "/")
		} else if target != "" {
			p.volumes = append(p.volumes, target)
		}
		if name := path.Base(target); name == "conf" || name == legacyName || name == standardName {
			p.mounts = append(p.mounts, filepath.Join(dir, strings.NewReplacer("${PWD}", ".", "$PWD", ".").Replace(host)))
		}
	}
	if service.Get("build") == nil {
		return ""
	}
	return filepath.Join(dir, cmp.Or(service.Value("build"), service.Value("build", "context")))
}
