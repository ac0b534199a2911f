package llm

import (
	"math"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// readUsage takes the figures of either API, under the names that the providers give them.
func (a *Answer) readUsage(reported gjson.Result) {
	count := func(paths ...string) *int {
		for _, path := range paths {
			if value := reported.Get(path); value.Type == gjson.Number {
				return new(int(min(max(value.Num, 0), math.MaxInt32)))
			}
		}
		return nil
	}
	usage := &models.TokenUsage{
		InputTokens: count("prompt_tokens", "input_tokens"), OutputTokens: count("completion_tokens", "output_tokens"),
		CachedInputTokens: count("prompt_tokens_details.cached_tokens", "input_tokens_details.cached_tokens", "prompt_cache_hit_tokens", "cache_read_input_tokens"),
		CacheWriteTokens:  count("prompt_tokens_details.cache_write_tokens", "input_tokens_details.cache_write_tokens", "cache_creation_input_tokens"),
		ReasoningTokens:   count("completion_tokens_details.reasoning_tokens", "output_tokens_details.reasoning_tokens"),
	}
	if usage.InputTokens == nil && usage.OutputTokens == nil {
		return
	}
	if cost := reported.Get("cost"); cost.Type == gjson.Number && models.ValidCost(cost.Num) {
		usage.Cost = &cost.Num
	}
	// Some providers count cached or reasoning tokens beside the input or the output, and not within it.
	usage.InputTokens = including(usage.InputTokens, models.Deref(usage.CachedInputTokens)+models.Deref(usage.CacheWriteTokens))
	reasoning := models.Deref(usage.ReasoningTokens)
	if sum := models.Deref(usage.InputTokens) + models.Deref(usage.OutputTokens); reasoning > 0 && models.Deref(count("total_tokens")) == sum+reasoning {
		usage.OutputTokens = new(models.Deref(usage.OutputTokens) + reasoning)
	}
	usage.OutputTokens = including(usage.OutputTokens, reasoning)
	a.Usage = usage
}

// including adds the part to a total that is too small to hold it.
func including(total *int, part int) *int {
	if part <= models.Deref(total) {
		return total
	}
	return new(min(models.Deref(total)+part, math.MaxInt32))
}
