package chat

import (
	"github.com/thoughtline/thoughtline/models"
)

// This file holds the rules of a tree that both the API's changes and imports follow.

// CheckNodeCount returns LIMIT_EXCEEDED if a conversation may not have that many nodes.
func CheckNodeCount(limits models.Limits, count int) error {
	if limit := limits.NodesPerConversation; count > limit {
		return models.LimitExceeded(limit, "the conversation would have %d nodes; the limit is %d", count, limit)
	}
	return nil
}

// TitleFromMessage titles the conversation with the start of a message, if the message can serve as a title,
// and reports whether it did. A conversation's excerpt comes from the earliest message that can.
func TitleFromMessage(conversation *models.Conversation, node *models.ChatNode, version *models.MessageVersion) bool {
	return models.Deref(node.Role) == models.RoleUser && !node.Hidden && !version.Status.Open() && conversation.TitleFrom(version.Content())
}

// placeUnder makes the node a child of parent, or a root if parent is nil.
func placeUnder(node, parent *models.ChatNode) {
	if parent != nil {
		node.ParentID, node.Depth = &parent.ID, parent.Depth+1
	}
}

// countNode adds a new node to the conversation's counters, and gives it the next sequence number.
func countNode(conversation *models.Conversation, node *models.ChatNode) {
	conversation.NodeCount++
	conversation.LastSequence++
	node.Sequence = conversation.LastSequence
}

// extendWorldLine makes a new child of the worldLine's last node its new end.
func extendWorldLine(conversation *models.Conversation, node *models.ChatNode) {
	node.OnWorldLine = true
	conversation.LeafID, conversation.PathLength = &node.ID, node.Depth+1
}
