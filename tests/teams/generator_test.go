package teams_test

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/graph"
)

// This file writes the operations of the access matrix from the schema. A new argument that it has no value for fails
// the tests, so that its author must say whose object it names.

var schema = gqlparser.MustLoadSchema(&ast.Source{Input: graph.SchemaText()})

// idKinds says which of an account's objects an ID argument takes, by "field.argument" or by the argument's name.
// An empty kind is the id of a new object.
var idKinds = map[string]string{
	"sessionId": "session", "sessionIds": "loose", "continuesId": "closed", "conversationId": "conversation", "dataSourceId": "dataSource",
	"nodeId": "reply", "parentId": "node", "expectedLeafId": "reply", "versionId": "version", "fileId": "file", "userId": "user",
	"through": "reply", "around": "reply", "createSession.parentId": "session",
	"appendChunk.versionId": "open", "setToolResult.versionId": "open", "finishVersion.versionId": "open", "keepAlive.versionId": "open",
	"node.id": "thought", "session.id": "session", "conversation.id": "conversation", "deleteConversations.ids": "conversation",
	"completeSession.id": "session", "abandonSession.id": "session", "deleteSession.id": "session",
	"updateDataSource.id": "dataSource", "deleteDataSource.id": "dataSource", "updateConversation.id": "conversation", "deleteConversation.id": "conversation",
	"updateNode.id": "node", "deleteNode.id": "node", "updateVersion.id": "version", "deleteVersion.id": "version", "reopenVersion.id": "version",
	"revokeApiKey.id": "key", "updateUser.id": "user", "deleteUser.id": "user", "input.id": "",
}

// literals has a value for each other argument that is needed, in which @ stands for the account's marker.
var literals = map[string]string{
	"content": `"text"`, "finalAnswer": `"done"`, "name": `"a name"`, "jobId": `"@"`, "externalId": `"@"`, "query": `"@"`, "role": "USER",
	"revisesThoughtNumber": "1", "number": "2", "index": "1", "sequence": "2", "callId": `"call"`, "expectedRevision": "4",
	"from": `"2020-01-01T00:00:00Z"`, "activity.from": `"` + time.Now().Add(-time.Hour).Format(time.RFC3339) + `"`, "file": "$file",
	"ensureUser.subject": `"newcomer"`, "part": `{text: {text: "more"}}`,
}

// needed lists the optional arguments without which a call fails or shows nothing.
var needed = map[string]string{
	"ensureConversation.externalId": `"new @"`, "setToolResult.output": "1", "deleteDataSource.withConversations": "true", "setFeedback.rating": "UP",
	"usage.groupBy": "[MODEL, USER]", "activity.to": `"` + time.Now().Add(2*time.Hour).Format(time.RFC3339) + `"`,
}

// call writes the arguments of one field. Every id is own's, except the one at the path probe, which is other's.
type call struct {
	t          require.TestingT
	field      *ast.FieldDefinition
	own, other account
	probe      string
}

// idPaths lists the paths of the field's arguments that name an existing object or user, however deep in its input.
func idPaths(t require.TestingT, field *ast.FieldDefinition) (paths []string) {
	var visit func(path, name string, typ *ast.Type)
	visit = func(path, name string, typ *ast.Type) {
		if typ.Name() == "ID" && (call{t: t, field: field}).kindOf(path, name) != "" || field.Name == "user" && name == "subject" {
			paths = append(paths, path)
		}
		for _, inner := range schema.Types[typ.Name()].Fields {
			visit(path+"."+inner.Name, inner.Name, inner.Type)
		}
	}
	for _, argument := range field.Arguments {
		visit(argument.Name, argument.Name, argument.Type)
	}
	return paths
}

func (c call) kindOf(path, name string) string {
	keys := []string{c.field.Name + "." + name, name}
	if name == "id" && path != name {
		keys = []string{"input.id"}
	}
	for _, key := range keys {
		if kind, known := idKinds[key]; known {
			return kind
		}
	}
	require.Fail(c.t, "add this argument to idKinds", "%s(%s)", c.field.Name, path)
	return ""
}

func (c call) arguments(more ...string) string {
	for _, argument := range c.field.Arguments {
		if value := c.value(argument.Name, argument.Name, argument.Type, argument.DefaultValue); value != "" {
			more = append(more, argument.Name+": "+value)
		}
	}
	if len(more) == 0 {
		return ""
	}
	return "(" + strings.Join(more, ", ") + ")"
}

// value returns nothing for an argument that can be left out.
func (c call) value(path, name string, typ *ast.Type, byDefault *ast.Value) string {
	literal, isNeeded := needed[c.field.Name+"."+name]
	isProbed, owner := c.probe == path || strings.HasPrefix(c.probe, path+"."), c.own
	if isProbed {
		owner = c.other
	} else if literal = cmp.Or(literal, literals[c.field.Name+"."+name], literals[name]); !isNeeded && (!typ.NonNull || byDefault != nil) {
		return ""
	}
	switch definition := schema.Types[typ.Name()]; {
	case typ.Name() == "ID":
		return strconv.Quote(owner.ids[c.kindOf(path, name)])
	case c.field.Name == "user":
		return strconv.Quote(owner.subject)
	case literal != "":
		return strings.ReplaceAll(literal, "@", c.own.marker)
	case definition.Kind == ast.InputObject:
		var fields []string
		for _, inner := range definition.Fields {
			if value := c.value(path+"."+inner.Name, inner.Name, inner.Type, inner.DefaultValue); value != "" {
				fields = append(fields, inner.Name+": "+value)
			}
		}
		if typ.Name() == "MessageInput" && len(fields) == 0 {
			return `{content: "text"}`
		}
		return "{" + strings.Join(fields, ", ") + "}"
	}
	require.Fail(c.t, "add this argument to literals", "%s(%s)", c.field.Name, path)
	return ""
}

// alias gives each field a key of its own in a response, by which the matrix tells that it has been tried.
func alias(typ, field string) string { return typ + "_" + field }

// selection selects every field of the type, and of all that it links to. It stops at the next object that has an id.
// The ids in the fields' arguments are the owner's.
func selection(t require.TestingT, typ *ast.Definition, owner account, withinNode bool) string {
	if typ.IsLeafType() {
		return ""
	}
	text := "{ __typename"
	for _, possible := range schema.GetPossibleTypes(typ) {
		isNode := slices.Contains(possible.Interfaces, "Node")
		text += " ... on " + possible.Name + " {"
		for _, field := range possible.Fields {
			// The rules for a user's keys differ from those for all other links.
			if key := alias(possible.Name, field.Name); field.Name == "id" || (!isNode || !withinNode) && key != "User_apiKeys" {
				text += " " + key + ": " + field.Name + call{t: t, field: field, own: owner}.arguments() +
					selection(t, schema.Types[field.Type.Name()], owner, withinNode || isNode)
			}
		}
		text += " }"
	}
	return text + " }"
}

func rootFields(typ *ast.Definition) []*ast.FieldDefinition {
	return slices.DeleteFunc(slices.Clone(typ.Fields), func(field *ast.FieldDefinition) bool { return strings.HasPrefix(field.Name, "__") })
}
