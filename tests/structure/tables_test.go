package structure_test

import (
	"cmp"
	"go/ast"
	"go/token"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// owners gives each table and view to the one package that may name it in SQL.
var owners = map[string][]string{
	"internal/store/users":       {"users", "api_keys", "access_state", "erased_subjects", "erasures"},
	"internal/store/usage":       {"usage_entries"},
	"internal/store/chat":        {"data_sources", "conversations", "chat_nodes", "message_versions", "version_chunks", "tool_results", "reply_requests", "deleted_keys", "conversation_terms", "feedback"},
	"internal/store/thinking":    {"thinking_sessions", "thoughts", "mcp_connections", "session_terms"},
	"internal/store/files":       {"files", "file_contents", "file_pieces", "file_uses", "file_signing_key"},
	"internal/store/events":      {"event_outbox", "event_log", "event_floor", "event_head", "event_cursors", "event_consumers"},
	"internal/store/quota":       {"storage_changes", "storage_totals"},
	"internal/service/search":    {"search_segments", "search_entries", "search_blocks", "search_queue", "search_documents", "search_rebuild"},
	"internal/platform/jobs":     {"jobs", "webhook_deliveries"},
	"internal/platform/postgres": {"objects", "deleted_ids"},
	"migrations":                 {"schema_migrations"},
}

// exceptions lists the statements that must span owners, as "file: table", with the reason.
var exceptions = map[string]string{
	"internal/platform/postgres/replication.go: schema_migrations": "Waiting for a standby needs a row to lock, and this table always has one.",
	"internal/platform/postgres/scoped.go: erasures":               "Every read across users must leave out those who are being erased.",
	"internal/store/users/create.go: data_sources":                 "One statement creates a user and their default data source, so that no user is ever without one.",
	"internal/store/users/create.go: objects":                      "The same statement checks that a subject which is a UUID is not already the id of some object.",
	"internal/store/thinking/insert_thoughts.go: event_outbox": "append_thoughts writes the thoughts and their events in one statement. " +
		"A transaction of several statements halved the rate of writes.",
}

// modelTables has the table that bun reads for each row type in the package models.
var modelTables = map[string]string{
	"User": "users", "DataSource": "data_sources", "Conversation": "conversations", "ChatNode": "chat_nodes", "MessageVersion": "message_versions",
	"Chunk": "version_chunks", "ReplyRequest": "reply_requests", "ThinkingSession": "thinking_sessions", "Thought": "thoughts",
	"File": "files", "APIKey": "api_keys", "Feedback": "feedback",
}

// functionTables has the tables that each SQL function names, for the functions that Go code calls.
var functionTables = map[string][]string{
	"append_thoughts":           {"thinking_sessions", "thoughts", "event_outbox"},
	"subject_digest":            {"access_state"},
	"session_depth":             {"thinking_sessions"},
	"storage_in_use":            {"storage_changes", "storage_totals"},
	"search_earlier_candidates": {"search_documents", "search_entries"},
	"storage_growth":            {"storage_changes"},
	"sequence_events":           {"event_outbox", "event_log", "event_head"},
}

var (
	tableInSQL     = regexp.MustCompile(`\b(?:FROM|JOIN|INTO|UPDATE|TABLE|EXISTS|LOCK|ANALYZE(?: \(\w+\))?)\s+(\w+)|,\s+(\w+)\s+(?:AS|WHERE)\b|bun:"(?:table:)?(\w+_\w+|jobs)"`)
	sqlKeyword     = regexp.MustCompile(`\b(SELECT|INSERT|UPDATE|DELETE|ANALYZE|CREATE|LOCK)\b|bun:"`)
	schemaChange   = regexp.MustCompile(`(?m)^(?:CREATE (?:TABLE|VIEW) (\w+)|DROP TABLE ([\w, ]+);|ALTER TABLE (\w+) RENAME TO (\w+))`)
	modelQueries   = []string{"postgres.Select", "postgres.Get", "postgres.ByID", "events.RowLoader"}
	queryBuilders  = []string{"NewSelect", "NewInsert", "NewUpdate", "NewDelete", "InsertMany"}
	tableArguments = []string{"Table", "TableExpr", "ModelTableExpr"}
)

func ownerOf(table string) string {
	for owner, tables := range owners {
		if slices.Contains(tables, table) {
			return owner
		}
	}
	return ""
}

// tablesUsedBy finds the tables that a file names in SQL text, in bun's tags and builders, or through a model's type.
func tablesUsedBy(file sourceFile) (tables []string, buildsQueries bool) {
	useModel := func(node ast.Node) bool {
		if name, ok := strings.CutPrefix(qualifiedName(node), "models."); ok {
			tables = append(tables, modelTables[name])
		}
		return true
	}
	ast.Inspect(file.File, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BasicLit:
			if node.Kind == token.STRING && sqlKeyword.MatchString(node.Value) {
				for _, match := range tableInSQL.FindAllStringSubmatch(node.Value, -1) {
					name := cmp.Or(match[1:]...)
					tables = append(append(tables, name), functionTables[name]...)
				}
			}
		case *ast.IndexExpr:
			if slices.Contains(modelQueries, qualifiedName(node.X)) {
				buildsQueries = true
				ast.Inspect(node.Index, useModel)
			}
		case *ast.CallExpr:
			method, ok := node.Fun.(*ast.SelectorExpr)
			buildsQueries = buildsQueries || ok && slices.Contains(queryBuilders, method.Sel.Name)
			if ok && method.Sel.Name == "Model" && len(node.Args) == 1 {
				ast.Inspect(node.Args[0], useModel)
			}
			if ok && slices.Contains(tableArguments, method.Sel.Name) && len(node.Args) > 0 {
				if name, ok := node.Args[0].(*ast.BasicLit); ok {
					tables = append(tables, strings.Fields(strings.Trim(name.Value, "\"`"))[0])
				}
			}
		}
		return true
	})
	return tables, buildsQueries
}

// trespasses lists the file's uses of tables that its package does not own, as "file: table".
func trespasses(file sourceFile) (found []string) {
	tables, buildsQueries := tablesUsedBy(file)
	// The package models only maps its types to tables, and runs no statement.
	if file.pkg() == "models" && !buildsQueries {
		return nil
	}
	for _, table := range tables {
		if owner := ownerOf(table); owner != "" && owner != file.pkg() {
			found = append(found, file.path+": "+table)
		}
	}
	if buildsQueries && owners[file.pkg()] == nil {
		found = append(found, file.path+": builds a query, but its package owns no table")
	}
	return found
}

func TestOnlyATablesOwnerUsesIt(t *testing.T) {
	used := map[string]bool{}
	for _, file := range serverFiles(t) {
		for _, trespass := range trespasses(file) {
			used[trespass] = true
			assert.NotEmpty(t, exceptions[trespass], "%s. Call the owning package, or list an exception with its reason.", trespass)
		}
	}
	for exception := range exceptions {
		assert.True(t, used[exception], "the exception %q is no longer needed", exception)
	}
}

func TestEveryTableHasOneOwner(t *testing.T) {
	names, err := fs.Glob(repository, "migrations/*.sql")
	require.NoError(t, err)
	existing := map[string]bool{"schema_migrations": true}
	for _, name := range names {
		script, err := fs.ReadFile(repository, name)
		require.NoError(t, err)
		for _, change := range schemaChange.FindAllStringSubmatch(string(script), -1) {
			for dropped := range strings.SplitSeq(change[2]+change[3], ", ") {
				delete(existing, dropped)
			}
			if created := change[1] + change[4]; created != "" {
				existing[created] = true
			}
		}
	}
	assert.ElementsMatch(t, slices.Collect(maps.Keys(existing)), slices.Concat(slices.Collect(maps.Values(owners))...))
}

func TestTheOwnerCheckFindsEachWayToUseATable(t *testing.T) {
	for _, code := range []string{
		"const q = `SELECT id\nFROM thoughts`",
		`const q = "SELECT 1 FROM chat_nodes AS node, thoughts WHERE true"`,
		`const q = "UPDATE thoughts SET id = id"`,
		`var _ = postgres.Select[models.Thought](db, scope)`,
		`var _ = db.NewSelect().Model((*models.Thought)(nil))`,
		`var _ = db.NewSelect().Table("thoughts")`,
	} {
		assert.Equal(t, []string{"internal/store/chat/a.go: thoughts"}, trespasses(parse(t, "internal/store/chat/a.go", "package a\n"+code)), code)
		assert.Empty(t, trespasses(parse(t, "internal/store/thinking/a.go", "package a\n"+strings.ReplaceAll(code, "chat_nodes", "thinking_sessions"))), code)
	}
	assert.NotEmpty(t, trespasses(parse(t, "internal/api/mcp/a.go", "package a\nvar _ = tx.NewInsert().Model(row)")))
}
