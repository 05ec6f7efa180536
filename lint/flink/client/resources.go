package client

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"flinklint/lint/flink/value"
	"flinklint/lint/internal/words"
	"flinklint/lint/java/eval"
	"flinklint/lint/java/types"
	"flinklint/lint/limits"
	"flinklint/lint/project"
	"flinklint/lint/source"
)

// This file follows a file of SQL from the class path into a string.

// resource is a URL, a path, a stream or a reader for such a file, or its bytes.
type resource struct {
	file *source.File
	// line is a variable with the number of lines that have been read.
	line *eval.Cell
}

var (
	// passOn holds the methods that give the same contents in another form, and readWhole those that make them a string.
	passOn    = words.Set("openStream toURI toPath get of readAllBytes toByteArray newBufferedReader newInputStream getInputStream useDelimiter")
	readWhole = words.Set("toString readString readFileToString resourceToString readFileUtf8 copyToString readUtf8Str")
	wrappers  = words.Set("InputStreamReader BufferedReader BufferedInputStream File FileReader FileInputStream Scanner")
)

// resourceCall models a call that finds or reads such a file. It returns nil for any other.
func (b *client) resourceCall(c *eval.Call) eval.Value {
	if name, _ := eval.As[string](c.Arg(0)); strings.HasSuffix(name, ".sql") && strings.Contains(strings.ToLower(c.Name), "resource") {
		return b.openResource(c, name)
	}
	from := c.Recv
	if from == nil || c.Name == types.Constructor {
		from = c.Arg(0)
	}
	r, ok := eval.DataOf[resource](from)
	switch {
	case !ok || c.Class == nil:
	case c.Name == types.Constructor && c.Class.Name == types.StringName && len(c.Args) <= 2:
		b.m.Attach(eval.AsObject(c.Recv), eval.Key{Kind: eval.HeldSlot}, b.m.FileText(r.file, 0, len(r.file.Text)), c.Node)
		return c.Recv
	case readWhole[c.Name] && c.Recv == nil && !c.In("java.lang.", "java.util."):
		return b.m.FileText(r.file, 0, len(r.file.Text))
	case c.Name == "useDelimiter" && c.Arg(0) != (eval.Const{V: `\A`}):
	case c.Name == types.Constructor && wrappers[c.Class.Simple], passOn[c.Name] && c.Method != nil:
		return value.Tagged(c, r)
	case (c.Name == "next" || c.Name == "hasNext") && eval.AsObject(from).MadeBy.Name == "useDelimiter" && c.Where.InLoop == nil:
		if c.Name == "hasNext" {
			return eval.True
		}
		return b.m.FileText(r.file, 0, len(r.file.Text))
	case c.Name == "lines" || c.Name == "readAllLines" || c.Name == "readLines":
		return b.m.Lines(c, r.file)
	case c.Name == "readLine":
		if n, known := eval.As[int64](b.m.Now(r.line.Value())); known {
			b.m.Set(r.line, eval.Int(n+1), c.Node)
			return b.m.Line(r.file, int(n))
		}
	}
	return nil
}

func (b *client) openResource(c *eval.Call, name string) eval.Value {
	if c.On("java.lang.Class") && !strings.HasPrefix(name, "/") { // it is relative to the package of the class
		class := eval.AsObject(c.Recv)
		if class == nil || class.Denotes.Decl() == nil {
			return nil
		}
		name = path.Join(strings.ReplaceAll(class.Denotes.Class.Package(), ".", "/"), name)
	}
	name = strings.TrimPrefix(name, "/")
	if !filepath.IsLocal(name) {
		return nil
	}
	sets := []string{"main"}
	if b.InTest() {
		sets = []string{"test", "main"}
	}
	for _, module := range slices.Concat([]*project.Module{b.Module}, b.Module.Uses) {
		for _, set := range sets {
			where := filepath.Join(module.Dir, "src", set, "resources", filepath.FromSlash(name))
			// A link may lead out of the project, to a file whose lines a finding must not show.
			if target, err := b.model.Program.Project.FS.EvalSymlinks(where); err != nil || target != where {
				continue
			}
			data, err := source.Read(b.model.Program.Project.FS, where, int64(limits.Max.StringBytes))
			if err != nil {
				return nil
			}
			file := source.Decode(where, data, nil)
			if c.Type.Named(types.StringName) {
				return b.m.FileText(file, 0, len(file.Text))
			}
			if c.Method == nil {
				return nil
			}
			return value.Tagged(c, resource{file, b.variable(eval.Int(0))})
		}
	}
	return nil
}
