package models

import (
	"cmp"
	"math"
)

// TokenUsage is what a model counted for a reply.
type TokenUsage struct {
	InputTokens  *int `json:"inputTokens,omitzero"`
	OutputTokens *int `json:"outputTokens,omitzero"`
	// These two are parts of InputTokens.
	CachedInputTokens *int `json:"cachedInputTokens,omitzero"`
	CacheWriteTokens  *int `json:"cacheWriteTokens,omitzero"`
	// ReasoningTokens is a part of OutputTokens.
	ReasoningTokens *int     `json:"reasoningTokens,omitzero"`
	Cost            *float64 `json:"cost,omitzero"`
}

// TokenUsageInput is the schema's name for TokenUsage as an input.
type TokenUsageInput = TokenUsage

// MaxCost is the highest cost of one version. It keeps every sum of costs finite.
const MaxCost = 1e12

// ValidCost reports whether a cost or a price is between 0 and MaxCost.
func ValidCost(cost float64) bool { return cost >= 0 && cost <= MaxCost }

// Plus returns the sums of the two, either of which may be nil. A figure that neither has stays nil.
func (u *TokenUsage) Plus(other *TokenUsage) *TokenUsage {
	if u == nil || other == nil {
		return cmp.Or(u, other)
	}
	const most = math.MaxInt32
	return &TokenUsage{
		InputTokens: sum(u.InputTokens, other.InputTokens, most), OutputTokens: sum(u.OutputTokens, other.OutputTokens, most),
		CachedInputTokens: sum(u.CachedInputTokens, other.CachedInputTokens, most), CacheWriteTokens: sum(u.CacheWriteTokens, other.CacheWriteTokens, most),
		ReasoningTokens: sum(u.ReasoningTokens, other.ReasoningTokens, most), Cost: sum(u.Cost, other.Cost, MaxCost),
	}
}

func sum[N int | float64](a, b *N, most N) *N {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return new(min(*a+*b, most))
}

// Usage is nil if the version has none of the figures.
func (v *MessageVersion) Usage() *TokenUsage {
	usage := TokenUsage{
		InputTokens: v.InputTokens, OutputTokens: v.OutputTokens, CachedInputTokens: v.CachedInputTokens,
		CacheWriteTokens: v.CacheWriteTokens, ReasoningTokens: v.ReasoningTokens, Cost: v.Cost,
	}
	if usage == (TokenUsage{}) {
		return nil
	}
	return new(usage)
}

// SetUsage replaces the figures, unless usage is nil.
func (v *MessageVersion) SetUsage(usage *TokenUsage) {
	if usage != nil {
		v.InputTokens, v.CachedInputTokens, v.CacheWriteTokens = usage.InputTokens, usage.CachedInputTokens, usage.CacheWriteTokens
		v.OutputTokens, v.ReasoningTokens, v.Cost = usage.OutputTokens, usage.ReasoningTokens, usage.Cost
	}
}

// Usage checks counts of tokens and their cost.
func (c *Checker) Usage(usage *TokenUsage) {
	if usage == nil {
		return
	}
	c.AtLeast("inputTokens", usage.InputTokens, 0)
	c.AtLeast("outputTokens", usage.OutputTokens, 0)
	c.AtLeast("cachedInputTokens", usage.CachedInputTokens, 0)
	c.AtLeast("cacheWriteTokens", usage.CacheWriteTokens, 0)
	c.AtLeast("reasoningTokens", usage.ReasoningTokens, 0)
	switch cost := Deref(usage.Cost); {
	case Deref(usage.CachedInputTokens)+Deref(usage.CacheWriteTokens) > Deref(usage.InputTokens):
		c.Fail(BadInput("inputTokens", "inputTokens must include cachedInputTokens and cacheWriteTokens; add them to it"))
	case Deref(usage.ReasoningTokens) > Deref(usage.OutputTokens):
		c.Fail(BadInput("outputTokens", "outputTokens must include reasoningTokens; add them to it"))
	case !ValidCost(cost):
		c.Fail(BadInput("cost", "cost must be between 0 and %g", MaxCost))
	}
}
