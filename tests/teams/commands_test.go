package teams_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

// operator runs the real program against the server, with ada's token.
type operator struct{ *process.Shell }

func (s team) operator(t *testing.T) operator {
	t.Helper()
	return operator{process.NewShell(t, "THOUGHTLINE_URL="+s.URL, "THOUGHTLINE_TOKEN="+s.ada.Token)}
}

func (o operator) run(args ...string) string { return o.Start(args...).Output() }

func (o operator) fails(t *testing.T, message string, args ...string) {
	t.Helper()
	command := o.Start(args...)
	assert.NotZero(t, command.Wait())
	assert.Contains(t, command.Stderr.String(), message)
}

func TestTheOperatorManagesUsersAndKeys(t *testing.T) {
	s := setup(t)
	o := s.operator(t)
	o.fails(t, `there is no user "support"`, "users", "set-role", "support", "viewer")
	o.run("users", "add", "support")
	o.fails(t, "MEMBER, VIEWER or ADMIN", "users", "set-role", "support", "owner")
	o.run("users", "set-role", "support", "viewer")
	key := s.WithToken(strings.TrimSpace(o.run("keys", "create", "wall", "--user", "support", "--read-only", "--ttl", "1d")))
	assert.Equal(t, "VIEWER", key.Must(whoAmI, nil).Get("role").String())
	o.fails(t, "--admins", "users", "list", "--token", s.User("member").Token)

	o.run("users", "disable", "support")
	key.Fails("UNAUTHENTICATED", whoAmI, nil)
	assert.Regexp(t, `(?m)^support +VIEWER +true +0 `, o.run("users", "list"))
	o.run("users", "enable", "support")
	token := s.User("support")
	o.run("users", "revoke-tokens", "support")
	token.Fails("UNAUTHENTICATED", whoAmI, nil)

	listed := gjson.Parse(o.run("keys", "list", "--format", "json")).Get("0")
	assert.Equal(t, []string{"support", "wall", "true"}, strs(listed.Get("[user,name,readOnly]")))
	assert.WithinDuration(t, time.Now().Add(24*time.Hour), listed.Get("expiresAt").Time(), time.Hour)
	secret := o.Start("keys", "revoke", key.Token)
	assert.NotZero(t, secret.Wait())
	assert.NotContains(t, secret.Stderr.String(), key.Token)
	o.run("keys", "revoke", listed.Get("id").String())
	key.Fails("UNAUTHENTICATED", whoAmI, nil)
}

func TestErasingAsksFirst(t *testing.T) {
	s := setup(t)
	o, customer := s.operator(t), fill(s.User("a customer"))
	o.run("export", "--acting-for", "a customer", "--output", "theirs.zip")
	archive, err := os.ReadFile(filepath.Join(o.Home, "theirs.zip"))
	require.NoError(t, err)
	assert.Contains(t, unzipped(t, archive), customer.marker)
	o.fails(t, "Thoughtline-User", "export", "--acting-for", "")

	o.fails(t, "nothing was erased", "users", "erase", "a customer")
	assert.NotZero(t, o.Exec("sh", "-c", `echo no | thoughtline users erase "a customer"`).Wait())
	idOf(customer.Client)
	assert.Contains(t, o.Exec("sh", "-c", `echo yes | thoughtline users erase "a customer"`).Output(), "is erased")
	customer.Fails("UNAUTHENTICATED", whoAmI, nil)
	o.run("users", "add", "another")
	assert.Contains(t, o.run("users", "erase", "another", "--yes"), "is erased")
}

func TestUsersTextStaysTextInTablesAndSpreadsheets(t *testing.T) {
	s := setup(t)
	o := s.operator(t)
	for i, subject := range []string{"=cmd|' /C calc'!A0", "\x1b[2Jred\u202e\nline", " @sum;-1"} {
		user := s.User(subject)
		user.Must(`mutation($input: AppendMessagesInput!) { appendMessages(input: $input) { id } }`, input(V{"conversationId": user.NewConversation(), "messages": []V{{
			"role": "ASSISTANT", "createdAt": fmt.Sprintf("2026-06-0%dT23:30:00Z", i+1), "message": V{"content": "a", "author": "+model", "usage": V{"inputTokens": 20_000_000, "cost": 0.0000005}},
		}}}))
	}
	report := []string{"usage", "--from", "2026-06-01", "--to", "2026-06-04", "--time-zone", "Asia/Tokyo", "--interval", "day", "--by", "model,user"}
	rows, err := csv.NewReader(strings.NewReader(o.run(append(report, "--format", "csv")...))).ReadAll()
	require.NoError(t, err)
	assert.Equal(t, [][]string{
		{"start", "model", "user", "inputTokens", "cachedInputTokens", "cacheWriteTokens", "outputTokens", "reasoningTokens", "cost"},
		{"2026-06-02T00:00:00+09:00", "'+model", "'=cmd|' /C calc'!A0", "20000000", "0", "0", "0", "0", "0.0000005"},
		{"2026-06-03T00:00:00+09:00", "'+model", "\x1b[2Jred\u202e\nline", "20000000", "0", "0", "0", "0", "0.0000005"},
		{"2026-06-04T00:00:00+09:00", "'+model", "' @sum;'-1", "20000000", "0", "0", "0", "0", "0.0000005"},
	}, rows)
	for _, table := range []string{o.run(report...), o.run("users", "list")} {
		assert.Contains(t, table, `"\x1b[2Jred\u202e\nline"`)
		assert.NotContains(t, table, "\x1b")
	}
	assert.EqualValues(t, 20_000_000, gjson.Get(o.run("usage", "--from", "2026-01-01", "--user", " @sum;-1", "--format", "json"), "0.inputTokens").Int())
	o.fails(t, "--from must be a date", "usage", "--from", "last week")
}
