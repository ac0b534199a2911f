package agents_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFiltersByMetadata(t *testing.T) {
	s, ada := setup(t)
	many := V{"tenant": "a"}
	for i := range 300 {
		many[fmt.Sprint("key", i)] = i
	}
	stored := []any{V{"tenant": "a", "n": 1}, V{"tenant": "b", "deep": V{"list": []any{1, V{"x": nil}}}}, V{"tenant": "a", "n": json.RawMessage("1.0"), "nul": "\x00"}, many, nil}
	for range 20 {
		stored = append(stored, V{"common": true})
	}
	var sessions, conversations []string
	for _, metadata := range stored {
		sessions, conversations = append(sessions, ada.NewSession(V{"metadata": metadata})), append(conversations, ada.NewConversation(V{"metadata": metadata}))
	}
	s.User("grace").NewSession(V{"metadata": stored[0]})
	s.User("grace").NewConversation(V{"metadata": stored[0]})

	// Pages of two make the list long enough for both ways of finding the matches.
	matches := func(list string, ids []string, filter any) (found []int) {
		for after, more := any(nil), true; more; {
			page := ada.Must(`query($filter: JSON, $after: String) { `+list+`(metadata: $filter, first: 2, after: $after) {
				totalCount nodes { id } pageInfo { hasNextPage endCursor } } }`, V{"filter": filter, "after": after})
			for _, id := range strs(page.Get("nodes.#.id")) {
				found = append(found, slices.Index(ids, id))
			}
			if after, more = page.Get("pageInfo.endCursor").Value(), page.Get("pageInfo.hasNextPage").Bool(); !more {
				require.Len(t, found, int(page.Get("totalCount").Int()))
			}
		}
		return found
	}
	for list, ids := range map[string][]string{"sessions": sessions, "conversations": conversations} {
		for filter, want := range map[string][]int{
			`{"tenant":"a"}`: {3, 2, 0}, `{"tenant":"a","n":1}`: {2, 0}, `{"tenant":"c"}`: nil, `{"n":"1"}`: nil, `{"key299":299}`: {3},
			`{"deep":{"list":[{"x":null}]}}`: {1}, `{"deep":{}}`: {1}, `{"deep":{"x":null}}`: nil, `{"nul":"\u0000"}`: {2},
		} {
			assert.Equal(t, want, matches(list, ids, json.RawMessage(filter)), "%s %s", list, filter)
		}
		assert.Equal(t, []int{3}, matches(list, ids, many))
		assert.Len(t, matches(list, ids, V{"common": true}), 20)
		assert.Len(t, matches(list, ids, V{}), len(stored))
		ada.Fails("BAD_INPUT", `{ `+list+`(metadata: [1]) { totalCount } }`, nil)
	}

	ada.Must(update, V{"id": conversations[0], "input": V{"metadata": V{"tenant": "c"}}})
	assert.Equal(t, []int{0}, matches("conversations", conversations, V{"tenant": "c"}))
	assert.Equal(t, []int{3, 2}, matches("conversations", conversations, V{"tenant": "a"}))
	ada.Must(abandon, V{"id": sessions[4], "reason": "late"})
	assert.Equal(t, []int{4}, matches("sessions", sessions, V{"abandon_reason": "late"}))
	assert.Empty(t, ada.sessionIDs(`metadata: {abandon_reason: "late"}, status: ACTIVE`))
	assert.Zero(t, ada.Must(`{ conversations(metadata: {tenant: "a"}, dataSourceId: "`+ada.newDataSource("empty")+`") { totalCount } }`, nil).Get("totalCount").Int())
}

func TestFiltersByTime(t *testing.T) {
	_, ada := setup(t)
	var sessions, created, conversations, active []string
	for range 4 {
		session, conversation := ada.NewSession(V{"agent": "a"}), ada.NewConversation()
		sessions, created = append(sessions, session), append(created, ada.session(session, "createdAt").Get("createdAt").Raw)
		conversations, active = append(conversations, conversation), append(active, ada.read(conversation, "Conversation", "lastActivityAt").Get("lastActivityAt").Raw)
	}
	for _, more := range []string{"", `, agent: "a"`, `, status: ACTIVE`} {
		assert.Equal(t, []string{sessions[2], sessions[1]}, ada.sessionIDs("createdAfter: "+created[0]+", createdBefore: "+created[3]+more))
	}
	assert.Empty(t, ada.sessionIDs("createdAfter: "+created[3]+", createdBefore: "+created[0]))
	ada.AppendMessage(conversations[1], "USER", "later")
	list := func(arguments string) []string {
		return strs(ada.Must(`{ conversations(`+arguments+`) { nodes { id } } }`, nil).Get("nodes.#.id"))
	}
	assert.Equal(t, []string{conversations[1], conversations[3]}, list("activeAfter: "+active[2]))
	assert.Equal(t, []string{conversations[0]}, list("activeBefore: "+active[2]))
}
