package lint

import (
	"cmp"
	"slices"

	"flinklint/lint/project"
	"flinklint/lint/source"
)

// This file looks up the files of the project, and words what could not be read of them.

// open returns the project's file at path, or nil.
func (s *sieve) open(path string) *source.File {
	if src := s.whole.Source(path); src != nil {
		return src.File
	}
	files := s.otherFiles()
	if i := slices.IndexFunc(files, func(f *source.File) bool { return f.Path == path }); i >= 0 {
		return files[i]
	}
	return nil
}

// otherFiles returns the build and deployment files.
func (s *sieve) otherFiles() (files []*source.File) {
	for _, m := range s.project.Modules {
		if m.Build != nil {
			files = append(files, m.Build)
		}
	}
	for _, c := range s.project.Configs {
		files = append(files, c.File)
	}
	return files
}

// problems turns what the project could not read into findings, for a file over a limit, and failures.
func (s *sieve) problems() (found []Finding, failures []Failure) {
	limit, _ := FindRule(s.Rules, limitExceeded) // without that rule, a limit is a failure like any other
	for _, p := range s.project.Problems {
		switch {
		case !p.Named:
		case p.Kind == project.OverLimit && limit != nil && s.project.Reported(p.Path):
			found = append(found, Finding{
				Rule: limit, Level: limit.Level, At: cmp.Or(p.At, source.Span{File: &source.File{Path: p.Path}}), Message: p.Message,
				Help: "split the file, or exclude it in .flinklint.yml",
			})
		case p.At.Valid():
			failures = append(failures, Failure{Path: p.Path, Line: p.At.Line(), Cause: p.Message})
		default:
			failures = append(failures, Failure{Path: p.Path, Cause: p.Message})
		}
	}
	return found, failures
}
