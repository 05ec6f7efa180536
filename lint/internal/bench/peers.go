//go:build bench && unix

package main

import (
	"embed"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// peerFiles holds the rules of each peer: the same five of flinklint's, as near as patterns get.
// Sample.java has one fault for each.
//
//go:embed peers
var peerFiles embed.FS

const ruleCount = 5

// peer is another tool.
type peer struct {
	name, version string
	// install lists the commands that put it into home. files is the folder of peerFiles.
	install func(version, home, files string) [][]string
	// scan returns the command that checks the working directory, with no cache and no network.
	scan func(home, files string) command
}

var peers = []peer{{
	name: "ast-grep", version: "0.51.3",
	install: func(version, home, _ string) [][]string {
		return [][]string{
			{"npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", home, "@ast-grep/cli@" + version},
			// The platform's own binary, so that the time of a Node.js launcher does not count.
			{"sh", "-c", `cd "$0" && for each in node_modules/@ast-grep/cli-*/ast-grep; do ln -sf "$each" ast-grep; break; done`, home},
		}
	},
	scan: func(home, files string) command {
		return command{args: []string{
			filepath.Join(home, "ast-grep"), "scan", "--rule", filepath.Join(files, "ast-grep.yml"), "--json=stream",
			"--no-ignore", "hidden", "--no-ignore", "parent", "--no-ignore", "global", ".",
		}}
	},
}, {
	name: "pmd", version: "7.29.0",
	install: func(version, home, files string) [][]string {
		return [][]string{{
			"mvn", "--batch-mode", "--quiet", "--file", filepath.Join(files, "pmd-jars.xml"), "dependency:copy-dependencies",
			"-Dpmd.version=" + version, "-DoutputDirectory=" + home,
		}, {
			"javac", "-cp", filepath.Join(home, "*"), "-d", home, filepath.Join(files, "Pmd.java"),
		}}
	},
	scan: func(home, files string) command {
		return command{args: []string{"java", "-cp", home + ":" + filepath.Join(home, "*"), "Pmd", filepath.Join(files, "pmd.xml")}}
	},
}, {
	name: "semgrep", version: "1.190.0",
	install: func(version, home, _ string) [][]string {
		return [][]string{
			{"python3", "-m", "venv", home},
			{filepath.Join(home, "bin", "pip"), "install", "--quiet", "--disable-pip-version-check", "semgrep==" + version},
		}
	},
	scan: func(home, files string) command {
		return command{
			args: []string{
				filepath.Join(home, "bin", "semgrep"), "scan", "--config", filepath.Join(files, "semgrep.yml"), "--metrics", "off",
				"--disable-version-check", "--no-git-ignore", "--max-target-bytes", "0", "--quiet", "--vim", ".",
			},
			env: []string{
				"PATH=" + filepath.Join(home, "bin") + string(os.PathListSeparator) + os.Getenv("PATH"),
				"SEMGREP_SETTINGS_FILE=" + filepath.Join(home, "settings.yml"), "SEMGREP_LOG_FILE=" + filepath.Join(home, "log"),
			},
		}
	},
}}

func choosePeers(names []string) ([]peer, error) {
	var chosen []peer
	for _, name := range names {
		i := slices.IndexFunc(peers, func(p peer) bool { return p.name == name })
		if i < 0 {
			return nil, fmt.Errorf("-peers: %q is not one of ast-grep, pmd, semgrep", name)
		}
		chosen = append(chosen, peers[i])
	}
	return chosen, nil
}

// prepare installs the peers in the user's cache, if they are not there, and returns their commands.
// It tries each on the sample, since a rule that matches nothing would be quick for the wrong reason.
func (b *bench) prepare(chosen []peer) ([]command, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	if err := os.CopyFS(b.scratch, peerFiles); err != nil {
		return nil, err
	}
	files := filepath.Join(b.scratch, "peers")
	var commands []command
	for _, p := range chosen {
		home := filepath.Join(cache, "flinklint", "bench", p.name+"-"+p.version)
		if err := b.install(p, home, files); err != nil {
			return nil, err
		}
		scan := p.scan(home, files)
		scan.dir = filepath.Join(files, "sample")
		sample, err := b.once(scan)
		if err != nil {
			return nil, err
		}
		if sample.count() != ruleCount {
			return nil, fmt.Errorf("%s should find %d faults in the sample, and printed:\n%s", p.name, ruleCount, sample.findings)
		}
		commands = append(commands, scan)
	}
	return commands, nil
}

func (b *bench) install(p peer, home, files string) error {
	complete := filepath.Join(home, "complete")
	if _, err := os.Stat(complete); err == nil {
		return nil
	}
	log.Printf("installing %s in %s", p.name, home)
	for _, args := range p.install(p.version, home, files) {
		if err := setUp(exec.CommandContext(b.ctx, args[0], args[1:]...)); err != nil {
			return err
		}
	}
	return os.WriteFile(complete, nil, 0o666)
}
