package lint

import "fmt"

// Level says how sure and how grave a finding is.
type Level int

// The levels, in rising order.
const (
	// Note is worth knowing.
	Note Level = iota + 1
	// Warning may throw, or is a fault that never throws.
	Warning
	// Error means that the job throws when that code runs on a cluster.
	Error
)

// ParseLevel reads note, warning or error.
func ParseLevel(name string) (Level, bool) {
	for l := Note; l <= Error; l++ {
		if l.String() == name {
			return l, true
		}
	}
	return 0, false
}

func (l Level) String() string {
	switch l {
	case Note:
		return "note"
	case Warning:
		return "warning"
	case Error:
		return "error"
	}
	return fmt.Sprintf("level(%d)", int(l))
}
