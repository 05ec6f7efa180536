package jars

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"flinklint/lint/internal/parallel"
	"flinklint/lint/java/api"
)

// Classpath is the jars of one module. It is safe for concurrent use, and a nil one is empty.
type Classpath struct {
	// Fetch is the command that brings the missing jars to the disk.
	Fetch string
	// Poms holds the coordinates of the parents and the BOMs that are not on the disk, and so hide dependencies.
	Poms []string

	mu sync.Mutex
	// levels holds the jars by their depth in the graph of dependencies, as far as a search has needed them.
	levels [][]*Jar
	deeper func() []*Jar
	found  map[string]answer
	lacks  map[Lack]bool
}

// answer is a class or, if there is none, why there may not be.
type answer struct {
	class *Class
	lacks []Lack
}

// Lack is a file that is missing, or that cannot be read.
type Lack struct {
	// Name is the coordinates of a missing dependency, and the path of anything else.
	Name  string
	Cause string
	// Fetch is the command that fetches a missing dependency, or empty.
	Fetch string
	// Guessed reports that nothing in its name points to a class that was needed.
	Guessed bool
}

// NewClasspath returns the jars that are given outright, and then those that each call of deeper yields, until that yields none.
func NewClasspath(given []*Jar, deeper func() []*Jar) *Classpath {
	return &Classpath{levels: [][]*Jar{given}, deeper: deeper, found: map[string]answer{}, lacks: map[Lack]bool{}}
}

// Class returns the class with a binary name, or nil. It returns none that the generated facts have, or that is Flink's own.
func (p *Classpath) Class(name string) *Class { return p.ask(name).class }

// Likely is like Class, but opens only the jars that are given or declared, and whose names resemble the package.
func (p *Classpath) Likely(name string) *Class {
	if !p.mayHave(name) {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	s := newSearch(name)
	declared, _ := p.level(1)
	if slices.ContainsFunc(p.levels[0], s.try) || slices.ContainsFunc(s.alike(declared), s.try) {
		return s.class
	}
	return nil
}

// Need records that a class is needed and not found. It reports whether a missing or broken jar may be why.
func (p *Classpath) Need(name string) bool {
	a := p.ask(name)
	if len(a.lacks) > 0 {
		p.mu.Lock()
		defer p.mu.Unlock()
		for _, lack := range a.lacks {
			p.lacks[lack] = true
		}
	}
	return len(a.lacks) > 0
}

// Lacks returns the jars that may have had the classes that were needed, in no order.
func (p *Classpath) Lacks() []Lack {
	if p == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Collect(maps.Keys(p.lacks))
}

// Found returns the classes that Class has returned, by name.
func (p *Classpath) Found() (classes []*Class) {
	if p == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(p.found)) {
		if c := p.found[name].class; c != nil {
			classes = append(classes, c)
		}
	}
	return classes
}

// mayHave rules out the unnamed package too: no jar that others use has classes there.
func (p *Classpath) mayHave(name string) bool {
	return p != nil && strings.LastIndexByte(name, '.') > 0 && !api.Owns(name) && !api.Has(name)
}

func (p *Classpath) ask(name string) answer {
	if p == nil {
		return answer{}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	a, asked := p.found[name]
	if !asked {
		if p.mayHave(name) {
			a = p.search(name)
		}
		p.found[name] = a
	}
	return a
}

// level returns the jars at a depth, and whether the graph is that deep.
func (p *Classpath) level(depth int) ([]*Jar, bool) {
	if depth == len(p.levels) && p.deeper != nil {
		if next := p.deeper(); len(next) > 0 {
			p.levels = append(p.levels, next)
		} else {
			p.deeper = nil
		}
	}
	if depth >= len(p.levels) {
		return nil, false
	}
	return p.levels[depth], true
}

// search tries the jars whose coordinates resemble the package, nearest first, and only then the others.
func (p *Classpath) search(name string) answer {
	s := newSearch(name)
	var others []*Jar
	for depth := 0; !s.done; depth++ {
		level, exists := p.level(depth)
		if !exists {
			break
		}
		if !slices.ContainsFunc(s.alike(level), s.try) {
			others = append(others, slices.DeleteFunc(slices.Clone(level), func(j *Jar) bool { return s.likeness(j) > 0 })...)
		}
	}
	if !s.done {
		parallel.For(len(others), func(i int) { _, _ = others[i].listing() }) // try meets the errors.
		_ = slices.ContainsFunc(others, s.try)
	}
	if s.class != nil {
		return answer{class: s.class}
	}
	return p.blame(s)
}

// blame returns the faulty jars that are the most like the package. If none is like it, that is all but Flink's own.
func (p *Classpath) blame(s *search) answer {
	var lacks []Lack
	best := 0
	for _, f := range s.faults {
		best = max(best, s.likeness(f.jar))
	}
	for _, f := range s.faults {
		switch {
		case s.likeness(f.jar) < best, best == 0 && strings.HasPrefix(f.jar.Name, "org.apache.flink:"):
		case f.jar.Path == "" && errors.Is(f.err, ErrMissing):
			lacks = append(lacks, Lack{Name: f.jar.Name, Cause: f.err.Error(), Fetch: p.Fetch, Guessed: best == 0})
		default:
			lacks = append(lacks, Lack{Name: cmp.Or(f.jar.Path, f.jar.Name), Cause: f.err.Error()})
		}
	}
	for _, pom := range p.Poms {
		lacks = append(lacks, Lack{Name: pom, Cause: ErrMissing.Error(), Fetch: p.Fetch})
	}
	return answer{lacks: lacks}
}

// search looks for one class.
type search struct {
	// path is its name with slashes, pkg the folder of that, and words those of the package.
	path, pkg string
	words     []string
	class     *Class
	// done reports that a jar has the class, readable or not.
	done   bool
	faults []fault
}

type fault struct {
	jar *Jar
	err error
}

func newSearch(name string) *search {
	dot, path := strings.LastIndexByte(name, '.'), strings.ReplaceAll(name, ".", "/")
	return &search{path: path, pkg: path[:dot], words: wordsOf(name[:dot])}
}

// try reports whether the search ends in a jar.
func (s *search) try(j *Jar) bool {
	has, err := j.has(s.pkg)
	if has {
		if s.class, err = j.class(s.path); err != nil {
			s.faults = nil
		}
		s.done = s.class != nil || err != nil
	}
	if err != nil {
		s.faults = append(s.faults, fault{j, err})
	}
	return s.done
}

// alike returns the jars that resemble the package, the closest first.
func (s *search) alike(all []*Jar) []*Jar {
	alike := slices.DeleteFunc(slices.Clone(all), func(j *Jar) bool { return s.likeness(j) == 0 })
	slices.SortStableFunc(alike, func(a, b *Jar) int { return s.likeness(b) - s.likeness(a) })
	return alike
}

// likeness counts the words of the package that the coordinates of a jar have too.
func (s *search) likeness(j *Jar) (n int) {
	for _, word := range s.words {
		if slices.Contains(j.words, word) {
			n++
		}
	}
	return n
}

// commonWords are in the names of too many libraries to tell one from another.
var commonWords = strings.Fields("com org net io apache github flink java jar core api common util utils connector connectors streaming")

func wordsOf(name string) []string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.DeleteFunc(words, func(word string) bool { return slices.Contains(commonWords, word) })
}
