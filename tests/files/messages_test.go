package files_test

import (
	"bytes"
	"encoding/base64"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
)

func TestAFileLastsAsLongAsAMessageUsesIt(t *testing.T) {
	f := setup(t)
	photo := picture("photo.png", 300_000)
	shared, streamed, replaced := f.Upload(photo), f.Upload(picture("streamed.png", 10)), f.Upload(picture("replaced.png", 10))
	f.Upload(photo)
	f.Upload(picture("unused.png", 10))
	conversation := f.NewConversation()
	node, _ := f.send(conversation, attachment(shared), V{"attachment": V{"fileId": idOf(shared), "filename": "renamed"}})
	_, edited := f.send(conversation, attachment(replaced))
	open := f.Must(apitest.AppendMessage, input(V{"conversationId": conversation, "role": "ASSISTANT", "message": V{"streaming": true}})).Get("currentVersion.id").String()
	f.Must(`mutation($input: AppendChunkInput!) { appendChunk(input: $input) { id } }`, input(V{"versionId": open, "sequence": 1, "part": attachment(streamed)}))
	f.sweep()
	assert.Equal(t, 3, f.count("files"))
	parts := f.attachments()
	require.Len(t, parts, 4)
	assert.Equal(t, `["photo.png","image/png",null,"photo.png"]`, parts[0].Get("[filename,mediaType,url,file.filename]").Raw)
	assert.Equal(t, `["renamed","photo.png"]`, parts[1].Get("[filename,file.filename]").Raw)

	f.Must(`mutation($id: ID!) { updateVersion(id: $id, input: {parts: [{text: {text: "none"}}]}) { id } }`, V{"id": edited})
	f.sweep()
	assert.Equal(t, 2, f.count("files"))

	before := f.usedBytes()
	fork := idOf(f.Must(`mutation($id: ID!) { forkConversation(input: {nodeId: $id}) { id } }`, V{"id": node}))
	assert.Less(t, f.usedBytes()-before, 2000)
	const remove = `mutation($id: ID!) { deleteConversation(id: $id) }`
	f.Must(remove, V{"id": conversation})
	f.sweep()
	assert.True(t, bytes.Equal(photo.Content, f.download(f.attachments()[0].Get("file")).Body))
	f.Must(remove, V{"id": fork})
	f.sweep()
	assert.Zero(t, f.count("files")+f.count("file_contents")+f.count("file_pieces")+f.usedBytes())
}

func TestAnUnusedFileGoesAfterTheRetention(t *testing.T) {
	f := setup(t, func(config *server.Config) { config.FileRetention = time.Millisecond })
	f.Upload(picture("photo", 10))
	apitest.Eventually(t, "the file is deleted", func() bool { return f.count("file_pieces") == 0 })
}

func TestAnAttachmentTakesOnlyItsUsersFile(t *testing.T) {
	f := setup(t)
	conversation, hers := f.NewConversation(), f.server.User("grace").Upload(picture("hers", 10))
	node, version := f.send(conversation, V{"text": V{"text": "x"}})
	open := idOf(f.Must(`mutation($id: ID!) { addVersion(input: {nodeId: $id, message: {streaming: true}}) { id } }`, V{"id": node}))
	for _, mutation := range []string{
		`appendMessage(input: {conversationId: "` + conversation + `", role: USER, message: {parts: [$part]}})`,
		`appendMessages(input: {conversationId: "` + conversation + `", messages: [{role: USER, message: {parts: [$part]}}]})`,
		`createBranch(input: {conversationId: "` + conversation + `", role: USER, message: {parts: [$part]}})`,
		`addVersion(input: {nodeId: "` + node + `", message: {parts: [$part]}})`,
		`updateVersion(id: "` + version + `", input: {parts: [$part]})`,
		`appendChunk(input: {versionId: "` + open + `", sequence: 1, part: $part})`,
	} {
		for code, fields := range map[string]V{
			"FORBIDDEN": {"fileId": idOf(hers)}, "NOT_FOUND": {"fileId": uuid.NewString()}, "BAD_INPUT": {"fileId": idOf(f.Upload(picture("mine", 10))), "url": "data:,x"},
		} {
			f.Fails(code, `mutation($part: PartInput!) { `+mutation+` { id } }`, V{"part": V{"attachment": fields}})
		}
	}
	assert.Zero(t, f.count("file_uses"))
}

func TestAFilesNameAndTextAreSearchable(t *testing.T) {
	f := setup(t)
	f.send(f.NewConversation(V{"title": "t"}),
		attachment(f.Upload(apitest.File{Name: "minutes.txt", MediaType: "text/plain", Content: []byte("\xff\xfeq\x00u\x00o\x00k\x00k\x00a\x00")})))
	for _, word := range []string{"minutes", "quokka"} {
		apitest.Eventually(t, word+" is found", func() bool {
			return f.Must(`query($word: String!) { search(query: $word) { nodes { version { id } } } }`, V{"word": word}).Get("nodes.#").Int() == 1
		})
	}
}

func TestAModelGetsTheFilesThatItCanRead(t *testing.T) {
	llm := model.Start(t)
	f := setup(t, func(config *server.Config) { config.LLM.BaseURL, config.LLM.Models = llm.URL, []string{"m"} })
	photo, conversation := picture("photo.png", 300_000), f.NewConversation(V{"title": "t"})
	node, _ := f.send(conversation, attachment(f.Upload(photo)),
		attachment(f.Upload(apitest.File{Name: "paper.pdf", MediaType: "application/pdf", Content: []byte("%PDF-1")})),
		attachment(f.Upload(apitest.File{Name: "notes.md", MediaType: "text/markdown", Content: []byte("\uFEFF# Notes")})),
		attachment(f.Upload(apitest.File{Name: "data.zip", MediaType: "application/zip", Content: []byte("PK")})),
		V{"attachment": V{"url": "data:image/gif;base64,R0lG"}})
	live := f.Subscribe(`subscription { events(kinds: [VERSION_UPDATED]) { ... on VersionUpdated { version { parts { ... on DataPart { data } } } } } }`, nil)
	f.Must(`mutation($id: ID!) { generateReply(input: {parentId: $id}) { id } }`, V{"id": node})
	request := llm.Next()
	inline := "data:image/png;base64," + base64.StdEncoding.EncodeToString(photo.Content)
	content := request.Get("messages.0.content")
	assert.True(t, inline == content.Get("0.image_url.url").String())
	assert.JSONEq(t, `[{"filename":"paper.pdf","file_data":"data:application/pdf;base64,JVBERi0x"},"[Attachment: notes.md]\n# Notes",
		"[The attachment data.zip was left out, because it could not be sent to you.]","data:image/gif;base64,R0lG"]`,
		content.Get("[1.file,2.text,3.text,4.image_url.url]").Raw)

	read := f.Must(`query($id: ID!, $node: ID!) { conversation(id: $id) { replyContext(parentId: $node) { openAIMessages } context { openAIMessages } export(format: OPENAI) } }`,
		V{"id": conversation, "node": node})
	assert.True(t, request.Get("messages").Raw == read.Get("replyContext.openAIMessages").Raw)
	assert.True(t, inline == read.Get("context.openAIMessages.0.content.0.image_url.url").String())
	assert.True(t, inline == gjson.Get(read.Get("export").String(), "0.content.0.image_url.url").String())
	request.SendText("Seen").Finish("stop")
	assert.Contains(t, live.Next().Raw, "data.zip", "the user can see what was left out")
}
