package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/models"
)

type limitFlags struct {
	MaxThoughtChars     count    `default:"${thoughtChars}" help:"The most characters in a thought."`
	MaxNameChars        count    `default:"${nameChars}" help:"The most characters in a name, title or label."`
	MaxThoughts         count    `default:"${thoughts}" help:"The most thoughts in a session."`
	MaxSessionDepth     count    `default:"${sessionDepth}" help:"The most levels of sub-agents below a session."`
	MaxMessageBytes     byteSize `default:"${messageBytes}" help:"The largest size of a message with its parts."`
	MaxFileBytes        byteSize `default:"${fileBytes}" help:"The largest size of an uploaded file."`
	MaxMetadataBytes    byteSize `default:"${metadataBytes}" help:"The largest size of one object's metadata."`
	MaxJSONDepth        count    `name:"max-json-depth" default:"${jsonDepth}" help:"The most levels of nesting in a JSON value."`
	MaxTags             count    `default:"${tags}" help:"The most tags on a conversation."`
	MaxNodes            count    `default:"${nodes}" help:"The most nodes in a conversation."`
	MaxPageSize         count    `default:"${pageSize}" help:"The most items in a page."`
	MaxRequestBytes     byteSize `default:"${requestBytes}" help:"The largest size of a request."`
	MaxRequestValues    count    `default:"${requestValues}" help:"The most JSON values in a request."`
	MaxQueryDepth       count    `default:"${queryDepth}" help:"The most levels of nesting in a query."`
	MaxQueryFields      count    `default:"${queryFields}" help:"The most fields in a query, counted with its fragments expanded."`
	MaxQueryTokens      count    `default:"${queryTokens}" help:"The most lexical tokens in a query's text."`
	MaxResponseObjects  count    `default:"${responseObjects}" help:"The most objects in a response."`
	MaxResponseBytes    byteSize `default:"${responseBytes}" help:"The most memory for a response's fields and text."`
	MaxOperationTime    duration `default:"${operationTime}" help:"How long a query or a mutation may run."`
	MaxSubscriptions    count    `default:"${subscriptions}" help:"The most open operations on one WebSocket."`
	MaxImportBytes      byteSize `default:"${importBytes}" help:"The largest size of an imported file, once unpacked."`
	MaxImportEntryBytes byteSize `default:"${importEntryBytes}" help:"The largest size of one conversation's JSON in an imported file."`
	MaxStreamSilence    duration `default:"${streamSilence}" help:"How long a streamed message may go without a chunk before it fails."`
	MaxToolWait         duration `default:"${toolWait}" help:"How long a reply waits for a tool's result before it fails."`
	ReplyLease          duration `default:"${replyLease}" help:"How long after its server dies a generated reply is marked as failed."`
	MemoryLimit         byteSize `default:"${memoryLimit}" help:"The memory for all work in flight on this replica. Work that does not fit waits. Idle subscriptions come on top."`
	MaxUserOperations   count    `default:"${userOperations}" help:"The most queries and mutations that one user may have running or waiting on each replica."`
	RateLimit           float64  `placeholder:"N" help:"The most operations per second for each user on each replica (default: no limit)."`
	DailyTokenBudget    int64    `placeholder:"N" help:"The most tokens that the server's model may use for each user in a day (default: no limit)."`
	StorageQuota        byteSize `placeholder:"SIZE" help:"The most storage that each user may take up (default: no limit)."`
}

func (f limitFlags) limits() (models.Limits, error) {
	switch {
	case f.MaxNameChars > models.MaxNameChars:
		return models.Limits{}, fmt.Errorf("--max-name-chars can be %d at most", models.MaxNameChars)
	case min(f.MaxMessageBytes, f.MaxFileBytes, f.MaxMetadataBytes, f.MaxRequestBytes, f.MaxResponseBytes, f.MaxImportBytes, f.MaxImportEntryBytes) == 0:
		return models.Limits{}, errors.New("every --max-…-bytes limit must be more than 0")
	case time.Duration(f.ReplyLease) < time.Second:
		return models.Limits{}, errors.New("--reply-lease must be 1s or more")
	case f.MemoryLimit < fair.MinMemoryLimit:
		return models.Limits{}, fmt.Errorf("--memory-limit must be %dMiB or more", fair.MinMemoryLimit>>20)
	case f.DailyTokenBudget < 0:
		return models.Limits{}, errors.New("--daily-token-budget must not be negative")
	case !(f.RateLimit >= 0 && f.RateLimit <= 1e9):
		return models.Limits{}, errors.New("--rate-limit must be a number of operations a second, or 0 for no limit")
	}
	return models.Limits{
		ThoughtChars: int(f.MaxThoughtChars), NameChars: int(f.MaxNameChars), ThoughtsPerSession: int(f.MaxThoughts),
		MessageBytes: int(f.MaxMessageBytes), MetadataBytes: int(f.MaxMetadataBytes), JSONDepth: int(f.MaxJSONDepth),
		Tags: int(f.MaxTags), NodesPerConversation: int(f.MaxNodes), PageSize: int(f.MaxPageSize),
		SessionDepth: int(f.MaxSessionDepth), FileBytes: int(f.MaxFileBytes),
		StreamSilence: time.Duration(f.MaxStreamSilence), ToolWait: time.Duration(f.MaxToolWait), ReplyLease: time.Duration(f.ReplyLease),
		RequestBytes: int(f.MaxRequestBytes), RequestValues: int(f.MaxRequestValues),
		QueryDepth: int(f.MaxQueryDepth), QueryFields: int(f.MaxQueryFields), QueryTokens: int(f.MaxQueryTokens),
		ResponseObjects: int(f.MaxResponseObjects), ResponseBytes: int(f.MaxResponseBytes),
		OperationTime: time.Duration(f.MaxOperationTime), SubscriptionsPerSocket: int(f.MaxSubscriptions),
		ImportBytes: int(f.MaxImportBytes), ImportConversationBytes: int(f.MaxImportEntryBytes),
	}, nil
}
