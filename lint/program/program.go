// Package program hands the loaded project to the analyzers.
package program

import (
	"errors"
	"reflect"
	"sync"

	"golang.org/x/tools/go/analysis"

	"flinklint/lint/java/types"
	"flinklint/lint/project"
)

// Program is what every model starts from.
type Program struct {
	Project *project.Project
	// Part is what the pass is about: the whole project, unless the rule is piecewise.
	Part *project.Part
	// Java parses the part's Java files, each once, and resolves the names in them.
	Java  *types.Index
	Facts Facts
	// Enabled reports whether a rule is on for a file, so that a costly rule can leave the other files alone.
	Enabled func(rule, path string) bool
	// Done is closed when the run is cancelled. It may be nil.
	Done <-chan struct{}

	// Memory is shared by all passes of a run. See Remembered.
	Memory *sync.Map

	failures []Failure
}

// Remembered returns what work has returned for a key in this run, so that a rule need not do for each job what holds for
// many. Give the key a type of your own. The result must not refer to a job or a class, or those cannot be freed.
func Remembered[V any](p *Program, key any, work func() V) V {
	v, known := p.Memory.Load(key)
	if !known {
		v, _ = p.Memory.LoadOrStore(key, work())
	}
	return v.(V)
}

// Cancelled reports that the result of the run is no longer wanted, so that a model may leave out the rest of its work.
func (p *Program) Cancelled() bool {
	select {
	case <-p.Done:
		return true
	default:
		return false
	}
}

// Failure is a bug in a model, met while it worked on a file.
type Failure struct {
	Path  string
	Cause any
}

// Failed records a panic that a model has recovered from, so that the other jobs are still analysed.
func (p *Program) Failed(path string, cause any) {
	p.failures = append(p.failures, Failure{path, cause})
}

// Failures returns what Failed has recorded.
func (p *Program) Failures() []Failure { return p.failures }

// Facts is what the team has stated in its configuration.
type Facts struct {
	// Serializable says, by qualified class name, whether Java serialization can write an instance.
	Serializable map[string]bool
	// KryoAccepted holds the qualified names of the classes that may go to Kryo.
	KryoAccepted map[string]bool
	// ClusterConfig is the absolute path of the Flink configuration that the platform supplies, or empty.
	ClusterConfig string
	// ManagedCheckpointing reports that the platform turns checkpointing on and supplies its storage.
	ManagedCheckpointing bool
}

// Analyzer yields the *Program. lint.Run substitutes the result, so it runs under no other driver.
var Analyzer = &analysis.Analyzer{
	Name:       "program",
	Doc:        "the Java project under analysis",
	ResultType: reflect.TypeFor[*Program](),
	Run: func(*analysis.Pass) (any, error) {
		return nil, errors.New("flinklint's analyzers must be run by lint.Run")
	},
}

// Of returns the Program of a pass whose analyzer requires Analyzer.
func Of(pass *analysis.Pass) *Program { return pass.ResultOf[Analyzer].(*Program) }
