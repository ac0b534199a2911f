// Package process_test checks the installed binary: its commands, its start and its end.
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
