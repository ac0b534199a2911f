package files_test

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func counts(report gjson.Result) string { return report.Get("[created,updated,unchanged,failed]").Raw }

func warnings(report gjson.Result) string {
	return strings.Join(strs(report.Get("problems.#.warnings|@flatten")), "\n")
}

func zipOf(t *testing.T, members ...apitest.File) []byte {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, member := range members {
		out, err := archive.CreateHeader(&zip.FileHeader{Name: member.Name})
		require.NoError(t, err)
		_, err = out.Write(member.Content)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return content.Bytes()
}

// described returns all that a restored attachment must keep, with a hash of what its address serves.
func (f fixture) described() (all []string) {
	f.t.Helper()
	for _, part := range f.attachments() {
		all = append(all, part.Get("[filename,mediaType,url,file.filename,file.mediaType,file.size,file.sha256,file.createdAt]").Raw)
		if part.Get("file").IsObject() {
			require.Equal(f.t, part.Get("file.sha256").String(), fmt.Sprintf("%x", sha256.Sum256(f.download(part.Get("file")).Body)))
		}
	}
	return all
}

func TestFilesTravelInTheArchiveAndInV2(t *testing.T) {
	f := setup(t)
	photo, conversation := picture("photo & co?.png", 300_000), f.NewConversation()
	first := f.Upload(photo)
	photo.Name = `..\..\same content.png`
	// A history among the files is a file, and is not imported as conversations.
	chat := f.Upload(apitest.File{Name: "conversations.json", MediaType: "application/json", Content: []byte(`[{"role":"user","content":"hi"}]`)})
	f.send(conversation, attachment(first), attachment(f.Upload(photo)), attachment(chat), V{"attachment": V{"url": "data:,inline"}})
	f.send(conversation, V{"attachment": V{"fileId": idOf(first), "filename": "renamed", "text": "a caption"}})
	want, archive := f.described(), f.Fetch("/export").Body
	v2 := f.Must(`query($id: ID!) { conversation(id: $id) { export } }`, V{"id": conversation}).Get("export").String()

	members, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	require.NoError(t, err)
	require.Len(t, members.File, 4)
	for _, member := range members.File[2:] {
		assert.Regexp(t, `^files/[0-9a-f]{64}$`, member.Name)
	}
	assert.NotContains(t, v2, "signature=")

	for _, export := range [][]byte{archive, []byte(v2)} {
		restored := start(t)
		assert.Equal(t, "[1,0,0,0]", counts(restored.Import(export, V{"dryRun": true})))
		assert.Zero(t, restored.count("files"))
		for _, outcome := range []string{"[1,0,0,0]", "[0,0,1,0]"} {
			report := restored.Import(export)
			assert.Equal(t, outcome, counts(report))
			assert.Empty(t, warnings(report))
			assert.Equal(t, 3, restored.count("files"))
		}
		restored.sweep()
		assert.Equal(t, want, restored.described())
	}

	// Knowing a hash gives another user nothing. The archive then supplies what is missing.
	grace := fixture{f.server.User("grace"), t, f.server}
	withoutFiles, _, _ := strings.Cut(v2, `,"thoughtlineFiles"`)
	assert.Contains(t, warnings(grace.Import([]byte(withoutFiles+"}"))), `"conversations.json" is not in this file`)
	assert.Equal(t, "null", grace.attachments()[0].Get("file").Raw)
	assert.Equal(t, "[0,1,0,0]", counts(grace.Import(archive)))
	assert.Equal(t, want, grace.described())
}

func TestAnImportedPartCannotNameAStoredFile(t *testing.T) {
	f := setup(t)
	hers := idOf(f.server.User("grace").Upload(picture("hers", 10)))
	report := f.Import([]byte(`{"schema":2,"id":"c","rootId":"n","worldLine":["n"],"nodes":{"n":{"role":"user","children":[],"versions":{"v":{
		"message":{"role":"user","content":""},"thoughtline":{"parts":[{"kind":"attachment","fileId":"` + hers + `"}]}}}}}}`))
	assert.Equal(t, "[1,0,0,0]", counts(report))
	assert.Equal(t, "null", f.attachments()[0].Get("file").Raw)
}

const chatGPTExport = `[{"id":"chat","title":"Pictures","create_time":1740000000,"current_node":"b","mapping":{
	"a":{"id":"a","parent":null,"children":["b"],"message":{"id":"a","author":{"role":"user"},"create_time":1740000000,
		"content":{"content_type":"multimodal_text","parts":[{"content_type":"image_asset_pointer","asset_pointer":"file-service://file-Abc123"},
			{"content_type":"image_asset_pointer","asset_pointer":"file-service://file-Missing"},"What is this?"]},
		"metadata":{"attachments":[{"id":"file-Abc123","name":"cat.png","mime_type":"image/png"},{"id":"file-Doc456","name":"report.pdf","mime_type":"application/pdf"}]}}},
	"b":{"id":"b","parent":"a","children":[],"message":{"id":"b","author":{"role":"assistant"},"create_time":1740000001,
		"content":{"content_type":"multimodal_text","parts":[{"content_type":"image_asset_pointer","asset_pointer":"sediment://file_00ff"}]}}}}}]`

func chatGPTZip(t *testing.T) []byte {
	return zipOf(t, picture("file-Abc123-cat.png", 1000), apitest.File{Name: "conversations.json", Content: []byte(chatGPTExport)},
		apitest.File{Name: "file-Doc456-report.pdf", Content: []byte("%PDF-1")}, picture("user-x/file_00ff.dat", 2000), picture("file-Stray-x.png", 10),
		apitest.File{Name: "conversation_asset_file_names.json", Content: []byte(`{"file_00ff.dat": "drawing.png"}`)})
}

func (f fixture) requireChatGPTFiles() {
	f.t.Helper()
	var got []string
	for _, part := range f.attachments() {
		got = append(got, part.Get("[filename,mediaType,url,file.size]").Raw)
	}
	require.Equal(f.t, []string{`["cat.png","image/png",null,1000]`, `[null,"image/*","file-service://file-Missing"]`,
		`["report.pdf","application/pdf",null,6]`, `["drawing.png","image/png",null,2000]`}, got)
}

func TestAChatGPTExportsPicturesAndDocumentsBecomeFiles(t *testing.T) {
	f := setup(t)
	report := f.Import(zipOf(t, apitest.File{Name: "User Online Activity/Conversations_1.zip", Content: chatGPTZip(t)}))
	assert.Equal(t, "[1,0,0,0]", counts(report))
	assert.Equal(t, `pictures and other attached files were skipped: 1 (10 B), namely "file-Stray-x.png"`, warnings(report))
	f.requireChatGPTFiles()
	for _, again := range [][]byte{chatGPTZip(t), []byte(chatGPTExport)} {
		assert.Equal(t, "[0,0,1,0]", counts(f.Import(again)))
		f.sweep()
		f.requireChatGPTFiles()
	}
}

func TestImportingAgainAddsTheFiles(t *testing.T) {
	f := setup(t)
	conversation := f.Import([]byte(chatGPTExport)).Get("entries.0.conversation.id").String()
	version := f.Must(`query($id: ID!) { conversation(id: $id) { messageAt(index: 0) { currentVersion { id } } } }`, V{"id": conversation}).Get("messageAt.currentVersion.id").String()
	const annotate = `mutation($id: ID!, $metadata: JSON) { updateVersion(id: $id, input: {metadata: $metadata}) { metadata } }`
	f.Must(annotate, V{"id": version, "metadata": V{"mine": true}})

	assert.Equal(t, "[0,1,0,0]", counts(f.Import(chatGPTZip(t), V{"dryRun": true})))
	assert.Equal(t, "[0,1,0,0]", counts(f.Import(chatGPTZip(t))))
	f.requireChatGPTFiles()
	assert.True(t, f.Must(annotate, V{"id": version, "metadata": V{}}).Get("metadata.mine").Bool())
	assert.Equal(t, "[0,0,1,0]", counts(f.Import(chatGPTZip(t))))
}

func TestADamagedOrLargeFileDoesNotStopItsConversation(t *testing.T) {
	f := setup(t, func(config *server.Config) { config.Limits.FileBytes = 1500 })
	report := f.Import(bytes.Replace(chatGPTZip(t), []byte("%PDF-1"), []byte("%PDF-2"), 1))
	assert.Equal(t, "[1,0,0,0]", counts(report))
	for _, want := range []string{`"report.pdf" is left out: it cannot be unpacked`, "more than 1500 bytes (--max-file-bytes)", "were skipped: 3"} {
		assert.Contains(t, warnings(report), want)
	}
	assert.Equal(t, 1, f.count("file_contents"))
}
