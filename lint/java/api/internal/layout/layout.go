// Package layout holds what the writer and the reader of the facts must agree on.
// docs/api-facts.md describes the format.
package layout

import "strings"

// EntryMark opens an entry, and occurs nowhere else, so that a search can find one from any offset.
const EntryMark = '#'

// Always stands for the releases of a line that holds wherever its entry does.
const Always = "*"

// The kinds of line in an entry.
const (
	Class  = "c"
	Opaque = "o"
	Field  = "f"
	Method = "m"
)

// TypeInfo ends the header of a class that carries Flink's annotation of that name.
const TypeInfo = "@TypeInfo"

// File is one of the files of facts.
type File int

// The files. They keep each one small enough to review.
const (
	JDK File = iota
	FlinkCore
	FlinkStreaming
	FlinkTable
	FlinkConnectors
	ApacheLibraries
	Libraries
	FileCount
)

// Name returns the file's base name.
func (f File) Name() string {
	return [...]string{
		"jdk", "flink-core", "flink-streaming", "flink-table", "flink-connectors", "libraries-apache", "libraries",
	}[f] + ".txt"
}

// The first prefix that matches decides.
var routes = [...]struct {
	prefix string
	file   File
}{
	{"java.", JDK},
	{"javax.", JDK},
	{"jdk.", JDK},
	{"sun.", JDK},
	{"org.apache.flink.table.", FlinkTable},
	{"org.apache.flink.connector.", FlinkConnectors},
	{"org.apache.flink.streaming.connectors.", FlinkConnectors},
	{"org.apache.flink.formats.", FlinkConnectors},
	{"org.apache.flink.cdc.", FlinkConnectors},
	{"com.ververica.", FlinkConnectors},
	{"org.apache.iceberg.", FlinkConnectors},
	{"org.apache.flink.streaming.", FlinkStreaming},
	{"org.apache.flink.runtime.", FlinkStreaming},
	{"org.apache.flink.", FlinkCore},
	{"org.apache.", ApacheLibraries},
}

// FileOf returns the file in which the entry with the given key belongs.
func FileOf(key string) File {
	for _, route := range routes {
		if strings.HasPrefix(key, route.prefix) {
			return route.file
		}
	}
	return Libraries
}

// The commonest prefixes in signatures are written as one character.
var (
	abbreviate = strings.NewReplacer("org/apache/flink/", "~", "java/lang/", "^")
	expand     = strings.NewReplacer("~", "org/apache/flink/", "^", "java/lang/")
)

// Abbreviate returns a signature as it is written in the files.
func Abbreviate(signature string) string { return abbreviate.Replace(signature) }

// Expand undoes Abbreviate.
func Expand(signature string) string { return expand.Replace(signature) }
