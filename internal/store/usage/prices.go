package usage

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// Prices has the operator's price for each model, by its name.
type Prices map[models.Text]Price

// Price is what a million tokens of each kind cost.
type Price struct{ Input, CachedInput, CacheWrite, Output float64 }

// Priced returns the usage with its cost, unless it has one already or the model has no price.
func (p Prices) Priced(model *models.Text, usage *models.TokenUsage) *models.TokenUsage {
	price, known := p[models.Deref(model)]
	if !known || usage == nil || usage.Cost != nil || usage.InputTokens == nil && usage.OutputTokens == nil {
		return usage
	}
	count := func(tokens *int) float64 { return float64(models.Deref(tokens)) }
	cached, written := count(usage.CachedInputTokens), count(usage.CacheWriteTokens)
	perMillion := (count(usage.InputTokens)-cached-written)*price.Input + cached*price.CachedInput + written*price.CacheWrite + count(usage.OutputTokens)*price.Output
	priced := *usage
	priced.Cost = new(min(roundCost(perMillion/1e6), models.MaxCost))
	return &priced
}

// roundCost removes the noise that binary fractions leave in a sum.
func roundCost(cost float64) float64 { return math.Round(cost*1e9) / 1e9 }

// ParsePrices reads a JSON object that has an object of prices for each model.
func ParsePrices(text string) (Prices, error) {
	file := gjson.Parse(text)
	if !gjson.Valid(text) || !file.IsObject() {
		return nil, errors.New(`it must be one JSON object in UTF-8, without comments or trailing commas, such as {"my-model": {"input": 0.5, "output": 2}}`)
	}
	prices := Prices{}
	for name, given := range file.ForEach {
		price, err := parsePrice(given)
		if _, repeated := prices[models.Text(name.Str)]; repeated {
			err = errors.New("is listed twice")
		} else if name.Str == "" {
			err = errors.New("has no name")
		}
		if err != nil {
			return nil, fmt.Errorf("the model %q %w", name.Str, err)
		}
		prices[models.Text(name.Str)] = price
	}
	return prices, nil
}

func parsePrice(given gjson.Result) (Price, error) {
	found := map[string]*float64{"input": nil, "output": nil, "cachedInput": nil, "cacheWrite": nil}
	if given.IsObject() {
		for kind, value := range given.ForEach {
			switch earlier, known := found[kind.Str]; {
			case !known:
				return Price{}, fmt.Errorf("has the unknown price %q; use input, output, cachedInput and cacheWrite", kind.Str)
			case earlier != nil:
				return Price{}, fmt.Errorf("has the price %q twice", kind.Str)
			case value.Type != gjson.Number || !models.ValidCost(value.Num):
				return Price{}, fmt.Errorf("has a price %q that is not a number between 0 and %g", kind.Str, models.MaxCost)
			}
			found[kind.Str] = &value.Num
		}
	}
	input, output := found["input"], found["output"]
	if input == nil || output == nil {
		return Price{}, errors.New("needs an object with the prices input and output, each for a million tokens")
	}
	return Price{Input: *input, Output: *output, CachedInput: *cmp.Or(found["cachedInput"], input), CacheWrite: *cmp.Or(found["cacheWrite"], input)}, nil
}
