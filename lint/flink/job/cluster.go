package job

import (
	"slices"

	"flinklint/lint/flink/settings"
)

// Setup is one configuration under which something runs.
type Setup struct {
	Settings *settings.Set
	// Deployment is nil for a job that nothing in sight surely deploys.
	Deployment *settings.Deployment
	// Job and Env are nil for a deployment that is judged on its own.
	Job *Job
	Env *Env
}

// Served is what the deployments have from the jobs that they may run, by the ID of each.
type Served struct {
	// code holds what those jobs may set, and taken the deployments that surely run one.
	code  map[int][]settings.Value
	taken map[int]bool
}

// Serves returns what the deployments have from the jobs of m.
func (m *Model) Serves() Served {
	s := Served{map[int][]settings.Value{}, map[int]bool{}}
	for _, j := range m.Jobs {
		for _, env := range j.Envs {
			for _, d := range env.Settings.Deployments() {
				s.code[d.ID], s.taken[d.ID] = append(s.code[d.ID], env.Code...), s.taken[d.ID] || d.Certain && !env.Local()
			}
		}
	}
	return s
}

// Add takes in what they have from more jobs.
func (s *Served) Add(more Served) {
	if s.code == nil {
		*s = Served{map[int][]settings.Value{}, map[int]bool{}}
	}
	for id, values := range more.code {
		s.code[id], s.taken[id] = append(s.code[id], values...), s.taken[id] || more.taken[id]
	}
}

// Written returns the deployments that m is about, as their files have them.
func (m *Model) Written() []settings.Cluster {
	if m.Served == nil {
		return nil
	}
	return m.Deployments.Clusters()
}

// Clusters is Written, with what the jobs that each may run may set in code.
func (m *Model) Clusters() []settings.Cluster {
	clusters := m.Written()
	for i, c := range clusters {
		clusters[i].Settings = c.Settings.With(m.Served.code[c.Settings.Deployments()[0].ID])
	}
	return clusters
}

// Setups returns each job under each deployment that surely runs it, or else on its own; and then the other deployments.
// A local environment reads no deployment.
func (m *Model) Setups() []Setup {
	var all []Setup
	for _, j := range m.Jobs {
		for _, env := range j.Envs {
			alone, before := Setup{Settings: env.Settings, Job: j, Env: env}, len(all)
			if env.Local() {
				alone.Settings = settings.NewSet(j.Version, nil, env.Code, env.Settings.Open())
			}
			for _, d := range env.Settings.Deployments() {
				if d.Certain && !env.Local() {
					under := alone
					under.Settings, under.Deployment = env.Settings.Under(d), d
					all = append(all, under)
				}
			}
			if len(all) == before {
				all = append(all, alone)
			}
		}
	}
	for _, c := range m.Clusters() {
		if !m.Served.taken[c.ID] && !c.Mounted && c.ReadBy(c.Version) {
			all = append(all, Setup{Settings: c.Settings, Deployment: c.Deployment})
		}
	}
	return all
}

// AlwaysLocal returns the local environment of a main that creates one on every path, or nil.
func (j *Job) AlwaysLocal() *Env {
	i := slices.IndexFunc(j.Envs, func(e *Env) bool {
		return e.Local() && j.Always(e.Made.Where.Path)
	})
	if i < 0 || !j.IsMain {
		return nil
	}
	return j.Envs[i]
}
