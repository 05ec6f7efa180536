package cli

import (
	"context"
	"errors"
	"os"
	"slices"

	"flinklint/lint/lsp"
)

// lspFlags are the flags of a run that the server takes too.
var lspFlags = slices.Concat(viewFlags, []string{"baseline", "against"})

// lsp is `flinklint lsp`.
func (c *command) lsp(args []string) (int, error) {
	set := newFlagSet()
	set.Bool("stdio", true, "") // the client of VS Code adds it
	f, err := readSubcommand(set, lspFlags, args)
	if err != nil {
		return 0, err
	}
	if set.NArg() > 0 {
		return 0, errors.New("lsp takes no path: the editor names the folders")
	}
	o := lsp.Options{Options: f.Options, Baseline: f.baseline, Version: currentVersion()}
	classpath, err := splitClasspath(f.Classpath)
	if err != nil {
		return 0, err
	}
	o.Rules, o.Repositories, o.Classpath = c.rules, true, classpath
	err = lsp.Serve(context.Background(), o, os.Stdin, c.stdout)
	if errors.Is(err, lsp.ErrNoShutdown) {
		return 1, nil // as the protocol asks
	}
	return exitClean, err
}
