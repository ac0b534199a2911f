// Package plan runs a GraphQL operation one level at a time.
//
// A Plan is made once for an operation (plan.go). Running it has two steps. The first resolves each field for all
// of its parents at once, and sends the statements of a level together (resolve.go). The second walks the results
// and writes the JSON (write.go). Neither step starts a goroutine or builds a map for each object.
//
// The package knows no type of the schema. It calls the Bindings that tools/generate derives from gqlgen's.
package plan

import (
	"context"
	"reflect"
)

// Bindings has the schema's object types by name.
type Bindings map[string]Object

// Object binds an object type to a Go type.
type Object struct {
	// GoType is the pointer type of the objects. It is nil for a root type.
	GoType reflect.Type
	Fields map[string]*Binding
}

// Binding binds a field to a struct's field, a method or a resolver.
type Binding struct {
	Kind Kind
	// Resolve gives out the field's value for one parent.
	Resolve func(ctx context.Context, parent any, args map[string]any, out *Output) error
	// Args converts the field's arguments to Go's types. It is nil if there are none.
	Args func(ctx context.Context, raw map[string]any) (map[string]any, error)
	// Reads lists the models' fields that Resolve may read, in the form of postgres.NewNeeds.
	// If it is nil, they are unknown.
	Reads []string
}

// Kind says when a field is resolved.
type Kind int

const (
	// Plain is a scalar that its parent holds. It is read while the JSON is written.
	Plain Kind = iota
	// Held is any other field that needs no I/O. It is resolved as soon as its parents are known.
	Held
	// Loaded is a field that takes a context. It is resolved together with the others of its level.
	Loaded
)
