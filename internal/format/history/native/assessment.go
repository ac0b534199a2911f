package native

import (
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// This file holds what V2 has no field for among a version's figures: the parts of its usage, its cost and its feedback.

func readUsageDetails(value gjson.Result, usage *models.TokenUsage) {
	usage.CachedInputTokens, usage.CacheWriteTokens = countOf(value.Get("cachedInputTokens")), countOf(value.Get("cacheWriteTokens"))
	usage.ReasoningTokens = countOf(value.Get("reasoningTokens"))
	if cost := value.Get("cost"); cost.Type == gjson.Number && models.ValidCost(cost.Num) {
		usage.Cost = &cost.Num
	}
}

func readFeedback(c *tree.Conversation, value gjson.Result) *models.Feedback {
	rating := models.Rating(value.Get("rating").Str)
	if rating == models.RatingUp || rating == models.RatingDown {
		return &models.Feedback{Rating: rating, Comment: textOf(value.Get("comment")), CreatedAt: firstTime(value.Get("timestamp"))}
	}
	if value.Type != gjson.Null {
		c.Warnf("a version's feedback is left out, because its rating is neither UP nor DOWN")
	}
	return nil
}

func writeAssessment(extension fields, version *tree.Version) {
	details := version.Usage
	if details.InputTokens, details.OutputTokens = nil, nil; details != (models.TokenUsage{}) {
		extension["usage"] = details
	}
	if feedback := version.Feedback; feedback != nil {
		written := fields{"rating": feedback.Rating, "timestamp": feedback.CreatedAt.UTC()}
		set(written, "comment", feedback.Comment)
		extension["feedback"] = written
	}
}
