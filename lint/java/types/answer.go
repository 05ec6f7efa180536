package types

// Answer is the result of a question that the source may leave open.
type Answer uint8

// The three answers.
const (
	Unknown Answer = iota
	Yes
	No
)

// Known turns a fact into an Answer.
func Known(fact bool) Answer {
	if fact {
		return Yes
	}
	return No
}

// Not swaps Yes and No.
func (a Answer) Not() Answer { return [...]Answer{Unknown, No, Yes}[a] }

// Or is Yes if either is, and No if both are.
func (a Answer) Or(b Answer) Answer {
	switch {
	case a == Yes || b == Yes:
		return Yes
	case a == No && b == No:
		return No
	}
	return Unknown
}

// And is No if either is, and Yes if both are.
func (a Answer) And(b Answer) Answer { return a.Not().Or(b.Not()).Not() }

// Either is the answer when it is open which of the two applies.
func (a Answer) Either(b Answer) Answer {
	if a == b {
		return a
	}
	return Unknown
}
