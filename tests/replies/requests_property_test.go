package replies_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestRandomHistoriesGiveRequestsThatAStrictServerAccepts(t *testing.T) {
	c := setup(t)
	for seed := range uint64(50) {
		h := &randomHistory{chat: c, Rand: rand.New(rand.NewPCG(seed, 0))}
		h.conversation = c.NewConversation(V{"title": "Random", "systemPrompt": pick(h, "", " ", "Be brief.")})
		if h.IntN(3) == 0 {
			c.importConversation(t, jsonText(t, V{"messages": h.importedMessages(seed)}))
		}
		for range h.IntN(12) {
			h.appendNode()
		}
		// The pinned message keeps the window from being empty, which is the one history that gets no request.
		c.question = c.AppendMessage(c.conversation, pick(h, "USER", "USER", "ASSISTANT", "SYSTEM"), "the pinned message")
		c.updateNode(c.question, V{"pinned": true})
		for range h.IntN(5) {
			h.appendNode()
		}

		for range 2 {
			options := V{"contextSize": pick(h, 1, 2, 3, 4, 7, 20, 20, 20), "model": pick(h, "small", "large"), "think": h.IntN(4) == 0}
			if h.IntN(4) == 0 {
				options["maxContextTokens"] = 1 + h.IntN(2000)
			}
			shown := c.replyContext(c.question, options).Get("openAIMessages")
			sent := c.answerStrictly(options)
			require.JSONEq(t, shown.Raw, sent.Raw, "seed %d", seed)
			require.Contains(t, sent.Raw, "the pinned message", "seed %d", seed)
		}
	}
}

type randomHistory struct {
	*chat
	*rand.Rand
}

func pick[T any](h *randomHistory, choices ...T) T { return choices[h.IntN(len(choices))] }

func (h *randomHistory) text() string {
	return pick(h, "", " \n", "Tea.", "Tea.", "绿茶", "<think>Hm.</think>")
}

func (h *randomHistory) toolName() string {
	return pick(h, "query", "web.run", "dalle.text2im", "搜索", "two words", strings.Repeat("long", 20))
}

// appendNode appends a node, which becomes the one to answer.
func (h *randomHistory) appendNode() {
	switch h.IntN(10) {
	case 0:
		h.question = h.appendParts("SYSTEM", text(h.text()))
	case 1:
		h.question = h.appendFailedReply(pick(h, "", "So far"))
	case 2:
		h.question = h.Must(`mutation($id: ID!) { appendSeparator(input: {conversationId: $id}) { id } }`, V{"id": h.conversation}).Get("id").String()
		return
	case 3:
		h.question = h.appendParts("USER", text(h.text()), pick(h, image, linkedImage, document, drawing))
	case 4, 5, 6:
		h.question = h.appendParts("USER", text(h.text()))
	default:
		h.question = h.appendParts("ASSISTANT", h.replyParts()...)
	}
	if h.IntN(4) == 0 {
		h.updateNode(h.question, V{"hidden": h.IntN(2) == 0, "pinned": h.IntN(2) == 0})
	}
}

func (h *randomHistory) replyParts() (parts []V) {
	for i := range 1 + h.IntN(4) {
		id := fmt.Sprint(pick(h, "call_", "turn:", "abcdefgh"), i)
		parts = append(parts, pick(h,
			text(h.text()), text(h.text()), V{"reasoning": V{"text": "Hm."}}, V{"data": V{"type": "widget"}},
			toolCall(id, h.toolName(), pick[any](h, V{"q": 1}, "print(1)", []int{1}, nil), pick[any](h, "", nil, V{"rows": 1}, strings.Repeat("row ", 900))),
			V{"toolCall": V{"callId": id, "name": h.toolName(), "error": "denied", "step": h.IntN(3)}},
			V{"toolCall": V{"callId": id, "name": h.toolName()}},
		))
	}
	return parts
}

// importedMessages returns messages in OpenAI's format, with calls that lack results and results that lack calls.
func (h *randomHistory) importedMessages(seed uint64) []V {
	messages := []V{{"role": pick(h, "user", "assistant"), "content": fmt.Sprint("Import ", seed)}}
	for range h.IntN(8) {
		call := V{"id": "turn:0", "type": "function", "function": V{"name": h.toolName(), "arguments": pick(h, "{}", "print(1)", "")}}
		messages = append(messages, pick(h,
			V{"role": pick(h, "user", "assistant", "system"), "content": h.text()},
			V{"role": "assistant", "content": nil, "tool_calls": []V{call}},
			V{"role": "tool", "tool_call_id": "turn:0", "content": h.text()},
		))
	}
	return messages
}
