package report

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// fingerprints returns an id for each finding, unique in the report, by which a tool can follow it from one commit
// to the next.
func (r *Report) fingerprints() []string {
	ids := make([]string, len(r.Findings))
	seen := map[string]int{}
	for i, f := range r.Findings {
		key := fmt.Sprintf("%q %q %q %q", r.toolPath(f.At.File.Path), f.Rule.Name, f.Anchor.Scope, f.Anchor.Code)
		sum := sha256.Sum256(fmt.Appendf(nil, "%s %d", key, seen[key]))
		ids[i] = hex.EncodeToString(sum[:16])
		seen[key]++
	}
	return ids
}
