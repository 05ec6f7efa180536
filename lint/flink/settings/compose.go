package settings

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/project/yamltree"
	"flinklint/lint/source"
)

// properties is the variable from which Flink's image takes settings.
const properties = "FLINK_PROPERTIES"

// readCompose reads a Compose file in a folder, or returns nil if it does not run Flink.
func readCompose(document *yamltree.Node, dir string) *Deployment {
	d := &Deployment{Kind: ComposeFile, At: document.Get("services").Key.At, FixedSize: true, Open: document.Get("include") != nil}
	runsFlink, jobs := false, 0
	for _, service := range document.List("services") {
		if service.Key == nil {
			continue
		}
		words := slices.Concat(commandWords(service.Get("entrypoint")), commandWords(service.Get("command")))
		p := Process{Name: service.Key.Text, Role: roleOf(words, service.Key.Text)}
		configured := d.readEnvironment(service, &p)
		submits := d.readCommand(words, &p)
		if submits {
			jobs++
		}
		if !configured && !submits && p.Role == Other {
			continue
		}
		runsFlink = runsFlink || configured || submits || strings.Contains(service.Value("image"), "flink") || service.Get("build") != nil
		d.Open = d.Open || service.Get("env_file") != nil && !configured || service.Get("extends") != nil
		if p.Role == JobManager || !d.Image.At.Valid() {
			d.Image = field(service.Get("image"), Compose)
		}
		limits := service.Get("deploy", "resources", "limits")
		p.Replicas = field(cmp.Or(service.Get("deploy", "replicas"), service.Get("scale")), Compose)
		p.Memory = field(cmp.Or(limits.Get("memory"), service.Get("mem_limit")), Compose)
		p.MemoryBytes = scaled(strings.TrimRight(strings.ToLower(p.Memory.Text), "ib "), "kmgt", 1024)
		d.readPaths(service, dir, &p)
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
func (d *Deployment) readEnvironment(service *yamltree.Node, p *Process) (configured bool) {
	var fromProperties []Value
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
			configured, d.Open = true, d.Open || v.Text == "" // With no value it comes from the shell.
			fromProperties = d.readLines(v.Text, v.At, Compose)
		case "TASK_MANAGER_NUMBER_OF_TASK_SLOTS":
			v.Key, v.Known = TaskSlots, v.Known && v.Text != ""
			p.Values, d.Values = append(p.Values, v), append(d.Values, v)
		}
	}
	p.Values = append(p.Values, fromProperties...)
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
		case strings.HasSuffix(word.Text, ".jar"):
			if d.Jar = word; p.Role == Other {
				return true // The rest are the job's own arguments.
			}
		}
	}
	return submits
}

// readPaths notes what a service mounts, and the folder that its image is built from.
func (d *Deployment) readPaths(service *yamltree.Node, dir string, p *Process) {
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
	if context := cmp.Or(service.Value("build"), service.Value("build", "context")); context != "" {
		d.builds = append(d.builds, filepath.Join(dir, context))
	}
}
