package config

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"flinklint/lint"
	"flinklint/lint/flink/job"
	"flinklint/lint/flink/memory"
	"flinklint/lint/flink/settings"
	"flinklint/rules/internal/say"
)

//go:embed memory.md
var memoryPage string

// Memory reports memory settings that do not add up.
var Memory = say.ProjectRule("memory-config", lint.Error, memoryPage, memoryConfig)

var roleNames = []string{settings.JobManager: "JobManager", settings.TaskManager: "TaskManager"}

func memoryConfig(m *job.Model, report say.Report) {
	for _, c := range m.Written() {
		if c.Mounted || !c.ReadBy(c.Version) {
			continue
		}
		for _, role := range []settings.Role{settings.JobManager, settings.TaskManager} {
			for _, p := range c.Settings.Start(c.Deployment, role) {
				budget := memory.Of(role, p.Settings)
				fails := func(s *settings.Set) bool { return memory.Of(role, s).Fault != nil }
				if budget.Fault != nil && len(budget.Fault.Values) > 0 {
					report(budgetFault(p, budget.Fault, !c.Partial() && !p.Guessed && p.Settings.Holds(c.Assumed, fails)))
				}
				checkLimit(c, p, budget, report)
			}
		}
	}
	for _, j := range m.Jobs {
		for _, env := range j.Envs {
			checkLocalNetwork(j, env, report.For(j))
		}
	}
}

func budgetFault(p settings.Started, fault *memory.Fault, sure bool) lint.Fault {
	name := roleNames[p.Role]
	f := lint.Fault{At: fault.Values[0].At, Level: say.ErrorIf(sure), Message: "the " + name + " cannot start: " + fault.Message, Help: fault.Fix}
	f.Steps = say.Settings(fault.Values, f.At)
	if size, set := p.Settings.Get(strings.ToLower(name) + ".memory.process.size"); set && !size.At.Valid() && fault.Sum != nil {
		f.Steps = append(f.Steps, say.Then("Flink's image sets `"+size.Key+"` to "+size.Text))
		f.Help = "set `" + size.Key + "` to fit"
	}
	if fault.Sum != nil {
		f.Steps = append(f.Steps, say.Then(fault.Sum.String()))
	}
	if sure {
		f.Steps = append(f.Steps, say.Then("Flink throws IllegalConfigurationException"))
	} else {
		f.Steps = append(f.Steps, say.Then("Flink throws IllegalConfigurationException, unless settings that cannot be seen here mend it"))
	}
	return f
}

func checkLimit(c settings.Cluster, p settings.Started, budget memory.Budget, report say.Report) {
	name, size, at := roleNames[p.Role], budget.Parts.Total(), budget.Size.At
	bound := "limit"
	f := lint.Fault{
		Level: lint.Warning, Help: "raise the limit, or lower `" + strings.ToLower(name) + ".memory.process.size`",
		Steps: []lint.Step{say.Then(budget.Parts.String()), say.Then("the container is killed once the process grows past the limit")},
	}
	if c.Kind == settings.FlinkDeployment {
		i := slices.IndexFunc(c.Values, func(v settings.Value) bool { return v.Key == strings.ToLower(name)+".memory.process.size" })
		if i < 0 {
			return
		}
		if p.Requested {
			bound = "request"
		}
		size, _ = settings.ParseMemory(c.Values[i].Text)
		at, f.Help = c.Values[i].At, "remove this key, and size the "+name+" by its resource alone"
		f.Steps = []lint.Step{say.Then("the operator makes that the process size, so the " + name + " has less than this asks for")}
	}
	if p.MemoryBytes == 0 || size <= p.MemoryBytes || p.Guessed && !at.Valid() {
		return
	}
	f.Message = fmt.Sprintf("the %s's process size, %s, is above its container's %s, %s", name, memory.Format(size), bound, memory.Format(p.MemoryBytes))
	f.At = at
	if at.Valid() {
		f.Steps = slices.Insert(f.Steps, 0, lint.Step{At: p.Memory.At, Text: "the " + bound + " is set here"})
	} else {
		f.At, f.Steps = p.Memory.At, slices.Insert(f.Steps, 0, say.Then("that size is the one in Flink's image"))
	}
	report(f)
}

// checkLocalNetwork checks the one range that a local environment reads. On a cluster, code cannot size a TaskManager.
func checkLocalNetwork(j *job.Job, env *job.Env, report say.Report) {
	bounds := slices.DeleteFunc(slices.Clone(env.Initial), func(v settings.Value) bool {
		return v.Key != "taskmanager.memory.network.min" && v.Key != "taskmanager.memory.network.max"
	})
	if !env.Local() || len(bounds) != 2 {
		return
	}
	if fault := memory.Of(settings.TaskManager, settings.NewSet(j.Version, nil, bounds, env.InitialOpen)).Fault; fault != nil {
		at := fault.Values[0].At
		report(lint.Fault{
			At: at, Level: lint.Warning, Message: "the local environment cannot start: " + fault.Message,
			Steps: say.Settings(fault.Values, at), Help: "give both the same value",
		})
	}
}
