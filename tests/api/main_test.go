// Package api_test checks the GraphQL API from outside, through a real server and real Postgres.
package api_test

import (
	"testing"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type V = apitest.V

var (
	input = apitest.Input
	strs  = apitest.Strings
)

// setup marks the test as parallel, starts a server for it, and returns a client of the user ada.
func setup(t *testing.T, options ...func(*server.Config)) (*apitest.Server, *apitest.Client) {
	t.Helper()
	t.Parallel()
	s := apitest.Start(t, options...)
	return s, s.User("ada")
}

const awkwardText = "a \"quote\", a \\, a NUL \x00, a line\nand 中文 😀"
