package plan

import (
	"reflect"
	"slices"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/internal/engine/jsontext"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

// Plan is an operation with its fragments merged and its fields bound. It depends on no variable except those
// of @skip and @include, and any number of requests may run it at once.
type Plan struct {
	operation ast.Operation
	root      *selection
	fields    int
	// lastBytes is the size of the latest response. It is the best guess at the next one's.
	lastBytes atomic.Int64
}

// selection is what is selected on one object type.
type selection struct {
	goType reflect.Type
	fields []*field
	// plainCost is what the Plain fields cost for each object, without their values.
	plainCost int
}

type field struct {
	graphql.CollectedField
	// binding is nil for __typename, whose value is part of key.
	binding *Binding
	owner   string
	// key is the JSON that comes before the value, with its comma.
	key                        []byte
	list, nonNull, itemNonNull bool
	// selections has one entry for each type that the value may have. It is empty for a scalar.
	selections []*selection
	// needs says which columns a Loaded field must load for itself and for everything beneath it.
	needs *postgres.Needs
}

func (f *field) isPlain() bool { return f.binding == nil || f.binding.Kind == Plain }

// New plans the request's operation.
func New(schema *ast.Schema, bindings Bindings, request *graphql.OperationContext) *Plan {
	p := planner{schema: schema, bindings: bindings, request: request}
	operation := request.Operation
	root := map[ast.Operation]*ast.Definition{ast.Query: schema.Query, ast.Mutation: schema.Mutation, ast.Subscription: schema.Subscription}
	planned, _ := p.selection(root[operation.Operation], operation.SelectionSet)
	return &Plan{operation: operation.Operation, root: planned, fields: p.fields}
}

// Fields counts the plan's fields, as a measure of its size.
func (p *Plan) Fields() int { return p.fields }

type planner struct {
	schema   *ast.Schema
	bindings Bindings
	request  *graphql.OperationContext
	fields   int
}

// reads is a sorted set of the models' fields. If it is nil, they are unknown.
type reads []string

func (r reads) with(more reads) reads {
	if r == nil || more == nil {
		return nil
	}
	for _, name := range more {
		if at, found := slices.BinarySearch(r, name); !found {
			r = slices.Insert(r, at, name)
		}
	}
	return r
}

// selection also returns what its fields read, at any depth.
func (p *planner) selection(object *ast.Definition, set ast.SelectionSet) (*selection, reads) {
	conditions := []string{object.Name}
	for _, abstract := range p.schema.GetImplements(object) {
		conditions = append(conditions, abstract.Name)
	}
	planned, read := &selection{goType: p.bindings[object.Name].GoType}, reads{}
	for i, collected := range graphql.CollectFields(p.request, set, conditions) {
		f := &field{CollectedField: collected, owner: object.Name}
		if i > 0 {
			f.key = append(f.key, ',')
		}
		f.key = append(jsontext.AppendString(f.key, f.Alias), ':')
		if f.Name == "__typename" {
			f.key = jsontext.AppendString(f.key, object.Name)
		} else {
			read = read.with(p.bind(f, object))
		}
		// Clients add __typename to every object unasked, so it is free unless an alias repeats it.
		if f.isPlain() && f.Alias != "__typename" {
			planned.plainCost += FieldOverhead + len(f.Alias)
		}
		planned.fields = append(planned.fields, f)
		p.fields++
	}
	return planned, read
}

func (p *planner) bind(f *field, object *ast.Definition) reads {
	typ := object.Fields.ForName(f.Name).Type
	f.binding = p.bindings[object.Name].Fields[f.Name]
	f.list, f.nonNull, f.itemNonNull = typ.Elem != nil, typ.NonNull, typ.Elem != nil && typ.Elem.NonNull

	read := reads{}.with(f.binding.Reads)
	if value := p.schema.Types[typ.Name()]; value.IsCompositeType() {
		for _, possible := range p.schema.GetPossibleTypes(value) {
			if possible.Kind == ast.Object {
				planned, more := p.selection(possible, f.Selections)
				f.selections, read = append(f.selections, planned), read.with(more)
			}
		}
	}
	if f.binding.Kind == Loaded && read != nil {
		f.needs = postgres.NewNeeds(read)
	}
	return read
}
