//go:build generate

// Genfacts regenerates the reserved words and the functions of SQL, and the options of connectors and formats: see docs/sql.md.
// It needs mvn, and a JDK 17 or later.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"

	"flinklint/lint/internal/byrelease"
	"flinklint/lint/java/api/jars"
	"flinklint/lint/release"
)

// patches holds the patch release that stands for each minor release.
var patches = strings.Fields("1.12.7 1.13.6 1.14.6 1.15.4 1.16.3 1.17.2 1.18.1 1.19.3 1.20.3 2.0.0 2.1.1 2.2.0 2.3.0")

const flink = "org.apache.flink"

// needs returns the jars of a release, and the classes of its factories.
func needs(patch string, v release.Version) (coordinates, factories []string) {
	coordinates = []string{"org.slf4j:slf4j-api:1.7.36", "org.slf4j:slf4j-nop:1.7.36", "org.apache.kafka:kafka-clients:3.9.1", "org.apache.commons:commons-lang3:3.18.0", "org.scala-lang:scala-library:2.12.20"}
	for _, guava := range strings.Fields("18.0-13.0 30.1.1-jre-16.1 31.1-jre-17.0 32.1.3-jre-19.0 33.4.0-jre-20.0") {
		coordinates = append(coordinates, flink+":flink-shaded-guava:"+guava)
	}
	add := func(version, artifacts, classes string) {
		for artifact := range strings.FieldsSeq(artifacts) {
			coordinates = append(coordinates, flink+":"+artifact+":"+version)
		}
		for class := range strings.FieldsSeq(classes) {
			factories = append(factories, flink+"."+class)
		}
	}
	kafkaVersion, jdbcVersion := jars.Connectors(patch, v)
	scala, planner, jdbc := "", "flink-table-planner_2.12", "connector.jdbc.table."
	if v < release.V1_15 {
		scala = "_2.12"
	}
	if v < release.V1_14 {
		planner = "flink-table-planner-blink_2.12"
	}
	add(patch, planner+" flink-core flink-table-common flink-table-api-java flink-connector-base flink-streaming-java"+scala, "")
	add(patch, "flink-json flink-csv", `formats.json.JsonFormatFactory formats.csv.CsvFormatFactory formats.json.canal.CanalJsonFormatFactory
		formats.json.debezium.DebeziumJsonFormatFactory formats.json.maxwell.MaxwellJsonFormatFactory`)
	add(kafkaVersion, "flink-connector-kafka"+scala, `streaming.connectors.kafka.table.KafkaDynamicTableFactory
		streaming.connectors.kafka.table.UpsertKafkaDynamicTableFactory`)
	if v >= release.V1_15 {
		add(patch, "flink-table-api-java-bridge flink-connector-files flink-table-runtime flink-runtime", `connector.file.table.FileSystemTableFactory
			connector.datagen.table.DataGenTableSourceFactory connector.print.table.PrintTableSinkFactory formats.raw.RawFormatFactory
			formats.json.ogg.OggJsonFormatFactory`)
	}
	if v >= release.V1_20 {
		add(patch, "flink-core-api", "")
		jdbc = "connector.jdbc.core.table."
		add(jdbcVersion, "flink-connector-jdbc-core", jdbc+"JdbcDynamicTableFactory")
	} else {
		add(jdbcVersion, "flink-connector-jdbc"+scala, jdbc+"JdbcDynamicTableFactory")
	}
	return coordinates, factories
}

const generator = "lint/flink/table/internal/genfacts"

func run(ctx context.Context) error {
	var all []string
	for _, patch := range patches {
		v, _ := release.Parse(patch)
		coordinates, _ := needs(patch, v)
		all = append(all, coordinates...)
	}
	slices.Sort(all)
	if _, err := jars.Fetch(ctx, slices.Compact(all)...); err != nil { // one run of Maven for them all
		return err
	}
	tables := map[string]byrelease.Table{"word": {}, "option": {}, "function": {}}
	var previous release.Version
	for _, patch := range patches {
		v, _ := release.Parse(patch)
		coordinates, factories := needs(patch, v)
		paths, err := jars.Fetch(ctx, coordinates...)
		if err != nil {
			return err
		}
		// With no verification, a factory loads without the libraries that only its connector needs.
		args := []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", "-cp", strings.Join(paths, string(os.PathListSeparator)), "internal/genfacts/Dump.java"}
		java := exec.CommandContext(ctx, "java", append(args, factories...)...)
		java.Stderr = os.Stderr
		out, err := java.Output()
		if err != nil {
			return fmt.Errorf("flink %s: %w", patch, err)
		}
		for line := range strings.Lines(string(out)) {
			kind, row, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
			tables[kind].Add(row, v, previous)
		}
		previous = v
	}
	return errors.Join(
		tables["word"].Write("../../sql/reserved.tsv", generator, "releases, word, whether it is a value by itself or names a function"),
		tables["function"].Write("functions.tsv", generator, "releases, built-in function, whether it aggregates"),
		tables["option"].Write("options.tsv", generator, "releases, kind of factory, identifier, key and its other names, need, type with any values"))
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("genfacts: ")
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}
