package main

import (
	"bytes"
	"context"
	"fmt"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	imageBytes = 5 * megabyte
	allImages  = `messages(last: 10) { nodes { currentVersion { parts { ... on Attachment { url } } } } }`
	readImages = `query($id: ID!) { conversation(id: $id) { ` + allImages + ` } }`
)

// memoryCases would each take gigabytes without a budget.
var memoryCases = []fairnessCase{
	{key: "large-replies", name: "%s replies to ten 5 MB images, from a slow model", calls: 60, lasting: true, rival: (*quietUser).reply, prepare: replyToImages},
	{
		key: "limited-replies", name: "%s such replies with `--rate-limit 50`", calls: 33, flags: []string{"--rate-limit", "50"}, lasting: true,
		prepare: replyToImages,
	},
	{key: "large-appends", name: "%s appends of 5 MB", calls: 150, prepare: func(ctx context.Context, t *trial) (heavyCall, error) {
		id, _, err := t.imageConversation(ctx, 0)
		return t.repeating(apitest.AppendMessage, apitest.Input(imageMessage(id, imageBytes))), err
	}},
	{key: "large-reads", name: "%s reads of ten 5 MB images", calls: 20, prepare: func(ctx context.Context, t *trial) (heavyCall, error) {
		id, _, err := t.imageConversation(ctx, 10)
		return t.repeating(readImages, vars{"id": id}), err
	}},
	{key: "large-results", name: "%s mutations that return those images", calls: 20, prepare: func(ctx context.Context, t *trial) (heavyCall, error) {
		id, _, err := t.imageConversation(ctx, 10)
		return t.repeating(`mutation($id: ID!) { updateConversation(id: $id, input: {pinned: true}) { `+allImages+` } }`, vars{"id": id}), err
	}},
	{key: "stalled-sockets", name: "Stalled sockets, each with 200 replays of a 5 MB message: %s", calls: 1, prepare: stallSockets},
	{key: "slow-readers", name: "%s reads of those images that the client never accepts", calls: 60, prepare: readSlowly},
}

func (t *trial) imageConversation(ctx context.Context, images int) (id, leaf string, err error) {
	return t.conversationOf(ctx, images, func(id string) vars { return imageMessage(id, imageBytes) })
}

func replyToImages(ctx context.Context, t *trial) (heavyCall, error) {
	_, leaf, err := t.imageConversation(ctx, 10)
	return t.repeating(generateReply, apitest.Input(vars{"parentId": leaf})), err
}

func stallSockets(ctx context.Context, t *trial) (heavyCall, error) {
	const replay = `subscription($after: Cursor) { events(after: $after, kinds: [NODE_ADDED]) {
		... on NodeAdded { node { currentVersion { parts { ... on Attachment { url } } } } } } }`
	start, err := t.call(ctx, `{ cursor }`, nil)
	if err != nil {
		return nil, err
	}
	_, _, err = t.imageConversation(ctx, 1)
	return func(ctx context.Context, _ int) error {
		socket, err := t.Connect(ctx)
		if err != nil {
			return err
		}
		defer func() { _ = socket.Close() }()
		for n := range maxPerSocket {
			if err := socket.Start(fmt.Sprint(n), replay, vars{"after": start.String()}); err != nil {
				return err
			}
		}
		<-ctx.Done()
		return ctx.Err()
	}, err
}

func readSlowly(ctx context.Context, t *trial) (heavyCall, error) {
	id, _, err := t.imageConversation(ctx, 10)
	body := requestBody(readImages, vars{"id": id})
	return func(ctx context.Context, _ int) error {
		response, err := t.open(ctx, "application/json", bytes.NewReader(body))
		if err != nil {
			return err
		}
		defer func() { _ = response.Body.Close() }()
		<-ctx.Done()
		return ctx.Err()
	}, err
}
