// Package limits holds the budgets of the machine that evaluates a job. What lies beyond one is unknown, and where
// that can hide a fault it is recorded as a gap. A bound on the size of a file, or on one search, stands beside its code.
package limits

// Limits lists the bounds. A step is one statement or expression that is evaluated.
type Limits struct {
	// ClientSteps bounds an entry. The largest jobs of real projects take a fifth of it.
	ClientSteps int
	// SpeculativeOperators is the size of a graph from which a main makes no more calls that only gaps lead to. Any other
	// entry, whose arguments are gaps, stops at a quarter of it.
	SpeculativeOperators int
	// CallbackSteps bounds one call from Flink into a function, and TaskSteps all those of a job.
	CallbackSteps, TaskSteps int
	// ScarceCallbackSteps takes the place of CallbackSteps for code that has met that, and after OrdinaryTaskSteps in a job.
	ScarceCallbackSteps, OrdinaryTaskSteps int
	// AloneSteps bounds the making of a function that no job uses, and takes the place of CallbackSteps and OrdinaryTaskSteps for it.
	AloneSteps int
	// ClientForeignSteps and TaskForeignSteps bound a call that has nothing to do with Flink, such as a parser of
	// arguments, so that it cannot starve the rest.
	ClientForeignSteps, TaskForeignSteps int
	// GraceSteps is what each further call gets, of one that has used those up.
	GraceSteps int
	// TestedSteps bounds a call from a test into the code that it tests, which has entries of its own.
	TestedSteps int
	// BranchedCalls and BranchedSteps bound a method that branches and loops call over and over.
	BranchedCalls, BranchedSteps int
	// JarDepth and JarSteps bound the outlines that one call into a jar runs. They are no part of the other budgets.
	JarDepth, JarSteps int
	// ProbeSteps bounds a hashCode() or a key selector that is run on a made-up value.
	ProbeSteps int
	// Depth bounds the stack of calls.
	Depth int
	// Recursion bounds the nested calls of one method while known values steer them, and OpenRecursion those in open branches.
	Recursion, OpenRecursion int
	// SetUpUnroll and RecordUnroll are the iterations that are followed one by one: on the client and in open(), and per record.
	SetUpUnroll, RecordUnroll int
	// Rounds is the number of passes over a loop after which what still changes becomes unknown.
	Rounds int
	// LoopSteps is the cost of a loop after which it gets only one more pass.
	LoopSteps int
	// Choices bounds the alternatives of a value, Entries those of a collection, and StringBytes a constant.
	Choices, Entries, StringBytes int
	// SpellSteps bounds the work of finding where the characters of one string are written.
	SpellSteps int
	// SQLDepth bounds the nesting in an SQL statement, and SQLSplits its parts that are tried with each value that they may have.
	SQLDepth, SQLSplits int
	// SQLColumns bounds the columns of a table, and those of a query, which each join of a view with itself doubles.
	SQLColumns int
	// SQLFaults is the number of faults in a statement from which no more unknown columns are named.
	SQLFaults int
	// Receivers bounds the objects on which one call is followed, where only gaps lead to it.
	Receivers int
	// OpenEntries bounds the entries of a collection that are there on some paths only, or that a loop goes on changing.
	OpenEntries int
	// Conditions bounds those that decide between the alternatives of a value. Beyond it they are forgotten.
	Conditions int
	// PathSteps bounds one operation on paths, and PathNodes those of a job together.
	PathSteps, PathNodes int
	// HurriedPathSteps takes the place of PathSteps beyond PathNodes, and in code that has used up its steps.
	HurriedPathSteps int
	// Instances bounds the objects of one operator that Flink calls, since writers and readers are made at run time.
	Instances int
	// Records bounds the kinds of record along one edge, and RecordDepth how far into one its parts are followed.
	Records, RecordDepth int
}

// Max holds the bounds in force.
var Max = Limits{
	ClientSteps: 1_000_000, SpeculativeOperators: 100, CallbackSteps: 12_000, TaskSteps: 500_000, ScarceCallbackSteps: 300, OrdinaryTaskSteps: 100_000,
	AloneSteps:         2_000,
	ClientForeignSteps: 4_000, TaskForeignSteps: 1_000, GraceSteps: 100, TestedSteps: 40,
	BranchedCalls: 4, BranchedSteps: 5_000,
	JarDepth: 12, JarSteps: 500, ProbeSteps: 5_000,
	Depth: 300, Recursion: 32, OpenRecursion: 2,
	SetUpUnroll: 64, RecordUnroll: 4, Rounds: 3, LoopSteps: 4_000,
	Choices: 12, Entries: 200, StringBytes: 256 << 10, SpellSteps: 100_000, SQLDepth: 300, SQLSplits: 3, SQLColumns: 2_000,
	SQLFaults: 100,
	Receivers: 4, OpenEntries: 16, Conditions: 10, PathSteps: 1_000, PathNodes: 200_000, HurriedPathSteps: 8,
	Instances: 32, Records: 8, RecordDepth: 8,
}
