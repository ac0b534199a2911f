package foreign

import (
	"cmp"

	"github.com/thoughtline/thoughtline/internal/jsonorder"
	"github.com/thoughtline/thoughtline/models"
)

// Release 0.1.0 read less of a message than these readers do, and stored ids that it derived from
// what it read. An import needs those ids to recognise and repair such a message, so a reader
// records wherever it departs from that release: with recovering or with formerlyReadAs.

// recovering calls add, and marks the parts that it adds as ones that release 0.1.0 dropped.
func (m *message) recovering(add func()) {
	from := len(m.Parts)
	add()
	for i := from; i < len(m.Parts); i++ {
		m.setFormer(i, nil)
	}
}

// formerlyReadAs records what release 0.1.0 had in place of the last part, which is nil if it had
// nothing. Only the fields that go into ids need to be set.
func (m *message) formerlyReadAs(part *models.Part) { m.setFormer(len(m.Parts)-1, part) }

func (m *message) setFormer(index int, part *models.Part) {
	if m.former == nil {
		m.former = map[int]*models.Part{}
	}
	m.former[index] = part
}

func (m *message) isRecovered(index int) bool {
	part, differs := m.former[index]
	return differs && part == nil
}

// formerParts returns the parts that release 0.1.0 read, or nil if they were the same.
func (m *message) formerParts() *models.Parts {
	differs := len(m.former) > 0
	for i := 0; i < len(m.Parts) && !differs; i++ {
		differs = withFormerLimits(m.Parts[i]) != m.Parts[i]
	}
	if !differs {
		return nil
	}
	parts := make(models.Parts, 0, len(m.Parts))
	for i := range m.Parts {
		if !m.isRecovered(i) {
			parts = append(parts, withFormerLimits(*cmp.Or(m.former[i], &m.Parts[i])))
		}
	}
	return &parts
}

// Release 0.1.0 applied these limits before it derived ids, whatever the server's settings.
const (
	formerNameChars = 255
	formerJSONDepth = 63
)

func withFormerLimits(part models.Part) models.Part {
	part.Name = formerName(part.Name)
	if name := models.Deref(part.Filename); formerName(name) != name {
		part.Filename = new(formerName(name))
	}
	for _, value := range []**models.JSON{&part.Input, &part.Data} {
		if !isStorable(*value, formerJSONDepth) {
			*value = encodeJSON(jsonorder.Sort(string(**value)))
		}
	}
	return part
}

func formerName(name models.Text) models.Text {
	if name.Length() <= formerNameChars {
		return name
	}
	return models.Text([]rune(name)[:formerNameChars-1]) + "…"
}
