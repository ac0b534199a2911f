package prompt

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"regexp"
	"strings"

	"github.com/thoughtline/thoughtline/models"
)

var (
	forbiddenInName = regexp.MustCompile(`[^\w-]`)
	// numberedCallID matches Kimi's ids, such as functions.search:0.
	numberedCallID = regexp.MustCompile(`^(functions\.[\w-]+:)\d+$`)
	// legacyCallID matches the ids that release 0.1.0 gave to calls that had none.
	legacyCallID = regexp.MustCompile(`^call_[0-9a-f]{8}_\d+_\d+$`)
)

func madeByModel(id models.Text) bool { return !legacyCallID.MatchString(string(id)) }

// toolName returns a name that OpenAI and Bedrock accept. Imported calls have names such as web.run.
func toolName(name models.Text) models.Text {
	const maxLength = 64
	allowed := cmp.Or(forbiddenInName.ReplaceAllString(string(name), "_"), "tool")
	return models.Text(allowed[:min(len(allowed), maxLength)])
}

// argumentObject returns a call's input as a JSON object, which is all that Claude and most chat templates accept.
// Any other input, such as the code of an imported call, becomes the object's `input`.
func argumentObject(input *models.JSON) models.JSON {
	if input == nil || *input == "null" {
		return models.EmptyObject
	}
	if _, isObject := input.Fields(); isObject {
		return *input
	}
	text, _ := input.AsText()
	if _, isObject := models.JSON(text).Fields(); isObject {
		return models.JSON(text)
	}
	return `{"input":` + *input + `}`
}

// NewCallID derives an id from the seed. It has nine letters and digits, which Mistral requires and the others accept.
func NewCallID(seed ...any) models.Text {
	const length = 9
	sum := sha256.Sum256(fmt.Appendln(nil, seed...))
	return models.Text(strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:length]))
}

// assignCallIDs makes the ids of the calls unique within the request. A model gets back the ids that it made, unless
// one repeats. A new id depends only on what precedes it, so that later requests begin with the same bytes.
func assignCallIDs(passages []passage) {
	taken := map[models.Text]bool{}
	for _, passage := range passages {
		for i, message := range passage.messages {
			for j := range message.ToolCalls {
				id := unusedCallID(message.ToolCalls[j].ID, passage.keepsCallID, taken)
				// The results follow their message, in the order of its calls.
				taken[id], message.ToolCalls[j].ID, passage.messages[i+1+j].ToolCallID = true, id, id
			}
		}
	}
}

func unusedCallID(stored models.Text, keeps func(models.Text) bool, taken map[models.Text]bool) models.Text {
	isOwn := keeps(stored)
	if isOwn && !taken[stored] {
		return stored
	}
	numbered := numberedCallID.FindStringSubmatch(string(stored))
	for number := len(taken); ; number++ {
		id := NewCallID(stored, number)
		if isOwn && numbered != nil {
			id = models.Text(fmt.Sprint(numbered[1], number))
		}
		if !taken[id] {
			return id
		}
	}
}
