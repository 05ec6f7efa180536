package report

import (
	"fmt"
	"slices"
	"strings"

	"flinklint/internal/prose"
)

// maxCauses is the number of causes of gaps that the summary names.
const maxCauses = 3

// reach returns the lines that say how many jobs were followed, what was not seen, and what would change that.
func (r *Report) reach() []string {
	all, whole := r.Reach.Jobs()
	unseen := r.Reach.Unseen()
	line := fmt.Sprintf("Followed %d of %s in full.", whole, prose.Count(all, "job"))
	switch {
	case all == 0 && len(unseen) == 0 && !r.usesFlink():
		return nil
	case all == 0:
		line = "Found no job to follow."
	}
	if len(unseen) == 0 {
		return []string{line}
	}
	var causes, remedies []string
	for _, u := range unseen[:min(len(unseen), maxCauses)] {
		causes = append(causes, u.Cause)
		if remedy := "  " + u.Reason + ": " + u.Remedy; !slices.Contains(remedies, remedy) {
			remedies = append(remedies, remedy)
		}
	}
	line += " Not seen: " + strings.Join(causes, ", ") + others(len(unseen)-len(causes), "other cause") + "."
	return slices.Concat([]string{line}, remedies, []string{"  --enable not-checked gives every place."})
}

type jsonReach struct {
	Jobs     int          `json:"jobs"`
	Followed int          `json:"followedInFull"`
	NotSeen  []jsonUnseen `json:"notSeen"`
	NotRead  []jsonLack   `json:"notRead,omitempty"`
}

type jsonUnseen struct {
	Cause  string       `json:"cause"`
	Reason string       `json:"reason"`
	Help   string       `json:"help"`
	Places []*jsonPlace `json:"places"`
}

func (r *Report) jsonReach() jsonReach {
	doc := jsonReach{NotSeen: []jsonUnseen{}}
	doc.Jobs, doc.Followed = r.Reach.Jobs()
	for _, u := range r.Reach.Unseen() {
		cause := jsonUnseen{Cause: u.Cause, Reason: u.Reason, Help: u.Remedy}
		for _, at := range u.Places {
			cause.Places = append(cause.Places, r.jsonPlace(at))
		}
		doc.NotSeen = append(doc.NotSeen, cause)
	}
	for _, lack := range r.Lacks {
		doc.NotRead = append(doc.NotRead, jsonLack{lack.Name, lack.Cause, lack.Fetch})
	}
	return doc
}
