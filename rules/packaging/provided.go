package packaging

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/settings"
	"flinklint/lint/java/eval"
	"flinklint/lint/program"
	"flinklint/lint/project"
	"flinklint/lint/source"
	"flinklint/rules/internal/say"
)

// This file finds the connectors that a job's jar leaves out, and that no cluster in sight has.

// connectorName picks the system out of an artifact, as kafka out of flink-sql-connector-kafka.
var connectorName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^flink-(?:sql-)?connector-([a-z]+)`) })

// distributed names the connectors that Flink's distribution has.
var distributed = []string{"base", "files", "datagen", "test"}

func systemOf(d project.Dependency) string {
	if match := connectorName().FindStringSubmatch(d.Artifact); match != nil && !slices.Contains(distributed, match[1]) {
		return match[1]
	}
	return ""
}

// supply is what the scripts around a module say of the connector for a system.
type supply struct {
	// supplied reports one that may put it on a cluster.
	supplied bool
	// image names a Dockerfile of the module, or of a folder above it, that builds on Flink's own image.
	image string
}

// lookup is the key under which the supply of a system in a folder is remembered.
type lookup struct {
	dir, system string
	outside     bool
}

func checkProvided(p *program.Program, j *job.Job, report say.Report) {
	if !j.IsMain || j.InTest() || len(j.Envs) == 0 || j.AlwaysLocal() != nil {
		return
	}
	libraries := j.Module.Libraries()
	for _, d := range libraries {
		system := systemOf(d)
		packed := func(other project.Dependency) bool {
			return systemOf(other) == system && other.Scope != project.ScopeProvided && other.Scope != project.ScopeTest
		}
		if system == "" || d.Scope != project.ScopeProvided || d.Conditional || slices.ContainsFunc(libraries, packed) || j.Module.FatJar != nil && j.Module.FatJar.Packs(d) {
			continue
		}
		use := slices.IndexFunc(j.Calls, func(c *eval.Call) bool { return uses(c, system) })
		if use < 0 {
			continue
		}
		level, why := lint.Note, say.Then("Flink's distribution lacks it, and nothing in this repository adds it to the cluster")
		found := supplyAround(p, j.Module, system)
		deployments := slices.DeleteFunc(slices.Clone(j.Envs[0].Settings.Deployments()), func(d *settings.Deployment) bool { return !d.Image.At.Valid() })
		switch {
		case found.supplied || slices.ContainsFunc(deployments, func(d *settings.Deployment) bool { return !d.Stock() }) && found.image == "":
			continue
		case len(deployments) > 0 && deployments[0].Certain && deployments[0].Stock():
			level, why = lint.Warning, lint.Step{At: deployments[0].Image.At, Text: "this image lacks it"}
		case found.image != "":
			level, why = lint.Warning, say.Then(found.image+" does not add it to Flink's image")
		}
		report(lint.Fault{
			At: d.At, Level: level, Message: fmt.Sprintf("%s is provided, so the job's jar lacks it, and it is no part of Flink", d.Name()),
			Steps: []lint.Step{say.At(j.Calls[use].NameNode(), "the job uses it here"), why, say.Then("the job then throws NoClassDefFoundError, or finds no factory")},
			Help:  "give it the default scope, or put its jar into the cluster's lib folder",
		})
	}
}

// uses reports whether a call goes to the connector for a system, or has a statement that names it.
func uses(c *eval.Call, system string) bool {
	statement, _ := eval.As[string](c.Arg(0))
	return strings.Contains(c.Owner(), ".connector") && strings.Contains(c.Owner(), "."+system) ||
		c.In(job.TablePackage) && strings.Contains(statement, "'connector'") && strings.Contains(statement, "'"+system)
}

var (
	addsToLib  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)(flink|flink_home\}?)/lib\b|\s(\./)?lib/`) })
	fromFlinks = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?im)^FROM\s+(--\S+\s+)?(apache/)?flink:`) })
)

// supplyAround looks into the folder of a module, and into those above it.
func supplyAround(p *program.Program, m *project.Module, system string) (all supply) {
	for dir := m.Dir; ; dir = filepath.Dir(dir) {
		in := lookup{dir, system, len(dir) < len(m.Outermost.Dir)}
		found := program.Remembered(p, in, func() supply { return inScripts(p.Project, in, 0) })
		all = supply{all.supplied || found.supplied, cmp.Or(all.image, found.image)}
		if all.supplied || dir == m.Root || dir == filepath.Dir(dir) {
			return all
		}
	}
}

// inScripts reads the Dockerfiles, scripts and manifests in a folder, and two levels below it. Outside the job's
// build it leaves out the folders that hold other builds, whose scripts are their own.
func inScripts(p *project.Project, in lookup, depth int) (found supply) {
	dir, system := in.dir, in.system
	entries, _ := p.FS.ReadDir(dir) // a folder that cannot be read supplies nothing
	for _, e := range entries {
		name, file := e.Name(), filepath.Join(dir, e.Name())
		isImage := strings.Contains(name, "Dockerfile")
		switch {
		case e.IsDir():
			found.supplied = found.supplied || depth < 2 && name != "src" && name != "target" && name[0] != '.' &&
				(!in.outside || len(p.ModulesUnder(file)) == 0) && inScripts(p, lookup{file, system, in.outside}, depth+1).supplied
		case strings.Contains(name, "connector-"+system) && strings.HasSuffix(name, ".jar"):
			found.supplied = true
		case isImage || name == "Makefile" || slices.Contains([]string{".sh", ".yml", ".yaml"}, filepath.Ext(name)):
			text, _ := source.Read(p.FS, file, project.MaxYAMLSize)
			found.supplied = found.supplied || strings.Contains(string(text), "connector-"+system) || addsToLib().Match(text)
			if isImage && fromFlinks().Match(text) {
				found.image = cmp.Or(found.image, name)
			}
		}
	}
	return found
}
