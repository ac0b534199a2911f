package markdown

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/thoughtline/thoughtline/models"
)

// Session writes a session with all its thoughts: first the main line, and then each branch.
func Session(session *models.ThinkingSession, thoughts []*models.Thought) string {
	blocks := []string{"# " + cmp.Or(Literal(models.Deref(session.Name)), "Thinking session"), facts(session)}
	if problem := models.Deref(session.ProblemStatement); problem != "" {
		blocks = append(blocks, "## Problem", string(problem))
	}
	revisions := map[int][]string{}
	for _, thought := range thoughts {
		revised := models.Deref(thought.RevisesThoughtNumber)
		revisions[revised] = append(revisions[revised], strconv.Itoa(thought.ThoughtNumber))
	}
	lines := map[models.Text][]string{}
	for _, thought := range thoughts {
		name := models.Deref(thought.Branch)
		lines[name] = append(lines[name], heading(thought, revisions[thought.ThoughtNumber]), string(thought.Content))
	}
	if len(lines[""]) > 0 {
		blocks = append(append(blocks, "## Thoughts"), lines[""]...)
	}
	for _, branch := range models.BranchesOf(thoughts) {
		title := "## Branch: " + Literal(branch.Name)
		if branch.FromNumber > 0 {
			title += fmt.Sprintf(" (from thought %d)", branch.FromNumber)
		}
		blocks = append(append(blocks, title), lines[branch.Name]...)
	}
	return strings.Join(append(blocks, ending(session)...), "\n\n") + "\n"
}

func facts(session *models.ThinkingSession) string {
	list := "- Status: " + strings.ToLower(string(session.Status))
	if session.Agent != nil {
		list += "\n- Agent: " + Literal(*session.Agent)
	}
	if session.JobID != nil {
		list += "\n- Job: " + Literal(*session.JobID)
	}
	return list
}

func heading(thought *models.Thought, revisedBy []string) string {
	var notes []string
	if thought.RevisesThoughtNumber != nil {
		notes = append(notes, fmt.Sprintf("revises thought %d", *thought.RevisesThoughtNumber))
	}
	if len(revisedBy) > 0 {
		notes = append(notes, "revised by "+strings.Join(revisedBy, ", "))
	}
	if thought.Confidence != nil {
		notes = append(notes, fmt.Sprint("confidence ", *thought.Confidence))
	}
	title := fmt.Sprintf("### Thought %d", thought.ThoughtNumber)
	if len(notes) > 0 {
		title += " (" + strings.Join(notes, "; ") + ")"
	}
	return title
}

func ending(session *models.ThinkingSession) []string {
	if session.FinalAnswer != nil {
		return []string{"## Answer", string(*session.FinalAnswer)}
	}
	fields, _ := session.Metadata.Fields()
	if reason, _ := fields[models.AbandonReasonKey].AsText(); reason != "" && session.Status == models.SessionAbandoned {
		return []string{"## Why it was abandoned", string(reason)}
	}
	return nil
}
