package agents_test

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// Pass -rapid.seed=0 for a fresh seed, and -rapid.checks for a longer run.
func init() {
	for name, value := range map[string]string{"rapid.seed": "2026", "rapid.checks": "10", "rapid.steps": "40", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

type modelSession struct {
	id, conversation, version string
	parent                    *modelSession
	closed                    bool
	// branchOf has each thought's branch, and origins each branch's name and origin, in order.
	branchOf []string
	origins  []string
}

func (s *modelSession) isUnder(isRoot func(*modelSession) bool) bool {
	return s != nil && (isRoot(s) || s.parent.isUnder(isRoot))
}

type modelVersion struct {
	id, node, conversation, status, content string
	revision, reopened, chunks              int
}

// runMachine is a rapid state machine. Each exported method but Check applies one operation to both the server and
// the model.
type runMachine struct {
	ada           agent
	conversations []string
	sessions      []*modelSession
	versions      []*modelVersion
}

func choose[T any](t *rapid.T, from *[]T, add func(*rapid.T)) T {
	if len(*from) == 0 {
		add(t)
	}
	return (*from)[rapid.IntRange(0, len(*from)-1).Draw(t, "index")]
}

func (m *runMachine) NewConversation(*rapid.T) {
	m.conversations = append(m.conversations, m.ada.NewConversation())
}

func (m *runMachine) NewSession(t *rapid.T) {
	session, fields := &modelSession{}, V{}
	if rapid.Bool().Draw(t, "tied") {
		session.conversation = choose(t, &m.conversations, m.NewConversation)
		fields["conversationId"] = session.conversation
	}
	session.id = m.ada.NewSession(fields)
	m.sessions = append(m.sessions, session)
}

func (m *runMachine) Delegate(t *rapid.T) {
	parent := choose(t, &m.sessions, m.NewSession)
	m.sessions = append(m.sessions, &modelSession{id: m.ada.NewSession(V{"parentId": parent.id}), parent: parent, conversation: parent.conversation})
}

func (m *runMachine) Think(t *rapid.T) {
	session := choose(t, &m.sessions, m.NewSession)
	branchOf, origins, bad := slices.Clone(session.branchOf), slices.Clone(session.origins), -1
	batch := withIDs(rapid.IntRange(1, 4).Draw(t, "size"), numberedThought)
	for i, thought := range batch {
		branch, from := rapid.SampledFrom([]string{"", "", "a", "b", "c"}).Draw(t, "branch"), rapid.IntRange(0, 4).Draw(t, "from")
		if branch != "" {
			if thought["branch"] = branch; from > 0 {
				thought["branchFromThoughtNumber"] = from
			}
		}
		if branch != "" && !slices.Contains(branchOf, branch) {
			if from > len(branchOf) && bad < 0 {
				bad = i
			}
			for at := len(branchOf); from == 0 && at > 0; at-- {
				if branchOf[at-1] == "" {
					from = at
				}
			}
			origins = append(origins, fmt.Sprint(branch, from))
		}
		branchOf = append(branchOf, branch)
	}
	switch request := input(V{"sessionId": session.id, "thoughts": batch}); {
	case bad >= 0:
		m.ada.failsAt(bad, "BAD_INPUT", addThoughts, request)
	case session.closed:
		m.ada.Fails("INVALID_STATE", addThoughts, request)
	default:
		require.Equal(t, m.ada.Must(addThoughts, request).Raw, m.ada.Must(addThoughts, request).Raw)
		session.branchOf, session.origins = branchOf, origins
	}
}

func (m *runMachine) Append(t *rapid.T) {
	conversation := choose(t, &m.conversations, m.NewConversation)
	request := input(V{"conversationId": conversation, "messages": withIDs(rapid.IntRange(1, 2).Draw(t, "size"), func(int) V {
		return V{"role": "ASSISTANT", "message": V{"streaming": true}}
	})})
	m.ada.Must(appendMessages, request)
	for _, node := range m.ada.Must(appendMessages, request).Array() {
		m.versions = append(m.versions, &modelVersion{
			id: node.Get("currentVersion.id").String(), node: node.Get("id").String(), conversation: conversation, status: "STREAMING", revision: 1,
		})
	}
}

func (m *runMachine) Attach(t *rapid.T) {
	version, session := choose(t, &m.versions, m.Append), choose(t, &m.sessions, m.NewSession)
	request := V{"version": version.id, "sessions": []string{session.id}}
	if cmp.Or(session.conversation, version.conversation) != version.conversation || cmp.Or(session.version, version.id) != version.id {
		m.ada.failsAt(0, "INVALID_STATE", attach, request)
		return
	}
	family := slices.DeleteFunc(slices.Clone(m.sessions), func(s *modelSession) bool { return !s.isUnder(func(s *modelSession) bool { return s == session }) })
	if slices.ContainsFunc(family, func(s *modelSession) bool {
		return cmp.Or(s.conversation, version.conversation) != version.conversation
	}) {
		m.ada.failsAt(0, "INVALID_STATE", attach, request)
		return
	}
	m.ada.Must(attach, request)
	session.version = version.id
	for _, member := range family {
		member.conversation = version.conversation
	}
}

func (m *runMachine) Stream(t *rapid.T) {
	v := choose(t, &m.versions, m.Append)
	request := input(V{"versionId": v.id, "sequence": v.chunks + 1, "part": text(fmt.Sprint(v.chunks))})
	if v.status != "STREAMING" {
		m.ada.Fails("INVALID_STATE", appendChunk, request)
		return
	}
	m.ada.Must(appendChunk, request)
	v.content, v.chunks, v.revision = v.content+fmt.Sprint(v.chunks), v.chunks+1, v.revision+1
}

func (m *runMachine) Finish(t *rapid.T) {
	v, status := choose(t, &m.versions, m.Append), rapid.SampledFrom([]string{"AWAITING_TOOLS", "COMPLETE", "CANCELLED"}).Draw(t, "status")
	expected := v.revision - rapid.IntRange(0, 1).Draw(t, "lateness")
	m.ada.Must(finish, input(V{"versionId": v.id, "status": status, "expectedRevision": expected}))
	if isOpen := v.status == "STREAMING" || v.status == "AWAITING_TOOLS"; !isOpen || v.status == status || expected < v.reopened {
		return
	}
	v.status, v.revision = status, v.revision+1
	for _, session := range m.sessions {
		session.closed = session.closed || session.version == v.id && status != "AWAITING_TOOLS"
	}
}

func (m *runMachine) Reopen(t *rapid.T) {
	v := choose(t, &m.versions, m.Append)
	lateness := rapid.SampledFrom([]int{0, 0, 1}).Draw(t, "lateness")
	request := V{"id": v.id, "revision": v.revision - lateness}
	if lateness > 0 && v.reopened != v.revision {
		m.ada.Fails("INVALID_STATE", reopen, request)
		return
	}
	if m.ada.Must(reopen, request); v.status != "STREAMING" {
		v.status, v.revision, v.reopened = "STREAMING", v.revision+1, v.revision+1
	}
}

func (m *runMachine) Delete(t *rapid.T) {
	var isRoot func(*modelSession) bool
	switch rapid.IntRange(0, 3).Draw(t, "kind") {
	case 0:
		id := choose(t, &m.conversations, m.NewConversation)
		m.ada.Must(deleteChats, V{"ids": []string{id}})
		m.conversations = slices.DeleteFunc(m.conversations, func(c string) bool { return c == id })
		m.versions = slices.DeleteFunc(m.versions, func(v *modelVersion) bool { return v.conversation == id })
		isRoot = func(s *modelSession) bool { return s.conversation == id }
	case 1:
		version := choose(t, &m.versions, m.Append)
		m.ada.Must(`mutation($id: ID!) { deleteNode(id: $id) { deletedNodeIds } }`, V{"id": version.node})
		m.versions = slices.DeleteFunc(m.versions, func(v *modelVersion) bool { return v == version })
		isRoot = func(s *modelSession) bool { return s.version == version.id }
	default:
		session := choose(t, &m.sessions, m.NewSession)
		m.ada.Must(deleteSession, V{"id": session.id})
		isRoot = func(s *modelSession) bool { return s == session }
	}
	m.sessions = slices.DeleteFunc(m.sessions, func(s *modelSession) bool { return s.isUnder(isRoot) })
}

func (m *runMachine) Check(t *rapid.T) {
	got := m.ada.Data(`{ sessions(first: 1000) { nodes { id status conversation { id } version { id } parent { id } thoughts { thoughtNumber branch } `+branchFields+` } }
		conversations(first: 1000) { nodes { messages(first: 1000) { nodes { currentVersion { id status content revision chunkCount } } } } } }`, nil)
	var want, have []string
	for _, s := range m.sessions {
		want = append(want, fmt.Sprintln(s.id, s.closed, s.conversation, s.version, cmp.Or(s.parent, &modelSession{}).id, s.branchOf, s.origins))
	}
	for _, s := range got.Get("sessions.nodes").Array() {
		var origins []string
		for _, branch := range s.Get("branches").Array() {
			origins = append(origins, fmt.Sprint(branch.Get("name").String(), branch.Get("from.thoughtNumber").Int()))
			require.Equal(t, s.Get(`thoughts.#(branch=="`+branch.Get("name").String()+`")#.thoughtNumber`).Raw, branch.Get("thoughts.#.thoughtNumber").Raw)
		}
		have = append(have, fmt.Sprintln(s.Get("id"), s.Get("status").Str != "ACTIVE", s.Get("conversation.id"), s.Get("version.id"), s.Get("parent.id"),
			strs(s.Get("thoughts.#.branch")), origins))
	}
	for _, v := range m.versions {
		want = append(want, fmt.Sprintln(v.id, v.status, v.content, v.revision, v.chunks))
	}
	for _, v := range got.Get("conversations.nodes.#.messages.nodes.#.currentVersion|@flatten").Array() {
		have = append(have, fmt.Sprintln(v.Get("id"), v.Get("status"), v.Get("content"), v.Get("revision"), v.Get("chunkCount")))
	}
	require.ElementsMatch(t, want, have)
}

func TestRandomRunsMatchAModel(t *testing.T) {
	s, _ := setup(t)
	rapid.Check(t, func(t *rapid.T) {
		t.Repeat(rapid.StateMachineActions(&runMachine{ada: agent{s.User(uuid.NewString()).WithT(t)}}))
	})
}
