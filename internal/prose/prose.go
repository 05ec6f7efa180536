// Package prose holds the bits of English that the models, the rules and the reports share.
package prose

import (
	"fmt"
	"strings"
)

// A puts the indefinite article before a name.
func A(name string) string {
	if name != "" && strings.ContainsRune("AEIOaeio", rune(name[0])) {
		return "an " + name
	}
	return "a " + name
}

// Count returns a number with a noun whose plural ends in s: "1 column", "2 columns".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Clip cuts a text short after so many characters.
func Clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return text
}

// OneLine turns each run of white space in a text into one blank.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
