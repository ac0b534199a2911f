// Package engine_test checks that the engine's plans give the same answers as gqlgen's own executor. Two servers
// share one database, and each runs the same generated operations.
package engine_test

import (
	"flag"
	"testing"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/graph"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

var (
	seed  = flag.Uint64("seed", 1, "the seed of the generated operations")
	scale = flag.Int("scale", 1, "multiplies the number of generated operations")
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type V = apitest.V

var (
	input  = apitest.Input
	schema = gqlparser.MustLoadSchema(&ast.Source{Input: graph.SchemaText()})
)
