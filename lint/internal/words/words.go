// Package words writes the sets of names that the models look calls up in.
package words

import "strings"

// Set returns the words of a list, which blanks separate.
func Set(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
