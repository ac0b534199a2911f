package tree

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"strconv"

	"github.com/thoughtline/thoughtline/internal/jsonorder"
	"github.com/thoughtline/thoughtline/models"
)

// The ids that this file generates are stored, and a later import is matched against them. Changing
// how they are computed would make such an import duplicate everything.

func digest(fields ...string) string {
	var joined []byte
	for _, field := range fields {
		joined = append(binary.AppendUvarint(joined, uint64(len(field))), field...)
	}
	sum := sha256.Sum256(joined)
	return hex.EncodeToString(sum[:16])
}

func sorted(value *models.JSON) string { return jsonorder.Sort(string(models.Deref(value))) }

// contentID hashes a version's content. It leaves out metadata, URLs and data parts, which differ
// between exports of the same message.
func contentID(parts models.Parts) string {
	var fields []string
	for i := range parts {
		if part := &parts[i]; part.Kind != models.PartData {
			fields = append(fields, string(part.Kind), string(part.Text), string(part.Name), string(part.Status),
				sorted(part.Input), string(models.Deref(part.Filename)))
		}
	}
	return digest(fields...)
}

// partsForIDs returns the parts from which the ids of nodes and conversations are derived. Those
// ids must stay the same when a reader learns to keep more.
func (v *Version) partsForIDs() models.Parts {
	if v.FormerParts != nil {
		return *v.FormerParts
	}
	return v.Parts
}

// ContentID returns an id for a node that has none in its file. The id is a hash of the parent's
// id, the role and the content of every version.
func (n *Node) ContentID() string {
	fields := []string{n.Parent, string(n.Role)}
	for _, version := range n.Versions {
		parts := version.partsForIDs()
		fields = append(fields, contentID(parts))
		for i := range parts {
			fields = append(fields, string(models.Deref(parts[i].URL)), sorted(parts[i].Data))
		}
	}
	return digest(fields...)
}

func (n *Node) isReply() bool { return n.Role == models.RoleAssistant }

// promptContentID returns the hash of a prompt's first version. It returns "" for a reply, which
// may still have been streaming when it was exported.
func (n *Node) promptContentID() string {
	if n.isReply() || len(n.Versions) == 0 {
		return ""
	}
	return contentID(n.Versions[0].partsForIDs())
}

func (c *Conversation) systemPrompt() string { return string(models.Deref(c.SystemPrompt)) }

// IDSet makes ids unique by recording those that are in use.
type IDSet map[string]int

// Unique returns id the first time it is called with it, and then id~2, id~3 and so on.
func (n IDSet) Unique(id string) string {
	name := id
	for n[name] > 0 {
		n[id]++
		name = id + "~" + strconv.Itoa(n[id])
	}
	n[name] = 1
	return name
}
