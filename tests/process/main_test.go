// Package process_test checks the built binary: its commands, its start-up and its shutdown.
package process_test

import (
	"testing"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestMain(m *testing.M) { process.Main(m) }

type V = apitest.V

func subject(c *apitest.Client) string {
	c.T.Helper()
	return c.Must(`{ viewer { subject } }`, nil).Get("subject").String()
}
