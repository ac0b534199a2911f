package tree

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"strconv"

	"github.com/thoughtline/thoughtline/models"
)

// The ids that are made here are stored, and a later import is matched against
// them. A change to how they are made would import everything a second time.

func digest(fields ...string) string {
	var joined []byte
	for _, field := range fields {
		joined = append(binary.AppendUvarint(joined, uint64(len(field))), field...)
	}
	sum := sha256.Sum256(joined)
	return hex.EncodeToString(sum[:16])
}

// contentID leaves out metadata, URLs and data parts, which differ between exports of the same message.
func (v *Version) contentID() string {
	var fields []string
	for i := range v.Parts {
		if part := &v.Parts[i]; part.Kind != models.PartData {
			fields = append(fields, string(part.Kind), string(part.Text), string(part.Name), string(part.Status),
				string(models.Deref(part.Input)), string(models.Deref(part.Filename)))
		}
	}
	return digest(fields...)
}

// ContentID is an id for a node whose source gives none, made from its parent's id and all that it says.
func (n *Node) ContentID() string {
	fields := []string{n.Parent, string(n.Role)}
	for _, version := range n.Versions {
		fields = append(fields, version.contentID())
		for i := range version.Parts {
			fields = append(fields, string(models.Deref(version.Parts[i].URL)), string(models.Deref(version.Parts[i].Data)))
		}
	}
	return digest(fields...)
}

func (n *Node) isReply() bool { return n.Role == models.RoleAssistant }

// spokenOpening is a prompt's first wording. A reply's is left out, as it may still have been growing.
func (n *Node) spokenOpening() string {
	if n.isReply() || len(n.Versions) == 0 {
		return ""
	}
	return n.Versions[0].contentID()
}

func (c *Conversation) prompt() string { return string(models.Deref(c.SystemPrompt)) }

// Names hands out ids that differ from each other.
type Names map[string]int

// Unique is id the first time that it is asked for, and then id~2, id~3 and so on.
func (n Names) Unique(id string) string {
	name := id
	for n[name] > 0 {
		n[id]++
		name = id + "~" + strconv.Itoa(n[id])
	}
	n[name] = 1
	return name
}
