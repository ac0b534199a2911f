package plan

import (
	"context"
	"fmt"
	"iter"
	"reflect"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

// group holds the objects of one type at one place in the response, whichever parents they have.
type group struct {
	selection *selection
	objects   []any
	// above is the group of the objects' parents. It is nil at the root.
	above *group
	// columns has an entry for each of the selection's fields. It is nil for a Plain one.
	columns []*Column
}

func (g *group) mayLoad() bool {
	return slices.ContainsFunc(g.selection.fields, func(f *field) bool { return !f.isPlain() })
}

// Column is one field of all the objects in a group.
type Column struct {
	field   *field
	group   *group
	parents []any
	// cells has the value for each parent, as a range of out.text for a scalar and of items for objects.
	cells    []cell
	out      Output
	items    []item
	children []group
	// badArguments is set if the field fails for every parent, without being resolved.
	badArguments error
	// shared is what the resolver loaded for all the parents, and sharedWith counts the parents that have had it.
	shared     any
	sharedWith int
}

type cell struct {
	from, to int
	null     bool
	err      error
}

// item points at an object in one of a column's children. Its group is nil for null.
type item struct {
	group *group
	index int
}

type columnKey struct{}

// ColumnOf returns the column that a resolver has been called for, or nil if gqlgen has called it.
func ColumnOf(ctx context.Context) *Column {
	column, _ := ctx.Value(columnKey{}).(*Column)
	return column
}

// Shared returns what load gives for all the column's parents, among which an object may appear more than once.
// Only the first call runs load.
func (c *Column) Shared(load func(parents []any) any) any {
	if c.sharedWith > len(c.cells) {
		panic(fmt.Sprintf("the resolver of %s.%s makes two loads, which would be mistaken for each other", c.field.owner, c.field.Name))
	}
	if c.sharedWith = len(c.cells) + 1; c.shared == nil {
		c.shared = load(c.parents)
	}
	return c.shared
}

// Ancestors yields the objects of that type among the column's parents and above them, one group at a time.
// They were loaded with every column that is needed beneath them.
func (c *Column) Ancestors(goType reflect.Type) iter.Seq[[]any] {
	return func(yield func([]any) bool) {
		for g := c.group; g != nil; g = g.above {
			if g.selection.goType == goType && !yield(g.objects) {
				return
			}
		}
	}
}

// resolve fills the columns of the groups and of all the groups beneath them. It stops early if ctx ends.
func (r *run) resolve(ctx context.Context, level []*group) {
	for len(level) > 0 {
		level = r.resolveLevel(ctx, level)
	}
}

// resolveLevel fills the columns of the groups, and returns the next level in the same slice.
func (r *run) resolveLevel(ctx context.Context, level []*group) []*group {
	var loaded []*Column
	// A Held field's objects join the level, so a connection or an edge costs no round trip of its own.
	for i := 0; i < len(level); i++ {
		g := level[i]
		if ctx.Err() != nil || r.budget.Spend(0, len(g.objects)*g.selection.plainCost) != nil {
			return nil
		}
		g.columns = make([]*Column, len(g.selection.fields))
		for n, f := range g.selection.fields {
			if f.isPlain() {
				continue
			}
			column := &Column{field: f, group: g, parents: g.objects}
			if g.columns[n] = column; f.binding.Kind == Loaded {
				loaded = append(loaded, column)
			} else {
				r.fill(ctx, column)
				level = column.appendChildren(level)
			}
		}
	}
	postgres.Together(ctx, len(loaded), func(ctx context.Context, i int) { r.fill(ctx, loaded[i]) })
	level = level[:0]
	for _, column := range loaded {
		level = column.appendChildren(level)
	}
	return level
}

func (c *Column) appendChildren(groups []*group) []*group {
	for i := range c.children {
		if len(c.children[i].objects) > 0 {
			groups = append(groups, &c.children[i])
		}
	}
	return groups
}

// fill resolves the field for each parent. A budget that runs out ends ctx, so fill returns no error of its own.
func (r *run) fill(ctx context.Context, c *Column) {
	f := c.field
	ctx, args := r.enter(ctx, c)
	cost := FieldOverhead + len(f.Alias) + SizeOfArguments(args)
	if ctx.Err() != nil || r.budget.Spend(0, len(c.parents)*cost) != nil {
		return
	}
	c.cells = make([]cell, 0, len(c.parents))
	c.makeChildren()
	for len(c.cells) < len(c.parents) && ctx.Err() == nil {
		r.fillUntilPanic(ctx, c, args)
	}
	_ = c.out.charge(r.budget)
}

// enter returns the context and the arguments for the calls of the column's resolver.
func (r *run) enter(ctx context.Context, c *Column) (context.Context, map[string]any) {
	f := c.field
	if f.binding.Kind != Loaded && f.binding.Args == nil {
		return ctx, nil
	}
	current := &graphql.FieldContext{Object: f.owner, Field: f.CollectedField, IsMethod: true}
	ctx = graphql.WithFieldContext(ctx, current)
	if f.binding.Args != nil {
		current.Args, c.badArguments = r.arguments(ctx, f)
	}
	return context.WithValue(postgres.WithNeeds(ctx, f.needs), columnKey{}, c), current.Args
}

func (r *run) arguments(ctx context.Context, f *field) (_ map[string]any, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = failure.FromPanic(value)
		}
	}()
	return f.binding.Args(ctx, f.ArgumentMap(r.request.Variables))
}

func (c *Column) makeChildren() {
	c.children = make([]group, len(c.field.selections))
	for i, selected := range c.field.selections {
		c.children[i].selection, c.children[i].above = selected, c.group
	}
	if len(c.children) == 1 {
		c.items, c.children[0].objects = make([]item, 0, len(c.parents)), make([]any, 0, len(c.parents))
	}
}

// fillUntilPanic goes on from the first parent that has no cell. A panic fails only that parent's field.
func (r *run) fillUntilPanic(ctx context.Context, c *Column, args map[string]any) {
	defer func() {
		if value := recover(); value != nil {
			c.fail(failure.FromPanic(value))
		}
	}()
	for _, parent := range c.parents[len(c.cells):] {
		from, err := len(c.out.text), c.badArguments
		if c.out.null, c.out.objects = false, c.out.objects[:0]; err == nil {
			err = c.field.binding.Resolve(ctx, parent, args, &c.out)
		}
		switch {
		case err != nil:
			if c.fail(err); ctx.Err() != nil {
				return
			}
		case len(c.children) == 0 || c.out.null:
			c.cells = append(c.cells, cell{from: from, to: len(c.out.text), null: c.out.null})
		default:
			c.addObjects(c.out.objects)
		}
		if c.out.chargeIfDue(r.budget) != nil {
			return
		}
	}
}

func (c *Column) fail(err error) {
	c.cells = append(c.cells, cell{err: err})
	c.out.unchargedObjects++
	c.out.unchargedBytes += ErrorOverhead
}

// addObjects makes the next parent's cell, and puts each object in the group of its type.
func (c *Column) addObjects(objects []any) {
	from := len(c.items)
	c.items = slices.Grow(c.items, len(objects))
	for _, object := range objects {
		if object == nil || reflect.ValueOf(object).IsNil() {
			c.items = append(c.items, item{})
			continue
		}
		g := c.groupOf(reflect.TypeOf(object))
		c.items, g.objects = append(c.items, item{g, len(g.objects)}), append(g.objects, object)
	}
	c.cells = append(c.cells, cell{from: from, to: len(c.items)})
	c.out.unchargedObjects += len(objects)
}

func (c *Column) groupOf(goType reflect.Type) *group {
	for i := range c.children {
		if c.children[i].selection.goType == goType {
			return &c.children[i]
		}
	}
	panic(fmt.Sprintf("%s.%s gave a %s, which is bound to none of its types", c.field.owner, c.field.Name, goType))
}
