package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	// longest is the length of a conversation that is near the limit on nodes.
	longest          = 99_000
	forkConversation = `mutation($input: ForkConversationInput!) { forkConversation(input: $input) { id } }`
	completeJob      = `mutation($job: String!, $answer: String!) { completeJob(jobId: $job, finalAnswer: $answer) { id } }`
)

// stallCases would each hold all of something that other users need.
var stallCases = []fairnessCase{
	{key: "forks", name: "%s calls to a conversation of 99,000 messages: a fifth fork it, and the rest append", calls: 15, prepare: forkAndAppend},
	{
		key: "deletion", name: "Deletions of a data source of 297,000 messages in which a reply streams: %s", calls: 1,
		rival: (*quietUser).reply, prepare: deleteUnderReply,
	},
	{key: "searches", name: "%s searches for a phrase of common words in forty 1 MB messages", calls: 12, prepare: searchForPhrase},
	{key: "large-events", name: "`completeJob` with a 1 MB answer on 500 sessions, with a subscriber: %s", calls: 1, lasting: true, prepare: completeWatchedJobs},
	{key: "many-replies", name: "%s replies", calls: 500, lasting: true, rival: (*quietUser).reply, prepare: startManyReplies},
	{key: "imports", name: "%s imports of 20 MB", calls: 8, rival: (*quietUser).importTwoMessages, prepare: importing(20 * megabyte)},
	{key: "webhooks", name: "%s webhook deliveries that hang", calls: 100, lasting: true, rival: (*quietUser).closeSession, prepare: hangWebhooks},
}

// seedLong stores conversations of that many short messages, and returns the first one and its last node.
func (t *trial) seedLong(ctx context.Context, count, length int) (id, leaf string, err error) {
	// The first request creates the user.
	if _, err := t.call(ctx, `{ viewer { id } }`, nil); err != nil {
		return "", "", err
	}
	ids, err := t.seed(ctx, count, hexTexts(length, 40))
	if err != nil {
		return "", "", err
	}
	err = t.db.QueryRow(ctx, "SELECT leaf_id::text FROM conversations WHERE id = $1", ids[0]).Scan(&leaf)
	return ids[0], leaf, err
}

func forkAndAppend(ctx context.Context, t *trial) (heavyCall, error) {
	id, leaf, err := t.seedLong(ctx, 1, longest)
	return func(ctx context.Context, n int) error {
		if n%5 == 0 {
			return t.once(ctx, forkConversation, apitest.Input(vars{"nodeId": leaf}))
		}
		// The forks get the lock first.
		wait.Sleep(ctx, 200*time.Millisecond)
		return t.once(ctx, apitest.AppendMessage, apitest.Input(textMessage(id, "More")))
	}, err
}

func deleteUnderReply(ctx context.Context, t *trial) (heavyCall, error) {
	_, leaf, err := t.seedLong(ctx, 3, longest)
	if err != nil {
		return nil, err
	}
	source, err := t.create(ctx, `mutation($input: CreateDataSourceInput!) { createDataSource(input: $input) { id } }`, vars{"name": "Large"})
	if err != nil {
		return nil, err
	}
	if _, err := t.db.Exec(ctx, "UPDATE conversations SET data_source_id = $1", source); err != nil {
		return nil, fmt.Errorf("move the conversations: %w", err)
	}
	_, err = t.create(ctx, generateReply, vars{"parentId": leaf})
	return t.repeating(`mutation($id: ID!) { deleteDataSource(id: $id, withConversations: true) }`, vars{"id": source}), err
}

func searchForPhrase(ctx context.Context, t *trial) (heavyCall, error) {
	// Every message has the words, but never in the phrase's order.
	text := strings.Repeat("the quick brown fox jumps over one lazy dog again ", megabyte/50)
	if _, _, err := t.conversationOf(ctx, 40, func(id string) vars { return textMessage(id, text) }); err != nil {
		return nil, err
	}
	_, err := t.catchUp(ctx)
	return t.repeating(`{ search(query: "\"dog lazy fox quick\"") { nodes { snippet { text } } } }`, nil), err
}

func completeWatchedJobs(ctx context.Context, t *trial) (heavyCall, error) {
	answer := strings.Repeat(hexText(0, 1000), 1000)
	return func(ctx context.Context, n int) error {
		socket, err := t.Connect(ctx)
		if err != nil {
			return err
		}
		context.AfterFunc(ctx, func() { _ = socket.Close() })
		if err := socket.Start("1", `subscription { events { cursor } }`, nil); err != nil {
			return err
		}
		go func() {
			for _, err := socket.Read(); err == nil; {
				_, err = socket.Read()
			}
		}()
		return t.once(ctx, completeJob, vars{"job": fmt.Sprint(n), "answer": answer})
	}, t.sessionsOfJobs(ctx, t.calls, 500)
}

func startManyReplies(ctx context.Context, t *trial) (heavyCall, error) {
	prompts := make([]string, min(t.calls, 500))
	err := inParallel(ctx, len(prompts), func(i int) (err error) {
		prompts[i], err = t.newPromptNode(ctx, "Count.")
		return err
	})
	return func(ctx context.Context, n int) error {
		return t.once(ctx, generateReply, apitest.Input(vars{"parentId": prompts[n%len(prompts)]}))
	}, err
}

// importing prepares calls that each import a different file of that size.
func importing(size int) func(context.Context, *trial) (heavyCall, error) {
	const mark = "mark-of-the-call"
	return func(_ context.Context, t *trial) (heavyCall, error) {
		written, err := writeExport(filepath.Join(t.dataDir, "conversations.json"), exportShape{mark, size, 40})
		if err != nil {
			return nil, err
		}
		file, err := os.ReadFile(written.path)
		contentType, body := importForm(file)
		pieces := bytes.Split(body, []byte(mark))
		return func(ctx context.Context, n int) error {
			var readers []io.Reader
			for _, piece := range pieces {
				readers = append(readers, strings.NewReader(fmt.Sprint(n)), bytes.NewReader(piece))
			}
			return t.send(ctx, contentType, io.MultiReader(readers[1:]...))
		}, err
	}
}

func hangWebhooks(ctx context.Context, t *trial) (heavyCall, error) {
	return func(ctx context.Context, n int) error {
		return t.once(ctx, completeJob, vars{"job": fmt.Sprint(n), "answer": "Done"})
	}, t.sessionsOfJobs(ctx, t.calls, 1)
}
