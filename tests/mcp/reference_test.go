package mcp_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/process"
	"github.com/thoughtline/thoughtline/tests/protocols/nodetest"
)

func TestTheTypeScriptClientGetsTheReferenceServersAnswers(t *testing.T) {
	s, ada := setup(t)
	report := nodetest.Start(t, s.URL, ada.Token, "clients/compare.mjs", process.Binary()).Exits(0)
	require.Equal(t, "stdio: 76 alike, 11 refused alike\nhttp: 76 alike, 11 refused alike\n", report)
}
