package graph

import (
	"log/slog"

	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/models"
)

// NewExecutor binds the schema to the resolvers, and returns the engine that runs operations on it.
func NewExecutor(domain *Domain, limits models.Limits, logger *slog.Logger) (*engine.Executor, error) {
	config := generated.Config{Resolvers: root{domain}}
	opts := engine.Options{
		Schema: generated.NewExecutableSchema(config), DB: domain.DB, Feed: domain.Feed, Limits: limits, Reporter: failure.NewReporter(logger),
	}
	if !domain.Reference {
		opts.Bindings = generated.NewBindings(config)
	}
	return engine.New(opts)
}

// SchemaText returns the schema as it is written in schema.graphqls.
func SchemaText() string {
	return generated.NewExecutableSchema(generated.Config{}).Schema().Query.Position.Src.Input
}
