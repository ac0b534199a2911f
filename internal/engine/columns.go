package graph

import (
	"slices"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

// always stands for the columns that a row's loaders and cursors need, whatever is selected.
const always = ""

var contentColumns = []string{"plain_text", "parts", "chunk_count", "folded_count"}

// fieldColumns says what each field reads of its row, for the types that long lists are made of.
var fieldColumns = map[string]map[string][]string{
	"Thought": {
		always: {"id", "session_id", "thought_number"}, "id": nil, "session": nil, "thoughtNumber": nil, "revisions": nil,
		"content": {"thought_content"}, "isRevision": {"is_revision"}, "metadata": {"metadata"}, "createdAt": {"created_at"},
		"revisesThoughtNumber": {"revises_thought_number"}, "revises": {"revises_thought_number"},
	},
	"ChatNode": {
		always: {"id", "conversation_id", "depth"}, "id": nil, "conversation": nil, "depth": nil, "children": nil, "currentVersion": nil, "versions": nil,
		"externalId": {"external_id"}, "kind": {"kind"}, "role": {"role"}, "parentId": {"parent_id"}, "parent": {"parent_id"},
		"siblingIds": {"parent_id"}, "onWorldLine": {"on_world_line"}, "hidden": {"hidden"}, "pinned": {"pinned"},
		"versionCount": {"version_count"}, "bookmark": {"bookmark_label", "bookmarked_at"}, "metadata": {"metadata"}, "createdAt": {"created_at"},
	},
	"MessageVersion": {
		always: {"id", "node_id"}, "id": nil, "node": nil, "thinkingSessions": nil,
		"revision": {"revision"}, "isCurrent": {"is_current"}, "status": {"status"}, "error": {"error"}, "author": {"author"},
		"parts": contentColumns, "content": contentColumns, "toolCalls": contentColumns, "chunkCount": contentColumns,
		"usage": {"input_tokens", "output_tokens"}, "metadata": {"metadata"}, "createdAt": {"created_at"},
	},
}

// selectedFields has the fields that a document selects anywhere, by type. Rows are
// shared between the places that ask for them, so each gets what any of those needs.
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

// columns gives what to load of a type's rows: all of them, where a selected field is not in fieldColumns.
func (s selectedFields) columns(typeName string) postgres.Columns {
	needed := slices.Clone(fieldColumns[typeName][always])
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

// rowColumns is what one document needs of each kind of row.
type rowColumns struct{ thoughts, nodes, versions postgres.Columns }

func (s selectedFields) rowColumns() rowColumns {
	return rowColumns{thoughts: s.columns("Thought"), nodes: s.columns("ChatNode"), versions: s.columns("MessageVersion")}
}
