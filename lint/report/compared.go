package report

import (
	"fmt"
	"strings"

	"flinklint/internal/prose"
)

// maxCompared is the number of jobs whose gaps the summary of a comparison names.
const maxCompared = 5

// compared returns the lines that say which jobs were compared in full, and what was not seen of the others.
func (r *Report) compared() []string {
	c := r.Compared
	switch {
	case c.With == "":
		return nil
	case len(c.Jobs) == 0:
		return []string{"Found no job that " + c.With + " has too, so no state was compared."}
	}
	var lines []string
	for _, j := range c.Jobs {
		if gaps := j.NotCompared; len(gaps) > 0 {
			named := gaps[:min(len(gaps), maxCauses)]
			lines = append(lines, "  not compared in "+j.Name+": "+strings.Join(named, "; ")+others(len(gaps)-len(named), "other"))
		}
	}
	head := fmt.Sprintf("Compared the state of %d of %s in full with %s.", len(c.Jobs)-len(lines), prose.Count(len(c.Jobs), "job"), c.With)
	if len(lines) > maxCompared {
		lines = append(lines[:maxCompared], "  --format json lists every job.")
	}
	return append([]string{head}, lines...)
}

type jsonCompared struct {
	With string            `json:"with"`
	Jobs []jsonComparedJob `json:"jobs"`
}

type jsonComparedJob struct {
	Name string `json:"name"`
	*jsonPlace
	NotCompared []string `json:"notCompared"`
}

func (r *Report) jsonCompared() *jsonCompared {
	if r.Compared.With == "" {
		return nil
	}
	doc := &jsonCompared{With: r.Compared.With, Jobs: []jsonComparedJob{}}
	for _, j := range r.Compared.Jobs {
		doc.Jobs = append(doc.Jobs, jsonComparedJob{j.Name, r.jsonPlace(j.At), append([]string{}, j.NotCompared...)})
	}
	return doc
}
