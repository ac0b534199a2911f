package transfer

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// dataSourcePlan knows the data sources that a batch names. A file and an account mean the same one by the same name.
type dataSourcePlan struct {
	// home takes the conversations that name none.
	home        *models.DataSource
	named       map[models.Text]*models.DataSource
	dataSources []*models.DataSource
}

// holdDataSources keeps them from being deleted. Their locks come before those of conversations.
func (p *plan) holdDataSources(ctx context.Context, items []*item) (err error) {
	query := postgres.Owned[models.DataSource](p.db, p.user)
	if p.dataSource != nil {
		if p.home, err = postgres.First[models.DataSource](ctx, p.lock(query.Where("id = ?", p.dataSource), postgres.ToRefer)); p.home == nil && err == nil {
			return models.NotFound(models.KindDataSource, *p.dataSource)
		}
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
	p.named, err = postgres.Indexed(ctx, p.lock(query.Where("is_default OR name IN (?)", bun.List(names)), postgres.ToRefer),
		func(source *models.DataSource) models.Text { return source.Name })
	for _, source := range p.named {
		if source.IsDefault {
			p.home = source
		}
	}
	return err
}

// dataSourceFor is where a new conversation goes. A name that is not here yet makes a data source.
func (p *plan) dataSourceFor(name models.Text) uuid.UUID {
	if p.dataSource != nil || name == "" {
		return p.home.ID
	}
	if p.named[name] == nil {
		p.addDataSource(models.DataSource{Name: name, Metadata: models.EmptyObject})
	}
	return p.named[name].ID
}

func (p *plan) addDataSource(source models.DataSource) {
	source.Owned, source.CreatedAt = p.owned(), p.orNow(source.CreatedAt)
	p.named[source.Name], p.dataSources = &source, append(p.dataSources, &source)
	p.events = append(p.events, source.Changed())
}

// planDataSource never changes one that is here, but for a default one that is still as it was made.
func (p *plan) planDataSource(it *item) {
	source, home := it.DataSource, p.home
	switch {
	case p.dataSource != nil:
	case !source.IsDefault && p.named[source.Name] == nil:
		it.outcome = created
		p.addDataSource(*source)
	case !source.IsDefault, home.Name != models.DefaultDataSourceName, home.Metadata != models.EmptyObject:
	case source.Name != home.Name && p.named[source.Name] != nil:
	case source.Name != home.Name || source.Metadata != home.Metadata:
		delete(p.named, home.Name)
		home.Name, home.Metadata, p.named[source.Name] = source.Name, source.Metadata, home
		p.change("UPDATE data_sources SET name = ?, metadata = ? WHERE id = ? AND user_id = ?", home.Name, home.Metadata, home.ID, p.user)
		p.events = append(p.events, home.Changed())
	}
}
