package transfer

import (
	"context"
	"hash/maphash"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/models"
)

// This file finds the stored conversation that a file's conversation continues. For most formats that
// is the one with the same key. A chat without ids has a key that is made from its opening, and that
// it shares with every chat which opens alike, so its later messages decide.

const (
	// maxNumberedKeys is how many of the keys that number alike chats in a file (key~2, key~3 and so
	// on) are tried for a chat that comes without that file.
	maxNumberedKeys = 32
	// maxClaims limits the memory of an import's claims. Beyond it, two identical chats in one file may
	// be imported as one.
	maxClaims = 1 << 18
)

// match is where a conversation of the file belongs: in a stored conversation, or under a free key.
type match struct {
	existing *existingConversation
	key      models.Text
}

// keysToLoad returns the keys under which the item's conversation may be stored, its own first.
func (it *item) keysToLoad() []models.Text {
	keys := append([]models.Text{it.key}, it.alikeKeys()...)
	if id := it.conversation.FormerID; id != "" {
		keys = append(keys, importKey(id))
	}
	return keys
}

func (it *item) openingKey() models.Text {
	opening, _, _ := strings.Cut(string(it.key), "~")
	return models.Text(opening)
}

// alikeKeys returns the opening's key, and that key joined with the id of each message after the
// opening. A chat is stored under one of those if another chat has taken its own key.
func (it *item) alikeKeys() []models.Text {
	if !it.conversation.IsKnownByContent {
		return nil
	}
	nodes := it.conversation.Nodes
	firstReply := slices.IndexFunc(nodes, func(node *tree.Node) bool { return node.Role == models.RoleAssistant })
	keys := []models.Text{it.openingKey()}
	for _, node := range nodes[firstReply+1:] {
		keys = append(keys, it.openingKey()+"+"+importKey(node.SourceID))
	}
	return keys
}

func (p *plan) matchConversation(ctx context.Context, it *item, stored map[models.Text]*existingConversation) (match, error) {
	found := match{existing: stored[it.key], key: it.key}
	if it.conversation.IsKnownByContent {
		var err error
		if found, err = p.matchByContent(ctx, it, stored); err != nil {
			return found, err
		}
	}
	if id := it.conversation.FormerID; found.existing == nil && id != "" {
		if former := stored[importKey(id)]; former != nil && p.claims.isFree(former, it) && former.wasReadFrom(it.conversation) {
			found.existing = former
		}
	}
	if found.existing != nil && (it.conversation.IsKnownByContent || found.existing != stored[it.key]) {
		p.claims.add(found.existing, it)
	}
	return found, nil
}

func (p *plan) matchByContent(ctx context.Context, it *item, stored map[models.Text]*existingConversation) (match, error) {
	keys := append([]models.Text{it.key}, it.alikeKeys()...)
	if existing := p.bestFit(it, keys, stored); existing != nil {
		return match{existing: existing, key: *existing.ExternalID}, nil
	}
	if stored[it.key] == nil {
		return match{key: it.key}, nil
	}
	var numbered []models.Text
	for number := 2; number <= maxNumberedKeys; number++ {
		key := it.openingKey() + "~" + models.Text(strconv.Itoa(number))
		if keys = append(keys, key); stored[key] == nil {
			numbered = append(numbered, key)
		}
	}
	more, err := p.findConversations(ctx, numbered)
	if err != nil {
		return match{}, err
	}
	maps.Copy(stored, more)
	if existing := p.bestFit(it, keys, stored); existing != nil {
		return match{existing: existing, key: *existing.ExternalID}, nil
	}
	// The chat's last message gives a key that every longer export of this chat will try.
	for _, key := range slices.Backward(it.alikeKeys()[1:]) {
		if stored[key] == nil {
			return match{key: key}, nil
		}
	}
	return match{existing: stored[it.key], key: it.key}, nil
}

// bestFit returns the first stored conversation that has all of the chat's messages, or else the first
// that the chat continues.
func (p *plan) bestFit(it *item, keys []models.Text, stored map[models.Text]*existingConversation) *existingConversation {
	var continued *existingConversation
	for _, key := range keys {
		existing := stored[key]
		if existing == nil || existing.ExternalID == nil || !p.claims.isFree(existing, it) {
			continue
		}
		hasAll, isContinued := existing.fit(it.conversation)
		if hasAll {
			return existing
		}
		if isContinued && continued == nil {
			continued = existing
		}
	}
	return continued
}

// fit compares a chain of messages with what is stored. The chain continues the stored conversation if
// no other imported message follows the last one that both have.
func (e *existingConversation) fit(chain *tree.Conversation) (hasAll, isContinued bool) {
	var lastShared *models.ChatNode
	for _, node := range chain.Nodes {
		if row := e.rowFor(node); row != nil {
			lastShared = row
		} else if !e.wasDeleted(node) {
			inFile := e.rowsInFile(chain)
			return false, lastShared != nil && !slices.ContainsFunc(e.Nodes, func(other *models.ChatNode) bool {
				return other.ExternalID != nil && !inFile[other] && models.Deref(other.ParentID) == lastShared.ID
			})
		}
	}
	return true, false
}

// isAllIn reports whether every imported message of the stored conversation is in the file's.
func (e *existingConversation) isAllIn(source *tree.Conversation) bool {
	inFile := e.rowsInFile(source)
	return !slices.ContainsFunc(e.Nodes, func(row *models.ChatNode) bool { return row.ExternalID != nil && !inFile[row] })
}

// wasReadFrom reports whether release 0.1.0 may have made the stored conversation of this one. Where it
// found no text, only the number and the roles of the messages can tell.
func (e *existingConversation) wasReadFrom(source *tree.Conversation) bool {
	if e.isAllIn(source) {
		return true
	}
	hasAll, isContinued := e.fit(source)
	return (hasAll || isContinued) && slices.ContainsFunc(source.Nodes, func(node *tree.Node) bool {
		former := node.Versions[0].FormerParts
		return former == nil || len(*former) > 0
	})
}

// claims remembers which entry of the file each stored chat was matched with, so that two entries which
// begin alike stay two conversations. It maps the hash of the conversation's id to that of the entry's key.
type claims struct {
	seed    maphash.Seed
	entries map[uint64]uint64
}

func newClaims() claims { return claims{seed: maphash.MakeSeed(), entries: map[uint64]uint64{}} }

func (c claims) add(existing *existingConversation, it *item) {
	if len(c.entries) < maxClaims {
		c.entries[maphash.Comparable(c.seed, existing.ID)] = maphash.Comparable(c.seed, it.key)
	}
}

func (c claims) isFree(existing *existingConversation, it *item) bool {
	entry, claimed := c.entries[maphash.Comparable(c.seed, existing.ID)]
	return !claimed || entry == maphash.Comparable(c.seed, it.key)
}
