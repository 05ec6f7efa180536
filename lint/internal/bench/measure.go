//go:build bench && unix

package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// command prints one finding to a line, and exits with 0 unless it fails.
type command struct {
	dir       string
	args, env []string
}

// cost is what a command takes, with the processes that it waits for.
type cost struct {
	cpu, wall time.Duration
	// memory is the peak of the largest process, in bytes. Linux starts that count at the size of this one.
	memory int64
	// findings is what it printed.
	findings string
}

func (b *bench) once(c command) (cost, error) {
	cmd := exec.CommandContext(b.ctx, c.args[0], c.args[1:]...)
	var stdout, stderr bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = c.dir, &stdout, &stderr
	cmd.Env = append(cmd.Environ(), c.env...)
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return cost{}, fmt.Errorf("%s in %s: %w\n%s", c.args[0], c.dir, err, &stderr)
	}
	state := cmd.ProcessState
	took := cost{wall: time.Since(start), cpu: state.UserTime() + state.SystemTime(), findings: stdout.String()}
	took.memory = state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" { // it counts in bytes, and the others in KiB
		took.memory *= 1024
	}
	return took, nil
}

// measure returns the median cost of each command. They take turns, so that a change in the load falls on all.
func (b *bench) measure(commands ...command) ([]cost, error) {
	medians, samples := make([]cost, len(commands)), make([][]cost, len(commands))
	for range *runs {
		for i, c := range commands {
			took, err := b.once(c)
			if err != nil {
				return nil, err
			}
			medians[i].findings, took.findings = took.findings, ""
			samples[i] = append(samples[i], took)
		}
	}
	for i, all := range samples {
		medians[i].cpu = median(all, func(c cost) time.Duration { return c.cpu })
		medians[i].wall = median(all, func(c cost) time.Duration { return c.wall })
		medians[i].memory = median(all, func(c cost) int64 { return c.memory })
	}
	return medians, nil
}

func median[T ~int64](samples []cost, figure func(cost) T) T {
	figures := make([]T, len(samples))
	for i, sample := range samples {
		figures[i] = figure(sample)
	}
	slices.Sort(figures)
	return (figures[(len(figures)-1)/2] + figures[len(figures)/2]) / 2
}

// costColumns names what cells returns, and ratioColumns what over does.
var (
	costColumns  = []string{"Findings", "CPU time", "Wall time", "Peak memory"}
	ratioColumns = []string{"CPU ratio", "Wall ratio", "Memory ratio"}
	noRatios     = make([]string, len(ratioColumns))
)

func (c cost) count() int { return strings.Count(c.findings, "\n") }

// then returns the cost of two commands that run one after the other. Of their findings it keeps only the count.
func (c cost) then(next cost) cost {
	return cost{c.cpu + next.cpu, c.wall + next.wall, max(c.memory, next.memory), strings.Repeat("\n", c.count()+next.count())}
}

func (c cost) cells() []string {
	return []string{fmt.Sprint(c.count()), duration(c.cpu), duration(c.wall), megabytes(c.memory)}
}

func (c cost) over(other cost) []string {
	return []string{ratio(c.cpu, other.cpu), ratio(c.wall, other.wall), ratio(c.memory, other.memory)}
}

func ratio[T ~int64](a, b T) string { return fmt.Sprintf("%.3g", float64(a)/float64(b)) }

func megabytes(bytes int64) string { return fmt.Sprintf("%.1f MB", float64(bytes)/1e6) }

func duration(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}

// setUp runs a command that is not measured.
func setUp(cmd *exec.Cmd) error {
	if said, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, said)
	}
	return nil
}
