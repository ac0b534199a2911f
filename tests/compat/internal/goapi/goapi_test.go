package goapi_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/tests/compat/internal/goapi"
)

// machinery is code that a release has in the public package, and that later moves to an internal one.
const machinery = `
	type Executor struct {
		Name  string
		cache map[string]int
		counters
	}
	type counters struct{ Runs int }
	func (counters) Reset() {}
	func (e *Executor) Prepare(query string, limits ...int) (*Operation, error) { return nil, nil }
	type Operation struct{ id int }
	func (o Operation) Done() <-chan [2]byte { return nil }
	type Plan[T any] func(*Executor) T
	type Page[T any] struct{ Items []T }
	func (p *Page[T]) First() (first T) { return }
	type Event interface{ isEvent() }
	func (Operation) isEvent() {}
	type Kind string
	const Query Kind = "query"
	const Ratio = 1.0 / 3
	func List[T any, S ~string | ~int](plan Plan[T], name S) Plan[[]T] { return nil }
`

var released = map[string]string{
	"api/api.go": `package api
		import ("example.com/m/generated"; "example.com/m/internal/storage")
		type Domain struct { Storage *storage.Meter; Root generated.Root }
		` + machinery,
	"internal/storage/storage.go": "package storage\ntype Meter struct{ Used int }",
	"generated/generated.go":      "package generated\ntype Root interface{ Old() }",
	"extra/extra.go":              "package extra\nvar Default int",
}

// moved has the same API as released, through aliases and wrappers. Its internal and generated types differ.
var moved = map[string]string{
	"api/api.go": `package api
		import ("example.com/m/generated"; "example.com/m/internal/engine"; "example.com/m/internal/quota")
		type Domain struct { Storage quota.Counter; Root generated.Resolvers; Added bool }
		type (
			Executor = engine.Executor
			Operation = engine.RenamedOperation
			Plan[T any] = engine.Plan[T]
			Page[T any] = engine.Page[T]
			Event = engine.Event
			Kind = engine.Kind
		)
		const Query, Ratio = engine.Query, engine.Ratio
		func List[T any, S ~string | ~int](plan Plan[T], name S) Plan[[]T] { return engine.List(plan, name) }`,
	"internal/engine/engine.go": "package engine\n" + strings.ReplaceAll(machinery, "Operation", "RenamedOperation"),
	"internal/quota/quota.go":   "package quota\ntype Counter interface{ Count() int }",
	"generated/generated.go":    "package generated\ntype Resolvers interface{ New() }",
	"extra/extra.go":            "package extra\nvar Default int",
}

// describe writes the files as a module, with one piece of text replaced in them, and returns its API.
func describe(t *testing.T, files map[string]string, from, to string) (goapi.Module, goapi.API) {
	t.Helper()
	module := goapi.Module{Dir: t.TempDir(), Path: "example.com/m", Exempt: []string{"generated"}}
	require.NoError(t, os.WriteFile(filepath.Join(module.Dir, "go.mod"), []byte("module example.com/m\ngo 1.26"), 0o644))
	for name, source := range files {
		path := filepath.Join(module.Dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, []byte(strings.ReplaceAll(source, from, to)), 0o644))
	}
	api, err := module.Describe()
	require.NoError(t, err)
	return module, api
}

func TestBreaksAreFoundBehindAliases(t *testing.T) {
	_, described := describe(t, released, "", "")
	dir := t.TempDir()
	require.NoError(t, described.Write(dir))
	recorded, err := goapi.Read(dir)
	require.NoError(t, err)

	for _, change := range []struct{ name, from, to, reported string }{
		{"the move alone passes", "", "", ""},
		{"an added method passes", "type Kind string", "type Kind string\nfunc (Kind) Added() {}", ""},
		{"a removed method", ") Prepare(", ") prepare(", "api.(*Executor).Prepare: removed"},
		{"a method's signature", "query string", "query []byte", "api.(*Executor).Prepare: changed"},
		{"a removed field", "Name  string", "", "api.Executor.Name: removed"},
		{"a field's type", "Name  string", "Name int", "api.Executor.Name: changed"},
		{"a promoted field", "Runs int", "", "api.Executor.Runs: removed"},
		{"a promoted method", "Reset()", "reset()", "Reset, method set of *Executor: removed"},
		{"a struct that can no longer be compared", "id int", "id []int", "api.Operation: old is comparable"},
		{"a generic type's signature", "func(*Executor) T", "func(*Executor, int) T", "api.Plan: changed"},
		{"a generic type's field", "Items []T", "Items []*T", "api.Page.Items: changed"},
		{"a generic type's method", "First() (first T)", "First() (first *T)", "First: changed"},
		{"a type that leaves an interface", "func (RenamedOperation) isEvent() {}", "", "api.Operation: no longer implements"},
		{"a constant's value", "1.0 / 3", "1.0 / 4", "api.Ratio: value changed"},
		{"a removed alias", "Event = engine.Event", "", "api.Event: removed"},
		{"a removed field of an internal type", "Storage quota", "Quota quota", "api.Domain.Storage: removed"},
		{"a removed package", "package extra", "package main\nfunc main() {}", "package example.com/m/extra: removed"},
	} {
		t.Run(change.name, func(t *testing.T) {
			t.Parallel()
			module, current := describe(t, moved, change.from, change.to)
			breaks, err := module.BreakingChanges(recorded, current)
			require.NoError(t, err)
			if change.reported == "" {
				require.Empty(t, breaks)
				return
			}
			require.Len(t, breaks, 1)
			require.Contains(t, breaks[0], change.reported)
		})
	}
}

func TestAnEmptyRecordIsRefused(t *testing.T) {
	_, err := goapi.Read(t.TempDir())
	require.ErrorContains(t, err, "no package is recorded")
}
