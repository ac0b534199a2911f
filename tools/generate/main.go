// Command generate writes graph/generated. It runs gqlgen, and adds what the engine needs to run queries without
// gqlgen's executor: a binding for each field (bindings.go), and the columns that each field reads (reads.go).
// Run it from the repository's root, with make generate.
package main

import (
	"fmt"
	"io"
	"log"
	"os"

	"github.com/99designs/gqlgen/api"
	"github.com/99designs/gqlgen/codegen/config"
)

const (
	module       = "github.com/thoughtline/thoughtline"
	bindingsFile = "graph/generated/bindings.go"
	readsFile    = "graph/generated/reads.go"
)

func main() {
	if err := generate(); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func generate() error {
	settings, err := config.LoadConfig("gqlgen.yml")
	if err != nil {
		return err
	}
	log.SetOutput(io.Discard) // gqlgen logs a line for each field that has a resolver.
	plugin := &bindingsPlugin{}
	if err := api.Generate(settings, api.AddPlugin(plugin)); err != nil {
		return err
	}
	return writeReads(plugin.objects)
}
