// Package jars finds the declarations of classes in the jars and class folders that a module is compiled against.
// It reads them on demand, and never runs them.
package jars

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"flinklint/lint/java/api"
	"flinklint/lint/java/classfile"
	"flinklint/lint/source"
)

// The limits, in bytes. What is larger is named, and not read.
const (
	MaxJarSize   = 1 << 30
	MaxClassSize = 8 << 20
)

// ErrMissing is the fault of a jar that is not on the disk.
var ErrMissing = errors.New("not on this disk")

// Jar is a jar or a folder of classes. It is safe for concurrent use.
type Jar struct {
	// Name is its coordinates, or else its path.
	Name string
	// Path is empty for a dependency that no repository on the disk has.
	Path string
	// Sources is the path of the jar with its sources, if that may be on the disk.
	Sources string
	// Fault is set where something other than the file itself is wrong, such as its pom.
	Fault error

	// words holds those of its coordinates or its path, which hint at its packages.
	words   []string
	listing func() (listing, error)
	archive func() (*zip.Reader, error)
	classes sync.Map
}

// Class is a class in a jar.
type Class struct {
	*api.Class
	Jar *Jar
	// NamesFlink reports that its declarations or its code refer to a class of Flink.
	NamesFlink bool
	// Super is the binary name of its superclass.
	Super string
}

// New returns the jar or class folder at a path. hint is its group and artifact, or else its path.
func New(name, hint, path string) *Jar {
	j := &Jar{Name: name, Path: path, words: wordsOf(hint)}
	if stem, ok := strings.CutSuffix(path, ".jar"); ok {
		j.Sources = stem + "-sources.jar"
	}
	j.archive = sync.OnceValues(func() (*zip.Reader, error) { return openArchive(path) })
	j.listing = sync.OnceValues(j.list)
	return j
}

// At returns the jar or class folder at a path or, for a pattern such as lib/*, the jars that it matches.
func At(path string) (found []*Jar) {
	matches := []string{path}
	if !source.Exists(source.Disk, path) {
		matches, _ = filepath.Glob(path) // What is no pattern matches nothing.
		matches = slices.DeleteFunc(matches, func(match string) bool {
			return !strings.HasSuffix(match, ".jar") || strings.HasSuffix(match, "-sources.jar")
		})
	}
	for _, match := range matches {
		found = append(found, New(match, filepath.Base(match), match))
	}
	return found
}

// listing tells which packages a jar has.
type listing struct {
	folder bool
	// packages holds the folders of an archive that have classes, with slashes.
	packages map[string]bool
}

func (j *Jar) list() (listing, error) {
	info, err := os.Stat(j.Path)
	switch {
	case j.Fault != nil:
		return listing{}, j.Fault
	case errors.Is(err, fs.ErrNotExist):
		return listing{}, ErrMissing
	case err == nil && info.IsDir():
		return listing{folder: true}, nil
	}
	l := listing{packages: map[string]bool{}}
	add := func(entry []byte) {
		if folder := entry[:max(bytes.LastIndexByte(entry, '/'), 0)]; bytes.HasSuffix(entry, []byte(".class")) && !l.packages[string(folder)] {
			l.packages[string(folder)] = true
		}
	}
	if err == nil && readable(info) == nil && scanDirectory(j.Path, info.Size(), add) {
		return l, nil
	}
	archive, err := j.archive()
	if err != nil {
		return listing{}, err
	}
	for _, f := range archive.File {
		add([]byte(f.Name))
	}
	return l, nil
}

// has reports whether the jar has a package, written with slashes.
func (j *Jar) has(pkg string) (bool, error) {
	l, err := j.listing()
	if l.folder {
		return source.Exists(source.Disk, filepath.Join(j.Path, pkg)), nil
	}
	return l.packages[pkg], err
}

// class returns the class at a path such as com/shop/Order, or nil.
func (j *Jar) class(name string) (*Class, error) {
	read, _ := j.classes.LoadOrStore(name, sync.OnceValues(func() (*Class, error) {
		c, err := j.read(name)
		if err != nil {
			return nil, fmt.Errorf("%s.class: %w", name, err)
		}
		return c, nil
	}))
	return read.(func() (*Class, error))()
}

func (j *Jar) read(name string) (*Class, error) {
	data, err := j.file(name + ".class")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	f, err := classfile.Parse(data)
	if err != nil || f.Name != name { // as on a disk that ignores case
		return nil, err
	}
	c := &Class{Class: api.Describe(f), Jar: j, NamesFlink: bytes.Contains(data, []byte("org/apache/flink/")), Super: strings.ReplaceAll(f.Super, "/", ".")}
	if err := c.Check(); err != nil {
		return nil, err
	}
	return c, nil
}

func (j *Jar) file(name string) ([]byte, error) {
	if !fs.ValidPath(name) {
		return nil, fs.ErrNotExist
	}
	if l, _ := j.listing(); l.folder {
		return source.ReadBytes(filepath.Join(j.Path, name), MaxClassSize)
	}
	archive, err := j.archive()
	if err != nil {
		return nil, err
	}
	for _, f := range archive.File {
		if f.Name == name {
			return readEntry(f, MaxClassSize)
		}
	}
	return nil, fs.ErrNotExist
}

// maxSourcesSize bounds the text of one sources jar. A larger library is known by its declarations.
const maxSourcesSize = 8 << 20

// ReadSources returns the Java files in the jar's sources jar, by their paths in it. It returns none if there is no such jar.
func (j *Jar) ReadSources() (map[string][]byte, error) {
	archive, err := openArchive(j.Sources)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	files, left := map[string][]byte{}, uint64(maxSourcesSize)
	var entries []*zip.File
	for _, f := range archive.File {
		if !strings.HasSuffix(f.Name, ".java") || !fs.ValidPath(f.Name) || strings.HasPrefix(f.Name, "META-INF/") {
			continue
		}
		if f.UncompressedSize64 > left {
			return nil, fmt.Errorf("its text is %w of %d MB", source.ErrTooLarge, maxSourcesSize>>20)
		}
		entries, left = append(entries, f), left-f.UncompressedSize64
	}
	for _, f := range entries {
		if files[f.Name], err = readEntry(f, maxSourcesSize); err != nil {
			return nil, fmt.Errorf("%s: %w", f.Name, err)
		}
	}
	return files, nil
}
