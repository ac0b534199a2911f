package teams_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/store/usage"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

const (
	figures      = "inputTokens cachedInputTokens cacheWriteTokens outputTokens reasoningTokens cost"
	correctUsage = `mutation($id: ID!, $usage: TokenUsageInput) { updateVersion(id: $id, input: {usage: $usage}) { usage { ` + figures + ` } } }`
)

func withPrices(config *server.Config) {
	config.ModelPrices = usage.Prices{"small": {Input: 2, CachedInput: 0.5, CacheWrite: 4, Output: 10}}
}

func total(user *apitest.Client) gjson.Result {
	user.T.Helper()
	return user.Must(`{ usage(from: `+longAgo+`) { `+figures+` } }`, nil).Get("0")
}

func finishWith(answer *model.Exchange, reported string) {
	answer.Reason("stop").Data(`{"choices":[],"usage":` + reported + `}`).Data("[DONE]").Close()
}

func TestEachProvidersCachedAndReasoningTokensCountOnce(t *testing.T) {
	scripted := model.Start(t)
	s := setup(t, withModel(scripted), withPrices)
	// 300 fresh tokens at 2, 600 cached at 0.5, 100 written at 4 and 50 of output at 10 are 1,800 millionths.
	const usual = `{"inputTokens":1000,"cachedInputTokens":600,"cacheWriteTokens":100,"outputTokens":50,"reasoningTokens":30,"cost":0.0018}`
	const cache = `"prompt_tokens_details":{"cached_tokens":600,"cache_write_tokens":100},`
	const reasoning = `"completion_tokens_details":{"reasoning_tokens":30}`
	for reported, wanted := range map[string]string{
		`{"prompt_tokens":1000,"completion_tokens":50,"total_tokens":1050,` + cache + reasoning + `}`:                                     usual,
		`{"prompt_tokens":1000,"completion_tokens":20,"total_tokens":1050,` + cache + reasoning + `}`:                                     usual,
		`{"prompt_tokens":1000,"completion_tokens":50,"prompt_cache_hit_tokens":600,"cache_creation_input_tokens":100,` + reasoning + `}`: usual,
		`{"prompt_tokens":300,"completion_tokens":50,"cache_read_input_tokens":600,"cache_creation_input_tokens":100,` + reasoning + `}`:  usual,
		`{"prompt_tokens":1000,"completion_tokens":50,"cache_read_input_tokens":600,"cost":{"total":1},` + cache + reasoning + `}`:        usual,
		`{"prompt_tokens":1000,"completion_tokens":50,"cost":0.25,` + cache + reasoning + `}`:                                             strings.Replace(usual, "0.0018", "0.25", 1),
	} {
		user := s.User(uuid.NewString())
		version := user.Must(generate, V{"id": question(user)}).Get("id").String()
		finishWith(scripted.Next().SendText("Assam."), reported)
		awaitStatus(t, user, version, "COMPLETE")
		assert.JSONEq(t, wanted, readVersion(user, version, "usage { "+figures+" }").Get("usage").Raw, reported)
		assert.JSONEq(t, wanted, total(user).Raw, reported)
		user.Fails("INVALID_STATE", correctUsage, V{"id": version, "usage": V{"inputTokens": 0}})
	}
}

func TestTitlesAndRepliesThatWereCutOffAreCounted(t *testing.T) {
	scripted := model.Start(t)
	s := setup(t, withModel(scripted))
	s.ada.AppendMessage(s.ada.NewConversation(), "USER", "Which tea?")
	scripted.NextUnstreamed().Respond(http.StatusOK, `{"choices":[{"message":{"content":"Tea"},"finish_reason":"stop"}],"usage":{"prompt_tokens":40,"completion_tokens":2}}`)
	apitest.Eventually(t, "the title is counted", func() bool { return total(s.ada).Get("[inputTokens,outputTokens]").Raw == "[40,2]" })

	user := s.User("impatient")
	version := user.Must(generate, V{"id": question(user)}).Get("id").String()
	scripted.Next().SendText(strings.Repeat("word", 100))
	apitest.Eventually(t, "the text has arrived", func() bool { return readVersion(user, version, "content").Get("content").String() != "" })
	user.Must(finish, input(V{"versionId": version, "status": "CANCELLED", "usage": V{"inputTokens": 0, "outputTokens": 0}}))
	apitest.Eventually(t, "the output is estimated", func() bool { return total(user).Get("outputTokens").Int() == 100 })
	assert.Positive(t, total(user).Get("inputTokens").Int())
}

func TestImpossibleUsageIsRefused(t *testing.T) {
	s := setup(t)
	_, version := reply(s.ada, s.ada.NewConversation(), V{"content": "a"})
	for _, figures := range []V{
		{"inputTokens": -1}, {"cachedInputTokens": 1}, {"inputTokens": 3, "cachedInputTokens": 2, "cacheWriteTokens": 2}, {"outputTokens": 1, "reasoningTokens": 2}, {"cost": -0.1}, {"cost": 1e300},
	} {
		s.ada.Fails("BAD_INPUT", correctUsage, V{"id": version, "usage": figures})
	}
	assert.Equal(t, "[0,null]", total(s.ada).Get("[inputTokens,cost]").Raw)
}

// recount is what the ledger must say, kept as the plainest possible list.
type recount struct {
	t        *testing.T
	random   *rand.Rand
	scripted *model.Server
	// spent has the figures of each of the server's requests and of each version of a client's.
	spent map[string]*spending
}

type spending struct {
	user, model                        string
	input, cached, output, costInMilli int
}

// spender is a user in the random mix, with one conversation.
type spender struct {
	*apitest.Client
	name, conversation, leaf string
	// own and copied list the versions that the user may correct.
	own, copied []string
}

func (r *recount) invent(key string, user *spender, model string) V {
	s := &spending{user: user.name, model: model, input: 10 + r.random.IntN(1000), cached: r.random.IntN(10), output: r.random.IntN(500), costInMilli: r.random.IntN(2000)}
	r.spent[key] = s
	return V{"inputTokens": s.input, "cachedInputTokens": s.cached, "outputTokens": s.output, "cost": float64(s.costInMilli) / 1000}
}

func (r *recount) generated(user *spender, end func(*model.Exchange), status string) {
	id := uuid.NewString()
	mutation := `mutation($id: ID, $parent: ID!) { generateReply(input: {id: $id, parentId: $parent}) { id } }`
	version := user.Must(mutation, V{"id": id, "parent": user.leaf}).Get("id").String()
	user.Must(mutation, V{"id": id, "parent": user.leaf})
	end(r.scripted.Next())
	awaitStatus(r.t, user.Client, version, status)
}

func (r *recount) reported(user *spender) string {
	figures := r.invent(uuid.NewString(), user, "small")
	return fmt.Sprintf(`{"prompt_tokens":%d,"prompt_tokens_details":{"cached_tokens":%d},"completion_tokens":%d,"cost":%g}`,
		figures["inputTokens"], figures["cachedInputTokens"], figures["outputTokens"], figures["cost"])
}

func (r *recount) step(user *spender) {
	author, id := []string{"small", "mine"}[r.random.IntN(2)], uuid.NewString()
	twice := func(mutation string, variables V) {
		user.Must(mutation, variables)
		user.Must(mutation, variables)
	}
	add := func(message V) {
		message["id"], message["author"], user.own = id, author, append(user.own, id)
		twice(apitest.AppendMessage, input(V{"id": uuid.NewString(), "conversationId": user.conversation, "role": "ASSISTANT", "message": message}))
	}
	copies := func(conversation string) {
		user.copied = append(user.copied, strs(user.Must(`query($id: ID!) { conversation(id: $id) { nodes { nodes { versions { id usage { cost } } } } } }`,
			V{"id": conversation}).Get("nodes.nodes.#.versions|@flatten|#(usage.cost>0)#.id"))...)
	}
	switch r.random.IntN(11) {
	case 0:
		r.generated(user, func(answer *model.Exchange) { finishWith(answer.SendText("Assam."), r.reported(user)) }, "COMPLETE")
	case 1:
		// An empty answer fails, and has been paid for.
		r.generated(user, func(answer *model.Exchange) { finishWith(answer, r.reported(user)) }, "FAILED")
	case 2:
		r.generated(user, func(answer *model.Exchange) { answer.Respond(http.StatusUnauthorized, `{"error":{"message":"no"}}`) }, "FAILED")
	case 3:
		add(V{"content": "text", "usage": r.invent(id, user, author)})
	case 4:
		add(V{"streaming": true})
		paused := user.Must(finish, input(V{"versionId": id, "status": "AWAITING_TOOLS", "usage": r.invent(id, user, author)}))
		user.Must(`mutation($id: ID!, $revision: Int!) { reopenVersion(id: $id, expectedRevision: $revision) { id } }`, V{"id": id, "revision": paused.Get("revision").Int()})
		twice(finish, input(V{"versionId": id, "status": "CANCELLED", "usage": r.invent(id, user, author)}))
	case 5:
		message := V{"id": id, "content": "text", "author": author, "usage": r.invent(id, user, author)}
		user.own = append(user.own, id)
		twice(`mutation($input: AppendMessagesInput!) { appendMessages(input: $input) { id } }`, input(V{"conversationId": user.conversation,
			"messages": []V{{"id": uuid.NewString(), "role": "ASSISTANT", "message": message, "createdAt": "2024-05-06T07:08:09.123456789Z"}}}))
	case 6, 7:
		if len(user.own) > 0 {
			version := user.own[r.random.IntN(len(user.own))]
			twice(correctUsage, V{"id": version, "usage": r.invent(version, user, r.spent[version].model)})
		}
		if len(user.copied) > 0 {
			user.Must(correctUsage, V{"id": user.copied[r.random.IntN(len(user.copied))], "usage": V{"inputTokens": 99_999}})
		}
	case 8:
		leaf := user.Must(`query($id: ID!) { conversation(id: $id) { leaf { id } } }`, V{"id": user.conversation}).Get("leaf.id").String()
		copies(user.Must(`mutation($id: ID!) { forkConversation(input: {nodeId: $id}) { id } }`, V{"id": leaf}).Get("id").String())
	default:
		exported := user.Must(`query($id: ID!) { conversation(id: $id) { export } }`, V{"id": user.conversation}).Get("export").String()
		twice(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": user.conversation})
		copies(user.Import([]byte(exported)).Get("entries.0.conversation.id").String())
		user.begin()
	}
}

func (s *spender) begin() {
	s.conversation, s.own = s.NewConversation(V{"title": "Tea"}), nil
	s.leaf = s.AppendMessage(s.conversation, "USER", "Which tea?")
}

func TestTheLedgerAgreesWithARecount(t *testing.T) {
	r := &recount{t: t, random: rand.New(rand.NewPCG(1, 2)), scripted: model.Start(t), spent: map[string]*spending{}}
	s := setup(t, withModel(r.scripted), withPrices)
	spenders := []*spender{{Client: s.User("a"), name: "a"}, {Client: s.ada.ActingFor("b"), name: "b"}}
	for _, user := range spenders {
		user.begin()
	}
	for range 150 {
		r.step(spenders[r.random.IntN(len(spenders))])
	}

	wanted, reported := map[string][4]int{}, map[string][4]int{}
	for _, s := range r.spent {
		sum := wanted[s.user+" "+s.model]
		wanted[s.user+" "+s.model] = [4]int{sum[0] + s.input, sum[1] + s.cached, sum[2] + s.output, sum[3] + s.costInMilli}
	}
	for _, row := range s.ada.Must(`{ usage(from: `+longAgo+`, groupBy: [USER, MODEL], allUsers: true) { user { subject } model `+figures+` } }`, nil).Array() {
		count := func(field string) int { return int(row.Get(field).Int()) }
		reported[row.Get("user.subject").String()+" "+row.Get("model").String()] = [4]int{
			count("inputTokens"), count("cachedInputTokens"), count("outputTokens"), int(math.Round(row.Get("cost").Float() * 1000)),
		}
	}
	require.Len(t, wanted, 4)
	assert.Equal(t, wanted, reported)
}

func TestUsageFollowsTheDaysOfItsTimeZone(t *testing.T) {
	s := setup(t, withPrices)
	// In Berlin, 29 March 2026 has 23 hours.
	var messages []V
	for i, at := range []string{"2026-03-28T22:59:59Z", "2026-03-28T23:00:00Z", "2026-03-29T21:59:59Z", "2026-03-29T22:00:00Z", "2026-03-31T22:00:00Z"} {
		messages = append(messages, V{"role": "ASSISTANT", "createdAt": at, "message": V{"content": "a", "author": "small", "usage": V{"inputTokens": 100_000 << i}}})
	}
	s.ada.Must(`mutation($input: AppendMessagesInput!) { appendMessages(input: $input) { id } }`, input(V{"conversationId": s.ada.NewConversation(), "messages": messages}))
	report := `query($interval: Interval, $zone: String!) {
		usage(from: "2026-03-01T00:00:00Z", to: "2026-05-01T00:00:00Z", interval: $interval, timeZone: $zone) { start cost } }`
	assert.JSONEq(t, `[{"start": "2026-03-27T23:00:00.000000Z", "cost": 0.2}, {"start": "2026-03-28T23:00:00.000000Z", "cost": 1.2},
		{"start": "2026-03-29T22:00:00.000000Z", "cost": 1.6}, {"start": "2026-03-31T22:00:00.000000Z", "cost": 3.2}]`, s.ada.Must(report, V{"interval": "DAY", "zone": "Europe/Berlin"}).Raw)
	assert.JSONEq(t, `[{"start": "2026-02-28T23:00:00.000000Z", "cost": 3}, {"start": "2026-03-31T22:00:00.000000Z", "cost": 3.2}]`,
		s.ada.Must(report, V{"interval": "MONTH", "zone": "Europe/Berlin"}).Raw)
	assert.EqualValues(t, 1000, s.ada.Fails("LIMIT_EXCEEDED", report, V{"interval": "HOUR", "zone": "UTC"}).Get("extensions.limit").Int())
	s.ada.Fails("BAD_INPUT", report, V{"zone": "Berlin"})
}

func withBudget(tokens int64) func(*server.Config) {
	return func(config *server.Config) { config.DailyTokenBudget = tokens }
}

func TestFiftyRepliesAtOnceCannotMultiplyANewUsersBudget(t *testing.T) {
	scripted := model.Start(t)
	s := setup(t, withModel(scripted), withBudget(100_000))
	// The budget would be renewed in the middle of the test.
	if untilMidnight := time.Until(time.Now().Truncate(24 * time.Hour).Add(24 * time.Hour)); untilMidnight < apitest.Timeout {
		time.Sleep(untilMidnight)
	}
	replicas := []*apitest.Client{s.ada.ActingFor("new"), s.Replica(withAdmin, withModel(scripted), withBudget(100_000)).User("ada").ActingFor("new")}
	user, responses := replicas[0], make([]apitest.Response, 50)
	// What a client says of its own models is no part of the budget.
	reply(user, user.NewConversation(V{"title": "Own"}), V{"content": "a", "usage": V{"inputTokens": 500_000}})
	var questions []string
	for range responses {
		questions = append(questions, question(user))
	}
	var asking errgroup.Group
	for i := range responses {
		asking.Go(func() (err error) {
			responses[i], err = replicas[i%2].Try(t.Context(), generate, V{"id": questions[i]})
			return err
		})
	}
	require.NoError(t, asking.Wait())

	var started []string
	for _, response := range responses {
		if response.Code() == "" {
			started = append(started, response.Get("data.generateReply.id").String())
		} else {
			assert.Equal(t, `["RATE_LIMITED",100000,5]`, response.Get("errors.0.extensions.[code,limit,retryAfterSeconds]").Raw)
		}
	}
	require.Len(t, started, 4)
	var answers []*model.Exchange
	for range started {
		answers = append(answers, scripted.Next())
	}
	for _, answer := range answers {
		finishWith(answer.SendText("Assam."), `{"prompt_tokens":5000,"completion_tokens":25000}`)
	}
	for _, version := range started {
		awaitStatus(t, user, version, "COMPLETE")
	}
	assert.Contains(t, user.Fails("RATE_LIMITED", generate, V{"id": questions[0]}).Raw, "midnight UTC")
	conversations := user.Must(`{ conversations { nodes { id } } }`, nil).Get("nodes.#.id")
	user.Fails("RATE_LIMITED", `mutation($id: ID!) { regenerateTitle(conversationId: $id) { id } }`, V{"id": conversations.Get("0").String()})
	user.Must(`mutation($ids: [ID!]!) { deleteConversations(ids: $ids) }`, V{"ids": strs(conversations)})
	user.Fails("RATE_LIMITED", generate, V{"id": question(user)})
	s.ada.Must(generate, V{"id": question(s.ada)})

	pgtest.Exec(t, s.Config.DatabaseURL, "UPDATE usage_entries SET used_at = used_at - interval '1 day'")
	user.Must(generate, V{"id": question(user)})
}

func TestAReplyThatWaitedForToolsNeedsTheBudgetAgain(t *testing.T) {
	scripted := model.Start(t)
	s := setup(t, withModel(scripted), withBudget(1000))
	paused := s.ada.Must(`mutation($id: ID!) { generateReply(input: {parentId: $id, options: {tools: [{name: "look"}]}}) { id } }`, V{"id": question(s.ada)}).Get("id").String()
	scripted.Next().Call(0, "call", "look", "{}").Finish("tool_calls")
	awaitStatus(t, s.ada, paused, "AWAITING_TOOLS")
	running := s.ada.Must(generate, V{"id": question(s.ada)}).Get("id").String()

	result := `mutation($id: ID!) { setToolResult(input: {versionId: $id, callId: "call", output: 1}) { status } }`
	s.ada.Fails("RATE_LIMITED", result, V{"id": paused})
	scripted.Next().SendText("Assam.").Finish("stop")
	awaitStatus(t, s.ada, running, "COMPLETE")
	s.ada.Must(result, V{"id": paused})
	scripted.Next().SendText("Found.").Finish("stop")
	awaitStatus(t, s.ada, paused, "COMPLETE")
	assert.Equal(t, "[30,15]", total(s.ada).Get("[inputTokens,outputTokens]").Raw)
}
