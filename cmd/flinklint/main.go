// Flinklint finds the faults in Apache Flink jobs, written in Java, that would otherwise show only on a cluster.
package main

import (
	"flinklint/lint/cli"
	"flinklint/rules"
)

func main() { cli.Main(rules.All()) }
