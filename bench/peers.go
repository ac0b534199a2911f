package main

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
)

// peerWorkload is one kind of load.
type peerWorkload struct {
	// key is the workload's name for the flag -only.
	key, name string
	// operation names the workload's operation in each server's GraphQL files.
	operation string
	rows      rowRange
	// variables is the JSON of a read's variables, with ROW for the row's id.
	variables string
	// textBytes is the size of a write's text, and 0 for a read.
	textBytes int
	// target is the least ratio of Thoughtline's rate to the peer's that is aimed for.
	target float64
}

const byID = `{"id":"ROW"}`

// The reads come first, because the writes change what some of them return.
var workloads = []peerWorkload{
	{"thoughts", "A session of 100 thoughts", "Thoughts", fullSessions, byID, 0, 2.5},
	{"thoughts-linked", "The same, each with its session", "ThoughtsWithSession", fullSessions, byID, 0, 2},
	{"messages", "1,000 messages with their text", "Messages", fullConversations, byID, 0, 2.5},
	{"messages-linked", "The last 50 messages, each with its version, children and parent", "MessagesWithLinks", fullConversations, byID, 0, 2},
	{"app-thread", "App: open a conversation", "Thread", fullConversations, `{"id":"ROW","last":40}`, 0, 1},
	{"app-conversations", "App: list 100 conversations", "ConversationPage", accounts, `{"source":"ROW","archived":false,"pinned":false,"first":100}`, 0, 1},
	{"app-sessions", "App: list 100 sessions with their latest thoughts", "SessionPage", accounts, byID, 0, 1},
	{"app-session", "App: open a session of 100 thoughts", "WholeSession", fullSessions, byID, 0, 1},
	{"add-thought", "Add a thought", "AddThought", sessionsOfManyUsers, "", thoughtBytes, 2.5},
	{"add-thought-one-user", "Add a thought, all for one user", "AddThought", sessionsOfOneUser, "", thoughtBytes, 2.5},
	{"append-message", "Append a message", "AppendMessage", emptyConversations, "", messageBytes, 1.5},
}

// liveKey is the name of the delivery and memory measurements for the flag -only.
const liveKey = "live"

func workloadKeys() string {
	keys := []string{liveKey}
	for _, work := range workloads {
		keys = append(keys, work.key)
	}
	return strings.Join(keys, ",")
}

func runPeers(ctx context.Context, opts options) error {
	wanted := strings.Split(workloadKeys(), ",")
	if opts.only != "" {
		known := wanted
		wanted = strings.Split(opts.only, ",")
		for _, key := range wanted {
			if !slices.Contains(known, key) {
				return fmt.Errorf("there is no workload %q; choose from %s", key, workloadKeys())
			}
		}
	}
	// This process collects garbage less often, because its pauses would show in every figure.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	return withComparison(ctx, opts, func(c *comparison) error {
		printHeading("Peers", c.postgres)
		// Memory is measured first, before any server has been under load.
		if slices.Contains(wanted, liveKey) {
			if err := c.compareLive(ctx); err != nil {
				return err
			}
		}
		return c.compareLoad(ctx, slices.DeleteFunc(slices.Clone(workloads), func(work peerWorkload) bool { return !slices.Contains(wanted, work.key) }))
	})
}
