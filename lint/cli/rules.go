package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"flinklint/lint"
)

// listRules is `flinklint rules`.
func (c *command) listRules(args []string) (int, error) {
	args, err := parse(newFlagSet(), args)
	if err != nil {
		return 0, err
	}
	if len(args) > 0 {
		return 0, errors.New("`flinklint rules` takes no arguments; to lint a folder named rules, write ./rules")
	}
	rules := slices.SortedFunc(slices.Values(c.rules), func(a, b *lint.Rule) int { return strings.Compare(a.Name, b.Name) })
	width := 0
	for _, rule := range rules {
		width = max(width, len(rule.Name))
	}
	var list strings.Builder
	for _, rule := range rules {
		level := rule.Level.String()
		if rule.OnFrom != 0 {
			level = "off<" + rule.OnFrom.String()
		} else if rule.Off {
			level = "off"
		}
		fmt.Fprintf(&list, "%-*s  %-7s  %s\n", width, rule.Name, level, rule.Summary())
	}
	_, err = io.WriteString(c.stdout, list.String())
	return exitClean, err
}

// explain is `flinklint explain RULE`.
func (c *command) explain(args []string) (int, error) {
	args, err := parse(newFlagSet(), args)
	if err != nil {
		return 0, err
	}
	if len(args) != 1 {
		return 0, errors.New("`flinklint explain` takes the name of one rule; `flinklint rules` lists them")
	}
	rule, err := lint.FindRule(c.rules, args[0])
	if err != nil {
		return 0, err
	}
	_, err = fmt.Fprintln(c.stdout, strings.TrimSpace(rule.Page()))
	return exitClean, err
}
