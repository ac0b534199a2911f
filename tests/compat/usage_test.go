package compat

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestAnUpgradeFillsTheLedgerWithoutForksAndImports(t *testing.T) {
	t.Parallel()
	database := loadFirstRelease(t)
	// The recording has one version with usage, and a fork's copy of it. This makes another look imported.
	pgtest.Exec(t, database, `UPDATE message_versions SET input_tokens = 1000, external_id = 'imported'
		WHERE id = (SELECT id FROM message_versions WHERE input_tokens IS NULL ORDER BY created_at DESC LIMIT 1)`)
	user := apitest.Start(t, keepForEver, func(config *server.Config) { config.DatabaseURL = database }).User(owner)

	const report = `{ usage(from: "2000-01-01T00:00:00Z", groupBy: [MODEL]) { model inputTokens outputTokens cost } }`
	assert.JSONEq(t, `[{"model": "navigator", "inputTokens": 120, "outputTokens": 45, "cost": null}]`, user.Must(report, nil).Raw)
	original := pgtest.Value[string](t, database, "SELECT id::text FROM message_versions WHERE input_tokens = 120 AND NOT usage_copied")
	user.Must(`mutation($id: ID!) { updateVersion(id: $id, input: {usage: {inputTokens: 100, cost: 2}}) { id } }`, V{"id": original})
	assert.JSONEq(t, `[{"model": "navigator", "inputTokens": 100, "outputTokens": 0, "cost": 2}]`, user.Must(report, nil).Raw)
}
