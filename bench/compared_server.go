package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/formatter"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// rowRange is a run of the rows that peers/setup.sql numbers.
type rowRange struct{ first, count int }

var (
	sessionsOfManyUsers = rowRange{1, 1000}
	sessionsOfOneUser   = rowRange{1001, 1000}
	fullSessions        = rowRange{2001, 1000}
	watchedSessions     = rowRange{3001, 100}
	accounts            = rowRange{3300, 100}
	fullConversations   = rowRange{4001, 100}
	emptyConversations  = rowRange{5001, 1000}
)

func rowID(row int) string { return fmt.Sprintf("00000000-0000-4000-8000-%012d", row) }

// ownerOf returns the index, from 0, of the account that owns a row.
func ownerOf(row int) int {
	if row >= sessionsOfOneUser.first && row < sessionsOfOneUser.first+sessionsOfOneUser.count {
		return 0
	}
	return row % accounts.count
}

// serverProcess is a running process of a compared server.
type serverProcess struct {
	*apitest.Site
	pid int
}

// comparedServer is one of the contenders in the comparison.
type comparedServer struct {
	name string
	// processes share the clients evenly, as they would behind a load balancer that costs nothing.
	processes []serverProcess
	// operations has the text of each operation that the server takes part in, by name.
	operations map[string]string
	// tokens has one token for each account, or is nil if the server needs none.
	tokens []string
	// added is the gjson path of the object that a write returns.
	added string
	// stored has a query for each write, by the operation's name. It returns the id, parent, number and content
	// of the rows that are stored.
	stored map[string]string
}

func (c *comparedServer) tokenFor(row int) string {
	if c.tokens == nil {
		return ""
	}
	return c.tokens[ownerOf(row)]
}

func (c *comparedServer) siteFor(clientNumber int) *apitest.Site {
	return c.processes[clientNumber%len(c.processes)].Site
}

func (c *comparedServer) pids() []int {
	var pids []int
	for _, process := range c.processes {
		pids = append(pids, process.pid)
	}
	return pids
}

func (c *comparedServer) residentMiB(ctx context.Context) (float64, error) {
	var total float64
	for _, process := range c.processes {
		bytes, err := residentBytes(ctx, process.pid)
		if err != nil {
			return 0, err
		}
		total += bytes
	}
	return total / (1 << 20), nil
}

// readOperations returns each operation of the files as a document of its own, with the fragments that it uses.
func readOperations(paths ...string) (map[string]string, error) {
	var all ast.QueryDocument
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, fmt.Errorf("read operations: %w", err)
		}
		document, err := parser.ParseQuery(&ast.Source{Name: path, Input: string(text)})
		if err != nil {
			return nil, fmt.Errorf("parse operations: %w", err)
		}
		all.Operations, all.Fragments = append(all.Operations, document.Operations...), append(all.Fragments, document.Fragments...)
	}
	operations := map[string]string{}
	for _, operation := range all.Operations {
		document := ast.QueryDocument{Operations: ast.OperationList{operation}}
		addFragments(&document, operation.SelectionSet, all.Fragments)
		var text strings.Builder
		formatter.NewFormatter(&text).FormatQueryDocument(&document)
		operations[operation.Name] = strings.Join(strings.Fields(text.String()), " ")
	}
	return operations, nil
}

func addFragments(document *ast.QueryDocument, selections ast.SelectionSet, known ast.FragmentDefinitionList) {
	for _, selection := range selections {
		switch selection := selection.(type) {
		case *ast.Field:
			addFragments(document, selection.SelectionSet, known)
		case *ast.InlineFragment:
			addFragments(document, selection.SelectionSet, known)
		case *ast.FragmentSpread:
			if fragment := known.ForName(selection.Name); fragment != nil && document.Fragments.ForName(selection.Name) == nil {
				document.Fragments = append(document.Fragments, fragment)
				addFragments(document, fragment.SelectionSet, known)
			}
		}
	}
}
