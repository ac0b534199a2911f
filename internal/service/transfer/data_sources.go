package transfer

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// loadDataSources loads the data sources that the items name. A file's data source and an account's are the
// same one if they have the same name.
func (p *plan) loadDataSources(ctx context.Context, items []*item) (err error) {
	if p.targetSource != nil {
		p.defaultSource, err = p.rows.DataSource(ctx, *p.targetSource)
		return err
	}
	names := []models.Text{models.DefaultDataSourceName}
	for _, it := range items {
		if it.DataSource != nil {
			names = append(names, it.DataSource.Name)
		} else if it.conversation != nil && it.conversation.DataSource != "" {
			names = append(names, it.conversation.DataSource)
		}
	}
	sources, err := p.rows.DataSourcesNamed(ctx, names)
	p.sourcesByName = postgres.Index(sources, func(source *models.DataSource) models.Text { return source.Name })
	for _, source := range sources {
		if source.IsDefault {
			p.defaultSource = source
		}
	}
	return err
}

// dataSourceFor returns the data source for a new conversation. It creates one for a name that the account lacks.
func (p *plan) dataSourceFor(name models.Text) uuid.UUID {
	if p.targetSource != nil || name == "" {
		return p.defaultSource.ID
	}
	if p.sourcesByName[name] == nil {
		p.addDataSource(models.DataSource{Name: name, Metadata: models.EmptyObject})
	}
	return p.sourcesByName[name].ID
}

// warnOfOtherDataSource says so if a conversation is not where the file or the caller would look for it.
func (p *plan) warnOfOtherDataSource(ctx context.Context, it *item, c *models.Conversation, isNew bool) (err error) {
	named, expected := it.conversation.DataSource, p.defaultSource
	if p.targetSource == nil && named != "" {
		expected = p.sourcesByName[named]
	}
	switch {
	case isNew && named != "" && named != expected.Name:
		p.warnf(it, "the file has it in the data source %q, but it went to %q", named, expected.Name)
	case !isNew && (expected == nil || expected.ID != c.DataSourceID):
		if p.sourceNames[c.DataSourceID] == "" {
			p.sourceNames[c.DataSourceID], err = p.rows.DataSourceName(ctx, c)
		}
		p.warnf(it, "it is here already, but in the data source %q, where it stays", p.sourceNames[c.DataSourceID])
	}
	return err
}

func (p *plan) addDataSource(source models.DataSource) {
	source.Owned, source.CreatedAt = p.newID(), p.orNow(source.CreatedAt)
	p.sourcesByName[source.Name] = &source
	p.rows.AddDataSource(&source)
}

// planDataSource adds a data source of an archive. The only stored data source that it changes is a default
// one which the user has not customised.
func (p *plan) planDataSource(it *item) {
	imported, stored := it.DataSource, p.defaultSource
	if p.targetSource != nil {
		if !imported.IsDefault && imported.Name != stored.Name {
			p.warnf(it, "this data source was not restored; its new conversations went to the data source %q", stored.Name)
		}
		return
	}
	if !imported.IsDefault {
		if p.sourcesByName[imported.Name] == nil {
			it.outcome = created
			p.addDataSource(*imported)
		}
		return
	}
	customised := stored.Name != models.DefaultDataSourceName || stored.Metadata != models.EmptyObject
	nameTaken := imported.Name != stored.Name && p.sourcesByName[imported.Name] != nil
	differs := imported.Name != stored.Name || imported.Metadata != stored.Metadata
	if differs && !customised && !nameTaken {
		delete(p.sourcesByName, stored.Name)
		stored.Name, stored.Metadata, p.sourcesByName[imported.Name] = imported.Name, imported.Metadata, stored
		p.rows.UpdateDataSource(stored)
	}
}
