package upgrade

import (
	"cmp"
	"fmt"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/release"
	"flinklint/rules/internal/say"
)

// leftBehind reports the connectors and the manifests of a project that is about to leave 1.x, and that name such a release.
func leftBehind(m *job.Model, report say.Report) {
	for _, module := range m.Modules {
		for _, d := range module.Dependencies {
			// Once the module is on 2.x, missing-dependency reports it.
			if v, ok := d.BuiltFor(); ok && !d.Core() && v < release.V2_0 && module.Flink.Version < release.V2_0 && d.At.Valid() {
				report(lint.Fault{
					At: d.At, Cause: d.Artifact, Message: fmt.Sprintf("%s %s is built for Flink %s, and does not run on Flink 2", d.Artifact, d.Version, v),
					Help: "take a version whose suffix names a release of 2.x. Not every connector has one",
				})
			}
		}
	}
	for _, c := range m.Written() {
		named := cmp.Or(c.FlinkVersion.At, c.Image.At)
		v, ok := c.Release()
		if !ok || v >= release.V2_0 || !named.Valid() {
			continue
		}
		if around := m.Program.Project.FlinkAt(named.File.Path); around.Forced || around.Version < release.V2_0 {
			report(lint.Fault{
				At: named, Message: fmt.Sprintf("this deployment runs Flink %s, which cannot run a job that is built for Flink 2", v),
				Help: "change the image, and any flinkVersion, in the same deploy as the jar",
			})
		}
	}
}
