package report

import (
	"fmt"
	"slices"

	"flinklint/internal/prose"
	"flinklint/lint"
)

// Fixed is what --fix did in a run, or what the patch of --diff does.
type Fixed struct {
	// Fixes holds one for each finding.
	Fixes []lint.Fix
	Files int
	// Written reports that the files were changed.
	Written bool
}

// fixes returns the lines of the summary that say what was fixed, at what risk, and what can be.
func (r *Report) fixes() (lines []string) {
	if f := r.Fixed; f != nil {
		verb := "The patch fixes"
		if f.Written {
			verb = "Fixed"
		}
		if f.Files > 0 {
			lines = append(lines, fmt.Sprintf("%s %s in %s.", verb, prose.Count(len(f.Fixes), "finding"), prose.Count(f.Files, "file")))
		}
		for _, fix := range f.Fixes {
			if line := fmt.Sprintf("Unsafe: %s: %s.", fix.Title, fix.Risk); !fix.Safe() && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	var safe, unsafe int
	for _, f := range r.Findings {
		if fix, ok := f.Fix(true); ok && fix.Safe() {
			safe++
		} else if ok {
			unsafe++
		}
	}
	switch {
	case safe > 0 && unsafe > 0:
		lines = append(lines, fmt.Sprintf("--fix can fix %s, and %d more with --unsafe-fixes.", prose.Count(safe, "finding"), unsafe))
	case safe > 0:
		lines = append(lines, fmt.Sprintf("--fix can fix %s.", prose.Count(safe, "finding")))
	case unsafe > 0:
		lines = append(lines, fmt.Sprintf("--fix --unsafe-fixes can fix %s.", prose.Count(unsafe, "finding")))
	}
	return lines
}

// fixDetail returns the line of the text format that tells of a finding's fix, if it has one.
func fixDetail(f lint.Finding) []string {
	switch fix, ok := f.Fix(true); {
	case !ok:
		return nil
	case fix.Safe():
		return []string{"fix: " + Printable(fix.Title)}
	default:
		return []string{"unsafe fix: " + Printable(fix.Title+"; "+fix.Risk)}
	}
}

type jsonFix struct {
	Title string     `json:"title"`
	Safe  bool       `json:"safe"`
	Risk  string     `json:"risk,omitempty"`
	Edits []jsonEdit `json:"edits"`
}

type jsonEdit struct {
	*jsonPlace
	Text string `json:"text"`
}

// joined returns the edits of a fix with those that touch made one, so that no tool has to guess their order.
func joined(fix lint.Fix) (edits []lint.Edit) {
	for _, edit := range fix.Edits {
		if last := len(edits) - 1; last >= 0 && edits[last].At.File == edit.At.File && edits[last].At.End == edit.At.Start {
			edits[last].At.End, edits[last].Text = edit.At.End, edits[last].Text+edit.Text
		} else {
			edits = append(edits, edit)
		}
	}
	return edits
}

func (r *Report) jsonFixes(f lint.Finding) (fixes []jsonFix) {
	for _, fix := range f.Fixes {
		out := jsonFix{Title: fix.Title, Safe: fix.Safe(), Risk: fix.Risk}
		for _, edit := range joined(fix) {
			out.Edits = append(out.Edits, jsonEdit{r.jsonPlace(edit.At), edit.Text})
		}
		fixes = append(fixes, out)
	}
	return fixes
}

func (r *Report) sarifFixes(f lint.Finding) (fixes []object) {
	for _, fix := range f.Fixes {
		var paths []string
		replacements := map[string][]object{}
		for _, edit := range joined(fix) {
			path, start, end := edit.At.File.Path, positionOf(edit.At.File, edit.At.Start), positionOf(edit.At.File, edit.At.End)
			if replacements[path] == nil {
				paths = append(paths, path)
			}
			replacements[path] = append(replacements[path], object{
				"deletedRegion":   object{"startLine": start.Line, "startColumn": start.Column, "endLine": end.Line, "endColumn": end.Column},
				"insertedContent": object{"text": edit.Text},
			})
		}
		changes := make([]object, len(paths))
		for i, path := range paths {
			changes[i] = object{"artifactLocation": r.sarifArtifact(path), "replacements": replacements[path]}
		}
		fixes = append(fixes, object{"description": sarifMessage(fix.String()), "artifactChanges": changes, "properties": object{"safe": fix.Safe()}})
	}
	return fixes
}
