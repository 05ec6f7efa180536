//go:build generate

// Genfacts regenerates the API facts: see docs/api-facts.md. The build tag keeps it out of go install ./...
package main

import (
	"context"
	"log"
	"os"

	"flinklint/lint/java/api/internal/gen"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("genfacts: ")
	options := gen.Options{
		Manifest: "manifest.txt",
		OlderJDK: os.Getenv("JAVA_HOME_17"),
		NewerJDK: os.Getenv("JAVA_HOME_25"),
		Output:   "facts",
	}
	if options.OlderJDK == "" || options.NewerJDK == "" {
		log.Fatal("set JAVA_HOME_17 and JAVA_HOME_25 to the home directories of those JDKs")
	}
	if err := gen.Run(context.Background(), options); err != nil {
		log.Fatal(err)
	}
}
