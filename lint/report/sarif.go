package report

import (
	"bufio"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint"
	"flinklint/lint/source"
)

const (
	sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
	// sarifDescriptionLimit is the most characters that GitHub takes in the description of a rule.
	sarifDescriptionLimit = 1024
)

// object is a SARIF object. The standard nests deeply and flinklint fills few fields, so literals read best.
type object = map[string]any

// writeSARIF writes SARIF 2.1.0, as GitHub code scanning takes it.
func writeSARIF(w *bufio.Writer, r *Report) error {
	rules := make([]object, len(r.Rules))
	for i, rule := range r.Rules {
		rules[i] = sarifRule(rule)
	}
	ids := r.fingerprints()
	results := make([]object, len(r.Findings))
	for i, f := range r.Findings {
		results[i] = r.sarifResult(f, ids[i])
	}
	return encodeJSON(w, object{
		"$schema": sarifSchema,
		"version": "2.1.0",
		"runs": []object{{
			"tool":        object{"driver": object{"name": "flinklint", "version": r.Version, "rules": rules}},
			"columnKind":  "unicodeCodePoints",
			"invocations": []object{r.sarifInvocation()},
			"results":     results,
		}},
	})
}

func sarifRule(rule *lint.Rule) object {
	summary := []rune(rule.Summary())
	description := sarifMessage(string(summary[:min(len(summary), sarifDescriptionLimit/2)])) // escaping at most doubles it
	page := strings.NewReplacer("{", "{{", "}", "}}").Replace(rule.Page())
	return object{
		"id":                   rule.Name,
		"shortDescription":     description,
		"fullDescription":      description,
		"help":                 object{"text": page, "markdown": page},
		"defaultConfiguration": object{"level": rule.Level.String()},
	}
}

func (r *Report) sarifResult(f lint.Finding, fingerprint string) object {
	lines := []string{sarifEscape(f.Message)}
	var related []object
	for _, step := range f.Steps {
		line := sarifEscape(step.Text)
		if step.At.Valid() {
			// GitHub shows a related location only where the message links to it.
			id := len(related) + 1
			line += fmt.Sprintf(" ([%s:%d](%d))", sarifEscape(filepath.Base(step.At.File.Path)), step.At.Line(), id)
			related = append(related, object{"id": id, "message": sarifMessage(step.Text), "physicalLocation": r.sarifPlace(step.At)})
		}
		lines = append(lines, line)
	}
	if f.Help != "" {
		lines = append(lines, "help: "+sarifEscape(f.Help))
	}
	result := object{
		"ruleId":    f.Rule.Name,
		"ruleIndex": slices.Index(r.Rules, f.Rule),
		"level":     f.Level.String(),
		"message":   object{"text": strings.Join(lines, "\n")},
		"locations": []object{{"physicalLocation": r.sarifPlace(f.At)}},
		// GitHub's upload action fills in primaryLocationLineHash, and warns if it is there already.
		"partialFingerprints": object{"flinklint/v1": fingerprint},
	}
	if len(related) > 0 {
		result["relatedLocations"] = related
	}
	if len(f.Fixes) > 0 {
		result["fixes"] = r.sarifFixes(f)
	}
	return result
}

func (r *Report) sarifInvocation() object {
	invocation := object{"executionSuccessful": len(r.Failures) == 0}
	var notifications []object
	for _, f := range r.Failures {
		notification := object{"level": "error", "message": sarifMessage(f.Cause)}
		if f.Path != "" {
			notification["locations"] = []object{{"physicalLocation": object{"artifactLocation": r.sarifArtifact(f.Path)}}}
		}
		notifications = append(notifications, notification)
	}
	if len(notifications) > 0 {
		invocation["toolExecutionNotifications"] = notifications
	}
	return invocation
}

func (r *Report) sarifPlace(s source.Span) object {
	start, endColumn := region(s)
	return object{
		"artifactLocation": r.sarifArtifact(s.File.Path),
		"region":           object{"startLine": start.Line, "startColumn": start.Column, "endLine": start.Line, "endColumn": endColumn},
	}
}

func (r *Report) sarifArtifact(path string) object {
	// A colon in the first segment of a relative URI would end a scheme.
	uri := url.URL{Path: r.toolPath(path)}
	return object{"uri": strings.ReplaceAll(uri.EscapedPath(), ":", "%3A")}
}

func sarifMessage(text string) object { return object{"text": sarifEscape(text)} }

// sarifEscaper keeps text from being read as a placeholder or a link.
var sarifEscaper = strings.NewReplacer("{", "{{", "}", "}}", `\`, `\\`, "[", `\[`, "]", `\]`)

func sarifEscape(text string) string { return sarifEscaper.Replace(text) }
