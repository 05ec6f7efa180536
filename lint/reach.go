package lint

import (
	"cmp"
	"maps"
	"slices"

	"flinklint/lint/flink/job"
	"flinklint/lint/source"
)

// Reach says how much of the Flink code under the paths a run has followed.
type Reach struct {
	// whole says, by the place where each job starts, whether it has no gap.
	whole map[place]bool
	gaps  map[gapAt]job.Unchecked
}

type place struct {
	path  string
	start int
}

type gapAt struct {
	cause string
	place
}

func placeOf(s source.Span) place { return place{s.File.Path, s.Start} }

// Unseen is one cause of gaps.
type Unseen struct {
	// Cause names it, with a count where its places have no name in common.
	Cause  string
	Reason string
	Remedy string
	// Places is in order of path and place.
	Places []source.Span
}

// reachOf counts the jobs that start or have a part in the reported files, and their gaps.
func reachOf(m *job.Model, reported func(path string) bool) Reach {
	r := Reach{whole: map[place]bool{}, gaps: map[gapAt]job.Unchecked{}}
	in := func(s source.Span) bool { return s.Valid() && reported(s.File.Path) }
	counts := map[*job.Job]bool{}
	for _, j := range slices.Concat(m.Jobs, m.Unfollowed) {
		if in(j.At().Span()) || slices.ContainsFunc(j.Operators, func(op *job.Operator) bool { return in(op.At().Span()) }) {
			counts[j], r.whole[placeOf(j.At().Span())] = true, true
		}
	}
	for _, gap := range m.Unseen() {
		if counts[gap.Job] {
			r.whole[placeOf(gap.Job.At().Span())] = false
		}
		if gap.At.Valid() && (counts[gap.Job] || in(gap.At)) {
			gap.Job = nil
			r.gaps[gapAt{gap.Cause(), placeOf(gap.At)}] = gap
		}
	}
	return r
}

func joinReaches(parts ...Reach) Reach {
	joined := Reach{whole: map[place]bool{}, gaps: map[gapAt]job.Unchecked{}}
	for _, part := range parts {
		maps.Copy(joined.whole, part.whole)
		maps.Copy(joined.gaps, part.gaps)
	}
	return joined
}

// Jobs returns the number of jobs, and of those that were followed in full.
func (r Reach) Jobs() (all, whole int) {
	for _, followed := range r.whole {
		if followed {
			whole++
		}
	}
	return len(r.whole), whole
}

// Unseen returns the causes of the gaps, those with the most places first.
func (r Reach) Unseen() []Unseen {
	byCause := map[string][]job.Unchecked{}
	for at, gap := range r.gaps {
		byCause[at.cause] = append(byCause[at.cause], gap)
	}
	var all []Unseen
	for _, gaps := range byCause {
		slices.SortFunc(gaps, func(a, b job.Unchecked) int { return compareSpans(a.At, b.At) })
		u := Unseen{Cause: gaps[0].Describe(len(gaps)), Reason: string(gaps[0].Reason), Remedy: job.Remedy(gaps[0].Reason)}
		for _, gap := range gaps {
			u.Places = append(u.Places, gap.At)
		}
		all = append(all, u)
	}
	slices.SortFunc(all, func(a, b Unseen) int { return cmp.Or(len(b.Places)-len(a.Places), cmp.Compare(a.Cause, b.Cause)) })
	return all
}
