package plan

import (
	"context"
	"fmt"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

// step is a field's alias, or an index in a list if alias is empty.
type step struct {
	alias string
	index int
}

// writeObject writes one object of a group. It returns false, and writes null, if a non-null field is null.
func (r *run) writeObject(ctx context.Context, g *group, index int) bool {
	start := len(r.out.text)
	r.out.text = append(r.out.text, '{')
	return r.end(start, '}', r.writeFields(ctx, g, index))
}

// writeFields goes on after a null that spoils the object, because the later fields may have errors to report.
func (r *run) writeFields(ctx context.Context, g *group, index int) (valid bool) {
	valid = true
	for n, f := range g.selection.fields {
		r.out.text = append(r.out.text, f.key...)
		if f.binding == nil {
			continue
		}
		r.path = append(r.path, step{alias: f.Alias})
		var present bool
		if column := g.columns[n]; column != nil {
			present = r.writeCell(ctx, column, &column.cells[index])
		} else {
			r.out.null = false
			_ = f.binding.Resolve(ctx, g.objects[index], nil, &r.out) // A Plain field cannot fail.
			present = !r.out.null || r.reportNull(f, f.nonNull)
		}
		r.path = r.path[:len(r.path)-1]
		valid = valid && (present || !f.nonNull)
		if r.stopped || r.out.chargeIfDue(r.budget) != nil {
			r.stopped = true
			return false
		}
	}
	return valid
}

// writeCell returns false if it wrote null.
func (r *run) writeCell(ctx context.Context, c *Column, value *cell) bool {
	f := c.field
	switch {
	case value.err != nil:
		r.report(c, value.err)
		r.out.Null()
		return false
	case len(c.children) == 0 || value.null:
		r.out.text = append(r.out.text, c.out.text[value.from:value.to]...)
		return !value.null || r.reportNull(f, f.nonNull)
	case !f.list:
		return r.writeItem(ctx, f, c.items[value.from], f.nonNull)
	}
	start, valid := len(r.out.text), true
	r.out.text, r.path = append(r.out.text, '['), append(r.path, step{})
	for i := 0; i < value.to-value.from && !r.stopped; i++ {
		if r.path[len(r.path)-1].index = i; i > 0 {
			r.out.text = append(r.out.text, ',')
		}
		valid = (r.writeItem(ctx, f, c.items[value.from+i], f.itemNonNull) || !f.itemNonNull) && valid
	}
	r.path = r.path[:len(r.path)-1]
	return r.end(start, ']', valid)
}

func (r *run) writeItem(ctx context.Context, f *field, object item, nonNull bool) bool {
	if object.group == nil {
		r.out.Null()
		return r.reportNull(f, nonNull)
	}
	return r.writeObject(ctx, object.group, object.index)
}

// end closes the object or list that began at start. If that is not valid, null takes its place.
func (r *run) end(start int, closing byte, valid bool) bool {
	if valid {
		r.out.text = append(r.out.text, closing)
	} else {
		r.out.text = append(r.out.text[:start], "null"...)
	}
	return valid
}

// reportNull reports a null that the schema forbids. It always returns false, for the value's presence.
func (r *run) reportNull(f *field, nonNull bool) bool {
	if nonNull {
		r.failures = append(r.failures, Failure{Err: fmt.Errorf("%s.%s gave null, which the schema forbids", f.owner, f.Name), Path: r.currentPath()})
	}
	return false
}

func (r *run) report(c *Column, err error) {
	path := r.currentPath()
	if c.badArguments == nil {
		at := c.field.Position
		err = &gqlerror.Error{Err: err, Message: err.Error(), Path: path, Locations: []gqlerror.Location{{Line: at.Line, Column: at.Column}}}
	}
	r.failures = append(r.failures, Failure{Err: err, Path: path})
}

func (r *run) currentPath() ast.Path {
	path := make(ast.Path, len(r.path))
	for i, s := range r.path {
		if path[i] = ast.PathName(s.alias); s.alias == "" {
			path[i] = ast.PathIndex(s.index)
		}
	}
	return path
}
