package lsp

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"flinklint/lint"
	"flinklint/lint/baseline"
	"flinklint/lint/config"
	"flinklint/lint/project"
	"flinklint/lint/report"
	"flinklint/lint/source"
	"flinklint/lint/view"
)

// run is one run of the command.
type run struct {
	*report.Report
	// inputs is that of the workspace. only holds the files that were linted, or nil if all were.
	inputs int
	only   []string
	// err is why it could not run. Report is then empty.
	err error
}

// lint runs the command on some files of a workspace or, given none, on all of it. overlay is that of lint.Options.
// With instead, that rule alone runs.
func (s *server) lint(ctx context.Context, w *workspace, textOf func(*document) *source.File, only []string, overlay map[string]*source.File, instead *lint.Rule) *run {
	r := &run{Report: &report.Report{Result: &lint.Result{}}, inputs: w.inputs, only: only}
	o := s.options.Options
	o.Paths, o.Only = w.paths(), only
	if len(o.Paths) == 0 {
		return r
	}
	home := filepath.Dir(o.Paths[0])
	if len(w.folders) > 0 {
		home = w.folders[0].path
	}
	fromHome := func(path string) string {
		if path == "" || filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(home, path)
	}
	o.File, o.Classpath = fromHome(o.File), slices.Clone(o.Classpath)
	for i, entry := range o.Classpath {
		o.Classpath[i] = fromHome(entry)
	}
	o.FS, o.Overlay, o.Cache = newBuffers(ctx, w, textOf), overlay, w.cache
	if instead != nil {
		o.Rules, o.Select, o.Enable = append(slices.Clip(o.Rules), instead), []string{instead.Name}, nil
	}

	s.analysis.Lock()
	defer s.analysis.Unlock()
	r.err = guarded(func() error {
		result, configs, err := config.Run(ctx, o)
		if errors.Is(err, project.ErrEmpty) {
			return nil
		} else if err != nil {
			return err
		}
		hidden, err := hideKnown(result, fromHome(s.options.Baseline))
		if err == nil {
			r.Report = &report.Report{Result: result, Dir: home, Configs: configs, Baseline: hidden, VersionSetBy: o.VersionSetBy()}
		}
		return err
	})
	return r
}

// hideKnown applies a baseline. A missing one is no error here, as one set-up of an editor serves every project.
func hideKnown(result *lint.Result, path string) (*report.Baseline, error) {
	if path == "" {
		return nil, nil
	}
	known, err := baseline.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	b := &report.Baseline{Path: path, Entries: known.Len(), Outdated: known.Outdated()}
	b.Hidden, b.Stale = known.Hide(result)
	return b, nil
}

// covers reports whether the run lints a document. Nil stands for a file that is not open.
func (r *run) covers(d *document) bool {
	return r.only == nil || d != nil && slices.Contains(r.only, d.typed.Path)
}

// hovered holds the jobs that reach a file, as of some inputs of the workspace.
type hovered struct {
	path   string
	inputs int
	jobs   view.Collector
}

// serializersAt is view.Collector.At. Other runs keep no job, so those of the file are evaluated when it is first asked about.
func (s *server) serializersAt(ctx context.Context, w *workspace, path string, offset int) (source.Span, []view.Use) {
	h := s.hovered.Load()
	if h == nil || h.path != path || h.inputs != w.inputs {
		h = &hovered{path: path, inputs: w.inputs}
		if s.lint(ctx, w, settledText, []string{path}, nil, h.jobs.Rule()).err == nil {
			s.hovered.Store(h)
		}
	}
	s.analysis.Lock()
	defer s.analysis.Unlock()
	return h.jobs.At(path, offset)
}
