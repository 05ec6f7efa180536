package packaging

import (
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint"
	"flinklint/lint/flink/classpath"
	"flinklint/lint/flink/job"
	"flinklint/lint/project"
	"flinklint/rules/internal/say"
)

//go:embed services.md
var servicesPage string

// UnmergedServices reports a fat jar in which the table factories of one dependency hide those of another.
var UnmergedServices = say.ProjectRule("unmerged-services", lint.Warning, servicesPage, unmergedServices)

var mergeHelp = map[string]string{
	"shade":    "add the transformer org.apache.maven.plugins.shade.resource.ServicesResourceTransformer",
	"assembly": "use maven-shade-plugin with its ServicesResourceTransformer, or a descriptor with the handler metaInf-services",
	"shadow":   "call `mergeServiceFiles()` in the shadowJar task",
	"jar":      "use the Shadow plugin, and call `mergeServiceFiles()` in its task",
}

func unmergedServices(m *job.Model, report say.Report) {
	p := m.Program.Project
	for _, module := range p.Modules {
		jar := module.FatJar
		if jar == nil || jar.Unknown || jar.Selective || jar.MergesServices.Valid() {
			continue
		}
		all, own := classpath.Factories(module)
		if len(all) < 2 || len(own) == 0 || !usesTables(p, module) || listsFactories(module) {
			continue
		}
		f := lint.Fault{At: jar.At, Message: "this fat jar packs several table connectors or formats, but does not merge META-INF/services", Help: mergeHelp[jar.Tool]}
		for _, d := range all {
			f.Steps = append(f.Steps, lint.Step{At: d.At, Text: d.Artifact + " lists its factories there"})
		}
		f.Steps = append(f.Steps, say.Then(`only one list survives, and for the others Flink throws "Could not find any factory for identifier"`))
		report(f)
	}
}

// usesTables reports whether a module has Table API code. The DataStream API finds no connector through a factory.
func usesTables(p *project.Project, m *project.Module) bool {
	return slices.ContainsFunc(p.Sources, func(s *project.Source) bool {
		return s.Module == m && !s.Test && strings.Contains(s.File.Text, "org.apache.flink.table.api.") && strings.Contains(s.File.Text, "TableEnvironment")
	})
}

// listsFactories reports whether a module has a list of its own, which wins, and may have been merged by hand.
func listsFactories(m *project.Module) bool {
	_, err := os.Stat(filepath.Join(m.Dir, "src", "main", "resources", "META-INF", "services", "org.apache.flink.table.factories.Factory"))
	return err == nil
}
