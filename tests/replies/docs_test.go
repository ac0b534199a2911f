package replies_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"
)

var (
	graphQLBlock = regexp.MustCompile("(?s)```graphql\n(.*?)```")
	idVariable   = regexp.MustCompile(`\$(\w+): ID!`)
)

// The manual's examples share their variables, so a later one can use what an earlier one made.
func TestTheManualsExamplesRun(t *testing.T) {
	c := setup(t)
	ids, ran := V{}, 0
	for _, page := range []string{"README.md", "docs/api.md", "docs/models.md"} {
		text, err := os.ReadFile(filepath.Join("..", "..", page))
		require.NoError(t, err)
		for _, block := range graphQLBlock.FindAllStringSubmatch(string(text), -1) {
			for _, variable := range idVariable.FindAllStringSubmatch(block[1], -1) {
				if ids[variable[1]] == nil {
					ids[variable[1]] = uuid.NewString()
				}
			}
			if strings.HasPrefix(block[1], "subscription") {
				live := c.Subscribe(block[1], ids)
				c.Think(c.NewSession(), "Live")
				require.Equal(t, "Live", live.Next().Get("thought.content").String())
			} else {
				c.Data(block[1], ids)
			}
			ran++
		}
	}
	require.GreaterOrEqual(t, ran, 6)
	c.Must(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": ids["conversation"]})
}
