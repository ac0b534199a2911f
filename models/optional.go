package models

import "github.com/99designs/gqlgen/graphql"

// Optional is an input field for which being omitted differs from being null.
type Optional[T any] = graphql.Omittable[T]

// update sets *field if the input was given.
func update[T any](field *T, input Optional[T]) {
	if input.IsSet() {
		*field = input.Value()
	}
}

// updateFlag is like update for a boolean field. A null input sets the field to false.
func updateFlag(field *bool, input Optional[*bool]) {
	if input.IsSet() {
		*field = Deref(input.Value())
	}
}
