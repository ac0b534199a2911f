package history_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/models"
)

const hiddenFlag = `"metadata":{"is_visually_hidden_from_conversation":true}`

// chatGPTSample is a conversation whose reply has reasoning, tool calls and hidden messages.
var chatGPTSample = gptChat("Tides", "answer",
	gptNode("blank", "root", "system", gptText("")),
	gptNode("ask", "blank", "user", gptText("When is high tide?")),
	gptNode("memory", "ask", "assistant", `{"content_type":"model_editable_context","model_set_context":"Sails."}`),
	gptNode("think", "memory", "assistant", `{"content_type":"thoughts","thoughts":[{"summary":"Plan","content":"Look it up."}]}`),
	gptNode("find", "think", "assistant", `{"content_type":"code","text":"{\"port\":12345678901234567890}"}`, `"recipient":"web.run"`),
	gptNode("found1", "find", "tool", gptText("06:10"), hiddenFlag),
	gptNode("found2", "found1", "tool", `{"content_type":"tether_quote","text":"18:35"}`),
	gptNode("sum", "found2", "assistant", `{"content_type":"code","text":"1/0"}`, `"recipient":"python"`),
	gptNode("broke", "sum", "tool", `{"content_type":"system_error","text":"division by zero"}`),
	gptNode("aside", "broke", "assistant", gptText("Do not show this."), hiddenFlag),
	gptNode("answer", "aside", "assistant", gptText("At 06:10."), `"end_turn":true`, `"metadata":{"model_slug":"tide-1"}`),
)

func TestChatGPTMergesTheNodesOfAReply(t *testing.T) {
	t.Parallel()
	c := readOne(t, chatGPTSample)
	require.Equal(t, []string{
		"system (hidden):",
		" user: When is high tide?",
		"  assistant (hidden): [data model_editable_context]",
		`   assistant: [thinks Look it up.] [0 web.run({"port":12345678901234567890}) ["06:10",{"content_type":"tether_quote","text":"18:35"}]]` +
			` [1 python("1/0") failed: division by zero] [data hidden_text] At 06:10. *`,
	}, outline(c))
	require.Equal(t, "think", c.ActiveLeaf)
	require.Equal(t, "ChatGPT", c.Format)
	require.EqualValues(t, "tide-1", *version(c, 3).Author)
	require.Equal(t, time.UnixMilli(1750000000250).UTC(), c.CreatedAt)
	require.Empty(t, c.Warnings)
}

func TestChatGPTKeepsAForkInsideAReply(t *testing.T) {
	t.Parallel()
	c := readOne(t, gptChat("Fork", "t",
		gptNode("t", "root", "assistant", `{"content_type":"thoughts","thoughts":[{"content":"Hm."}]}`),
		gptNode("a", "t", "assistant", gptText("One.")),
		gptNode("b", "t", "assistant", gptText("Tw"), `"status":"in_progress"`)))
	require.Equal(t, []string{"assistant: [thinks Hm.]", " assistant: One.", " assistant: Tw *"}, outline(c))
	require.Equal(t, models.VersionCancelled, version(c, 2).Status)
	require.Len(t, c.Warnings, 1)
	require.Contains(t, c.Warnings[0], "followed to a leaf")
}

func TestChatGPTContent(t *testing.T) {
	t.Parallel()
	for want, node := range map[string]string{
		"assistant: [data hologram] *": gptNode("n", "root", "assistant", `{"content_type":"hologram","beams":3}`),
		"tool: stray *":                gptNode("n", "root", "tool", `{"content_type":"execution_output","text":"stray"}`),
		"assistant: ```go\nx++\n``` *": gptNode("n", "root", "assistant", `{"content_type":"code","language":"go","text":"x++"}`),
		"assistant: [thinks Well.] *":  gptNode("n", "root", "assistant", gptText("Well."), `"channel":"analysis"`),
		"user: Spoken. [file |audio/*|sediment://s] *": gptNode("n", "root", "user", `{"content_type":"multimodal_text","parts":[
			{"content_type":"audio_transcription","text":"Spoken."},{"content_type":"audio_asset_pointer","asset_pointer":"sediment://s"}]}`),
		"assistant: 【Note】 Cold. *": gptNode("n", "root", "assistant", gptText("【Note】 Cold.【4†source】")),
		"assistant: Oslo is cold ([Met](https://met.example)). [data sources] *": gptNode("n", "root", "assistant",
			gptText(`\ue200entity\ue202[\"city\",\"Oslo\"]\ue201 is \ue203cold\ue204 \ue200cite\ue202t0\ue201.\ue200cite\ue202t9\ue201`),
			`"metadata":{"content_references":[{"matched_text":"\ue200cite\ue202t0\ue201","alt":"([Met](https://met.example))","items":[{"url":"https://met.example"}]}]}`),
	} {
		require.Equal(t, []string{want}, outline(readOne(t, gptChat("Content", "n", node))))
	}
}

func TestChatGPTShowsAPictureThatAToolMade(t *testing.T) {
	t.Parallel()
	c := readOne(t, gptChat("Draw", "made",
		gptNode("draw", "root", "assistant", gptText("a heron"), `"recipient":"dalle.text2im"`),
		gptNode("made", "draw", "tool", `{"content_type":"multimodal_text","parts":[{"content_type":"image_asset_pointer","asset_pointer":"sediment://h"}]}`)))
	parts := version(c, 0).Parts
	require.Len(t, parts, 2)
	require.Equal(t, models.ToolCallSucceeded, parts[0].Status)
	require.Equal(t, "[file |image/*|sediment://h]", describe(parts[1]))
}
