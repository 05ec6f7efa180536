package build

import (
	"errors"

	"flinklint/lint/source"
)

// ProblemKind says why a file could not be used.
type ProblemKind int

// The kinds of problem.
const (
	// Unreadable is a file or folder that the system does not hand over.
	Unreadable ProblemKind = iota + 1
	// BrokenBuild is a build or deployment file that does not parse, or that contradicts itself.
	BrokenBuild
	// OverLimit is a file that is larger, or nested more deeply, than flinklint reads.
	OverLimit
)

// Problem is a file that could not be used, in whole or in part.
type Problem struct {
	Path string
	// At is the place in the file, or zero.
	At source.Span
	// Message names the cause, and not the file.
	Message string
	Kind    ProblemKind
	// Named reports that the user must hear of it: the file is reported, or is part of the build of one that is.
	Named bool
}

// ReadProblem describes a failure to read a file.
func ReadProblem(path string, err error) Problem {
	if errors.Is(err, source.ErrTooLarge) {
		return Problem{Path: path, Kind: OverLimit, Message: "not read: " + err.Error()}
	}
	return Problem{Path: path, Kind: Unreadable, Message: "cannot be read: " + source.Cause(err).Error()}
}
