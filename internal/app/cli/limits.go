package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/thoughtline/thoughtline/models"
)

type limitFlags struct {
	MaxThoughtChars     count    `default:"${thoughtChars}" help:"Characters in a thought."`
	MaxNameChars        count    `default:"${nameChars}" help:"Characters in a name, title or label."`
	MaxThoughts         count    `default:"${thoughts}" help:"Thoughts in a session."`
	MaxMessageBytes     byteSize `default:"${messageBytes}" help:"Size of a message with its parts."`
	MaxMetadataBytes    byteSize `default:"${metadataBytes}" help:"Size of one object's metadata."`
	MaxJSONDepth        count    `name:"max-json-depth" default:"${jsonDepth}" help:"Levels in a JSON value."`
	MaxTags             count    `default:"${tags}" help:"Tags on a conversation."`
	MaxNodes            count    `default:"${nodes}" help:"Nodes in a conversation."`
	MaxPageSize         count    `default:"${pageSize}" help:"Items in a page."`
	MaxRequestBytes     byteSize `default:"${requestBytes}" help:"Size of a request."`
	MaxRequestValues    count    `default:"${requestValues}" help:"JSON values in a request."`
	MaxQueryDepth       count    `default:"${queryDepth}" help:"Levels in a query."`
	MaxQueryFields      count    `default:"${queryFields}" help:"Fields in a query, with its fragments spread out."`
	MaxQueryTokens      count    `default:"${queryTokens}" help:"Tokens in a query's text."`
	MaxResponseObjects  count    `default:"${responseObjects}" help:"Objects in a response."`
	MaxResponseBytes    byteSize `default:"${responseBytes}" help:"Memory for a response's fields and text."`
	MaxOperationTime    duration `default:"${operationTime}" help:"Time for a query or a mutation."`
	MaxSubscriptions    count    `default:"${subscriptions}" help:"Open operations on one socket."`
	MaxImportBytes      byteSize `default:"${importBytes}" help:"Size of an imported file, once unpacked."`
	MaxImportEntryBytes byteSize `default:"${importEntryBytes}" help:"Size of one conversation's JSON in an imported file."`
	MaxStreamSilence    duration `default:"${streamSilence}" help:"Time between a client's chunks, before the version fails."`
	MaxToolWait         duration `default:"${toolWait}" help:"Time for a tool's result, before the reply fails."`
	ReplyLease          duration `default:"${replyLease}" help:"How soon a reply fails after its server has died."`
	RateLimit           float64  `placeholder:"N" help:"Operations a second for each user on each replica (default: no limit)."`
	StorageQuota        byteSize `placeholder:"SIZE" help:"Storage for each user (default: no limit)."`
}

func (f limitFlags) limits() (models.Limits, error) {
	switch {
	case f.MaxNameChars > models.MaxNameChars:
		return models.Limits{}, fmt.Errorf("--max-name-chars can be %d at most", models.MaxNameChars)
	case min(f.MaxMessageBytes, f.MaxMetadataBytes, f.MaxRequestBytes, f.MaxResponseBytes, f.MaxImportBytes, f.MaxImportEntryBytes) == 0:
		return models.Limits{}, errors.New("a --max-…-bytes limit must be more than 0")
	case time.Duration(f.ReplyLease) < time.Second:
		return models.Limits{}, errors.New("--reply-lease must be 1s or more")
	case !(f.RateLimit >= 0 && f.RateLimit <= 1e9):
		return models.Limits{}, errors.New("--rate-limit must be a number of operations a second, or 0 for no limit")
	}
	return models.Limits{
		ThoughtChars: int(f.MaxThoughtChars), NameChars: int(f.MaxNameChars), ThoughtsPerSession: int(f.MaxThoughts),
		MessageBytes: int(f.MaxMessageBytes), MetadataBytes: int(f.MaxMetadataBytes), JSONDepth: int(f.MaxJSONDepth),
		Tags: int(f.MaxTags), NodesPerConversation: int(f.MaxNodes), PageSize: int(f.MaxPageSize),
		StreamSilence: time.Duration(f.MaxStreamSilence), ToolWait: time.Duration(f.MaxToolWait), ReplyLease: time.Duration(f.ReplyLease),
		RequestBytes: int(f.MaxRequestBytes), RequestValues: int(f.MaxRequestValues),
		QueryDepth: int(f.MaxQueryDepth), QueryFields: int(f.MaxQueryFields), QueryTokens: int(f.MaxQueryTokens),
		ResponseObjects: int(f.MaxResponseObjects), ResponseBytes: int(f.MaxResponseBytes),
		OperationTime: time.Duration(f.MaxOperationTime), SubscriptionsPerSocket: int(f.MaxSubscriptions),
		ImportBytes: int(f.MaxImportBytes), ImportConversationBytes: int(f.MaxImportEntryBytes),
	}, nil
}
