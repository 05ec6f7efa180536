package lint

import (
	"cmp"
	"slices"

	"flinklint/lint/source"
)

// Finding is a fault that a rule has reported, at the level that the configuration gives it.
type Finding struct {
	Rule    *Rule
	Level   Level
	At      source.Span
	Message string
	Steps   []Step
	Help    string
	Fixes   []Fix
	Anchor  Anchor
}

// merge sorts findings, and makes one of those that say the same thing at one place, as when two jobs share a
// faulty helper. That one has the highest level and every related location.
func merge(findings []Finding) []Finding {
	slices.SortFunc(findings, func(a, b Finding) int {
		return cmp.Or(compareFaults(a, b), cmp.Compare(b.Level, a.Level),
			slices.CompareFunc(a.Steps, b.Steps, compareSteps), cmp.Compare(a.Help, b.Help))
	})
	var merged []Finding
	for _, f := range findings {
		if len(merged) == 0 || compareFaults(merged[len(merged)-1], f) != 0 {
			merged = append(merged, f)
			continue
		}
		merged[len(merged)-1].addPlaces(f.Steps)
	}
	return merged
}

// addPlaces adds the steps whose places f lacks, after the last place that it has.
func (f *Finding) addPlaces(steps []Step) {
	for _, step := range steps {
		known := func(s Step) bool { return compareSpans(s.At, step.At) == 0 }
		if !step.At.Valid() || slices.ContainsFunc(f.Steps, known) {
			continue
		}
		i := len(f.Steps)
		for i > 0 && !f.Steps[i-1].At.Valid() {
			i--
		}
		f.Steps = slices.Insert(f.Steps, i, step)
	}
}

func compareFaults(a, b Finding) int {
	return cmp.Or(compareSpans(a.At, b.At), cmp.Compare(a.Rule.Name, b.Rule.Name), cmp.Compare(a.Message, b.Message))
}

func compareSteps(a, b Step) int {
	return cmp.Or(compareSpans(a.At, b.At), cmp.Compare(a.Text, b.Text))
}

func compareSpans(a, b source.Span) int {
	return cmp.Or(cmp.Compare(pathOf(a), pathOf(b)), cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End))
}

func pathOf(s source.Span) string {
	if !s.Valid() {
		return ""
	}
	return s.File.Path
}
