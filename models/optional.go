package models

import "github.com/99designs/gqlgen/graphql"

// Optional is an input field that tells being left out from being null.
type Optional[T any] = graphql.Omittable[T]

// update sets *field where the input names it.
func update[T any](field *T, input Optional[T]) {
	if input.IsSet() {
		*field = input.Value()
	}
}

// updateFlag is update for a flag, which null clears to false.
func updateFlag(field *bool, input Optional[*bool]) {
	if input.IsSet() {
		*field = Deref(input.Value())
	}
}
