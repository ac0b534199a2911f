package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAMutationStopsAtAFailedFieldThatCannotBeNull(t *testing.T) {
	_, ada := setup(t)
	session := ada.NewSession()
	response := ada.Do(`mutation($id: ID!) {
		a: addThought(input: {sessionId: $id, content: "1"}) { id }
		b: addThought(input: {sessionId: $id, content: ""}) { id }
		c: addThought(input: {sessionId: $id, content: "3"}) { id } }`, V{"id": session})
	assert.Equal(t, `[null,[["b"]]]`, response.Get("[data,errors.#.path]").Raw)
	assert.Equal(t, []string{"1"}, strs(ada.Must(`query($id: ID!) { session(id: $id) { thoughts { content } } }`, V{"id": session}).Get("thoughts.#.content")))
}

func TestAMutationGoesOnAfterAFailedFieldThatCanBeNull(t *testing.T) {
	_, ada := setup(t)
	only := appendMessage(ada, ada.NewConversation(), "USER", V{"content": "the only version"}).version
	response := ada.Do(`mutation($version: ID!) { deleteVersion(id: $version) { id } createSession(input: {name: "ran"}) { name } }`, V{"version": only})
	assert.Equal(t, "INVALID_STATE", response.Code())
	assert.JSONEq(t, `{"deleteVersion": null, "createSession": {"name": "ran"}}`, response.Get("data").Raw)
}
