package main

import (
	"context"
	"fmt"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// costCases are calls on large objects, in tables that have no statistics yet.
var costCases = []fairnessCase{
	{key: "delete-fork", name: "Deletions of a fresh fork of 99,000 messages: %s", calls: 1, prepare: deleteFork},
	{key: "leaves", name: "`leaves` of a prompt with 5,000 answers: %s", calls: 1, prepare: listLeaves},
	{key: "tool-results", name: "%s tool results for one message", calls: 290, prepare: setToolResults},
	{key: "untitled", name: "`finishVersion` after 2,000 prompts without text: %s", calls: 1, prepare: finishUntitled},
	{
		key: "counted-appends", name: "%s appends to 99,000 messages, with a quota", calls: 15, flags: []string{"--storage-quota", "10GiB"},
		prepare: func(ctx context.Context, t *trial) (heavyCall, error) {
			id, _, err := t.seedLong(ctx, 1, longest)
			return t.repeating(apitest.AppendMessage, apitest.Input(textMessage(id, "More"))), err
		},
	},
	{key: "agent-sessions", name: "`sessions(agent:)` among 100,000: %s", calls: 1, prepare: listAgentSessions},
}

func deleteFork(ctx context.Context, t *trial) (heavyCall, error) {
	_, leaf, err := t.seedLong(ctx, 1, longest)
	if err != nil {
		return nil, err
	}
	fork, err := t.create(ctx, forkConversation, vars{"nodeId": leaf})
	return t.repeating(`mutation($id: ID!) { deleteConversation(id: $id) }`, vars{"id": fork}), err
}

func listLeaves(ctx context.Context, t *trial) (heavyCall, error) {
	id, _, err := t.seedLong(ctx, 1, 5001)
	if err != nil {
		return nil, err
	}
	_, err = t.db.Exec(ctx, `
		UPDATE chat_nodes SET parent_id = (SELECT id FROM chat_nodes WHERE depth = 0), depth = 1, on_world_line = depth = 5000 WHERE depth > 0;
		UPDATE conversations SET path_length = 2`)
	return t.repeating(`query($id: ID!) { conversation(id: $id) { leaves { nodes { id } } } }`, vars{"id": id}), err
}

func setToolResults(ctx context.Context, t *trial) (heavyCall, error) {
	const callsEach = 290
	calls := make([]vars, callsEach)
	for n := range calls {
		calls[n] = vars{"toolCall": vars{"callId": fmt.Sprint(n), "name": "look_up"}}
	}
	id, _, err := t.imageConversation(ctx, 0)
	versions := make([]string, t.calls/callsEach)
	for i := 0; i < len(versions) && err == nil; i++ {
		versions[i], err = t.startStreaming(ctx, id, calls)
	}
	return func(ctx context.Context, n int) error {
		return t.once(ctx, `mutation($input: SetToolResultInput!) { setToolResult(input: $input) { id } }`,
			apitest.Input(vars{"versionId": versions[n/callsEach], "callId": fmt.Sprint(n % callsEach), "output": hexText(n, 4000)}))
	}, err
}

func finishUntitled(ctx context.Context, t *trial) (heavyCall, error) {
	id, err := t.create(ctx, apitest.CreateConversation, nil)
	for n := 0; n < 2000 && err == nil; n++ {
		_, err = t.create(ctx, apitest.AppendMessage, imageMessage(id, 400))
	}
	return func(ctx context.Context, _ int) error {
		version, err := t.startStreaming(ctx, id, []vars{{"text": vars{"text": "A cat."}}})
		if err != nil {
			return err
		}
		return t.once(ctx, `mutation($input: FinishVersionInput!) { finishVersion(input: $input) { id } }`, apitest.Input(vars{"versionId": version}))
	}, err
}

func listAgentSessions(ctx context.Context, t *trial) (heavyCall, error) {
	if _, err := t.create(ctx, apitest.CreateSession, vars{"agent": "rare"}); err != nil {
		return nil, err
	}
	_, err := t.db.Exec(ctx, `
		INSERT INTO thinking_sessions (id, client_user_id, agent) SELECT gen_random_uuid(), client_user_id, 'common' FROM thinking_sessions, generate_series(1, 100000)`)
	return t.repeating(`{ sessions(agent: "rare") { nodes { id } } }`, nil), err
}
