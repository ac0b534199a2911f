package main

import (
	"bytes"
	"context"
	"io"
	"strings"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

var smallQuota = []string{"--storage-quota", "10MiB"}

// quotaCases press against the storage quota. tests/api checks how much each of them may store.
var quotaCases = []fairnessCase{
	{key: "quota-answers", name: "`completeJob` with an 8 MB answer on 60 sessions, over the quota: %s", calls: 1, flags: smallQuota, prepare: completeOverQuota},
	{key: "quota-prompts", name: "%s system prompts of 8 MB, over the quota", calls: 20, flags: smallQuota, prepare: updateOverQuota},
	{key: "quota-forks", name: "%s forks of 5 MB into a quota of 10 MiB", calls: 50, flags: smallQuota, prepare: func(ctx context.Context, t *trial) (heavyCall, error) {
		_, leaf, err := t.imageConversation(ctx, 1)
		return t.repeating(forkConversation, apitest.Input(vars{"nodeId": leaf})), err
	}},
	{key: "quota-import", name: "Imports of 20 MB into a quota of 1 MiB: %s", calls: 1, flags: []string{"--storage-quota", "1MiB"}, prepare: importing(20 * megabyte)},
	{key: "quota-chunks", name: "Messages of 2,500 one-character chunks: %s", calls: 1, flags: smallQuota, prepare: streamCharacters},
	{key: "uploads", name: "%s uploads that stop after 60 MB", calls: 8, flags: smallQuota, rival: (*quietUser).importTwoMessages, prepare: stallUploads},
}

func largeText() string { return strings.Repeat(hexText(0, megabyte), 8) }

// fillQuota takes the heavy user past smallQuota, and returns the conversation that does it.
func (t *trial) fillQuota(ctx context.Context) (id string, err error) {
	id, _, err = t.conversationOf(ctx, 2, func(id string) vars { return imageMessage(id, 6*megabyte) })
	return id, err
}

func completeOverQuota(ctx context.Context, t *trial) (heavyCall, error) {
	if err := t.sessionsOfJobs(ctx, 1, 60); err != nil {
		return nil, err
	}
	_, err := t.fillQuota(ctx)
	return t.repeating(completeJob, vars{"job": "0", "answer": largeText()}), err
}

func updateOverQuota(ctx context.Context, t *trial) (heavyCall, error) {
	id, err := t.fillQuota(ctx)
	return t.repeating(`mutation($id: ID!, $prompt: String) { updateConversation(id: $id, input: {systemPrompt: $prompt}) { id } }`,
		vars{"id": id, "prompt": largeText()}), err
}

// startStreaming appends a message that is still being written, and returns its version.
func (c client) startStreaming(ctx context.Context, conversation string, parts []vars) (string, error) {
	node, err := c.call(ctx, apitest.AppendMessage,
		apitest.Input(vars{"conversationId": conversation, "role": "ASSISTANT", "message": vars{"streaming": true, "parts": parts}}))
	return node.Get("currentVersion.id").String(), err
}

func streamCharacters(ctx context.Context, t *trial) (heavyCall, error) {
	id, _, err := t.imageConversation(ctx, 0)
	return func(ctx context.Context, _ int) error {
		version, err := t.startStreaming(ctx, id, []vars{})
		for sequence := 1; sequence <= 2500 && err == nil; sequence++ {
			err = t.once(ctx, `mutation($input: AppendChunkInput!) { appendChunk(input: $input) { id } }`,
				apitest.Input(vars{"versionId": version, "sequence": sequence, "part": vars{"text": vars{"text": "x"}}}))
		}
		return err
	}, err
}

func stallUploads(ctx context.Context, t *trial) (heavyCall, error) {
	contentType, body := importForm(bytes.Repeat([]byte(" "), 61*megabyte))
	_, err := t.fillQuota(ctx)
	return func(ctx context.Context, _ int) error {
		return t.send(ctx, contentType, io.MultiReader(bytes.NewReader(body[:60*megabyte]), stall{ctx}))
	}, err
}
