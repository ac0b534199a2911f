package engine

import (
	"slices"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

// alwaysLoaded is the key in fieldColumns of the columns that loaders and cursors need, whatever a query
// selects.
const alwaysLoaded = ""

var contentColumns = []string{"plain_text", "parts", "chunk_count", "folded_count"}

// fieldColumns lists the columns that each field reads, for the types that long lists are made of. A field that
// is missing here still works, but makes the query load every column.
var fieldColumns = map[string]map[string][]string{
	"Thought": {
		alwaysLoaded: {"id", "session_id", "thought_number"}, "id": nil, "session": nil, "thoughtNumber": nil, "revisions": nil,
		"content": {"thought_content"}, "isRevision": {"is_revision"}, "metadata": {"metadata"}, "createdAt": {"created_at"},
		"revisesThoughtNumber": {"revises_thought_number"}, "revises": {"revises_thought_number"},
	},
	"ChatNode": {
		alwaysLoaded: {"id", "conversation_id", "depth"}, "id": nil, "conversation": nil, "depth": nil, "children": nil, "currentVersion": nil, "versions": nil,
		"externalId": {"external_id"}, "kind": {"kind"}, "role": {"role"}, "parentId": {"parent_id"}, "parent": {"parent_id"},
		"siblingIds": {"parent_id"}, "onWorldLine": {"on_world_line"}, "hidden": {"hidden"}, "pinned": {"pinned"},
		"versionCount": {"version_count"}, "bookmark": {"bookmark_label", "bookmarked_at"}, "metadata": {"metadata"}, "createdAt": {"created_at"},
	},
	"MessageVersion": {
		alwaysLoaded: {"id", "node_id"}, "id": nil, "node": nil, "thinkingSessions": nil,
		"revision": {"revision"}, "isCurrent": {"is_current"}, "status": {"status"}, "error": {"error"}, "author": {"author"},
		"parts": contentColumns, "content": contentColumns, "toolCalls": contentColumns, "chunkCount": contentColumns,
		"usage": {"input_tokens", "output_tokens"}, "metadata": {"metadata"}, "createdAt": {"created_at"},
	},
}

// selectedFields has, for each type, the fields that a document selects anywhere. One loaded row can serve
// several places in a query, so it must have what any of them needs.
type selectedFields map[string]map[string]bool

func (s selectedFields) add(field *ast.Field) {
	if field.ObjectDefinition == nil || field.Name == "__typename" {
		return
	}
	owner := field.ObjectDefinition.Name
	if s[owner] == nil {
		s[owner] = map[string]bool{}
	}
	s[owner][field.Name] = true
}

// columns returns the columns to load for a type, or nil for all of them.
func (s selectedFields) columns(typeName string) postgres.Columns {
	needed := slices.Clone(fieldColumns[typeName][alwaysLoaded])
	for field := range s[typeName] {
		more, known := fieldColumns[typeName][field]
		if !known {
			return nil
		}
		needed = append(needed, more...)
	}
	slices.Sort(needed)
	return slices.Compact(needed)
}

// RowColumns has the columns that one document needs of each kind of row.
type RowColumns struct{ Thoughts, Nodes, Versions postgres.Columns }

func (s selectedFields) rowColumns() RowColumns {
	return RowColumns{Thoughts: s.columns("Thought"), Nodes: s.columns("ChatNode"), Versions: s.columns("MessageVersion")}
}
