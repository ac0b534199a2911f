package compat

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/cli"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// readRestored asks for every field that an archive keeps. It asks for no ids, since restored objects get new ones.
const readRestored = `{ dataSources { name metadata }
	sessions { nodes { name problemStatement status finalAnswer jobId agent estimatedTotalThoughts metadata createdAt completedAt version { content }
		parent { name } continues { name } conversation { title } branches { name from { thoughtNumber } }
		thoughts { thoughtNumber content revisesThoughtNumber branch confidence metadata createdAt } } }
	conversations(archived: null) { nodes { dataSource { name } title titleSource systemPrompt tags pinned archived metadata createdAt lastActivityAt
		context { openAIMessages } bookmarks { label node { createdAt } } leaves { totalCount } nodes { totalCount }
		messages { nodes { kind role hidden pinned metadata createdAt children { createdAt }
			versions { isCurrent status error author metadata createdAt feedback { rating comment createdAt }
				usage { inputTokens outputTokens cachedInputTokens cacheWriteTokens reasoningTokens cost }
				parts { __typename metadata ... on TextPart { text } ... on ReasoningPart { text } ... on Attachment { filename mediaType url attached: text file { filename size sha256 } }
					... on DataPart { type data } ... on ToolCall { callId name step input status output error } } } } } } } }`

func runClient(t *testing.T, site *apitest.Site, args ...string) {
	t.Helper()
	var output strings.Builder
	status := cli.Run(t.Context(), append(args, "--url", site.URL, "--token", site.User(owner).Token), &output, &output)
	require.Zero(t, status, "%s", &output)
}

// recordArchive exports the owner's account, and records what a restored copy must answer.
func recordArchive(t *testing.T, site *apitest.Site, r release) {
	runClient(t, site, "export", "-o", r.path(archiveFile))
	write(t, r.path(restoredFile), encode(t, request{User: owner, Query: oneLine(readRestored)}.send(t, site)))
}

func TestReleasedArchivesRestoreWhole(t *testing.T) { forEachRelease(t, checkArchive) }

func checkArchive(t *testing.T, r release) {
	site := apitest.Start(t, keepForEver).Site
	runClient(t, site, "import", r.path(archiveFile))
	recorded := decode[exchange](t, read(t, r.path(restoredFile)))
	require.NotNil(t, recorded.Data)
	requireAnswers(t, site, []exchange{recorded})
}
