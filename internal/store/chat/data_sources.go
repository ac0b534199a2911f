package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

const dataSourceNameConstraint = "data_sources_name"

// DataSource loads one data source.
func (s *Store) DataSource(ctx context.Context, scope access.Scope, id uuid.UUID) (_ *models.DataSource, err error) {
	defer failure.Wrap(&err, "load a data source")
	return postgres.Get[models.DataSource](ctx, s.db.Reads, scope, id, postgres.NoLock)
}

// DataSourcesByID loads the data sources with those ids, leaving out any that do not exist.
func (s *Store) DataSourcesByID(ctx context.Context, scope access.Scope, ids []uuid.UUID) (_ map[uuid.UUID]*models.DataSource, err error) {
	defer failure.Wrap(&err, "load data sources")
	return postgres.ByID[models.DataSource](ctx, s.db.Reads, scope, ids)
}

// DataSources lists all data sources. The default one comes first, and the others follow from the oldest.
func (s *Store) DataSources(ctx context.Context, scope access.Scope) (_ []*models.DataSource, err error) {
	defer failure.Wrap(&err, "list data sources")
	return postgres.All[*models.DataSource](ctx, s.read(postgres.Select[models.DataSource](s.db.Reads, scope).Order("is_default DESC", "created_at", "id")))
}

// DefaultDataSources loads each user's default data source.
func (s *Store) DefaultDataSources(ctx context.Context, scope access.Scope, users []uuid.UUID) (_ map[uuid.UUID]*models.DataSource, err error) {
	defer failure.Wrap(&err, "load the default data sources")
	query := postgres.Select[models.DataSource](s.db.Reads, scope).Where("user_id = ANY (?) AND is_default", postgres.IDs(users))
	return postgres.Indexed(ctx, s.read(query), func(source *models.DataSource) uuid.UUID { return source.UserID })
}

func defaultDataSource(ctx context.Context, db bun.IDB, scope access.Scope) (*models.DataSource, error) {
	source, err := postgres.First[models.DataSource](ctx, postgres.Selected(db, postgres.Select[models.DataSource](db, scope).Where("is_default")))
	if source == nil && err == nil {
		return nil, postgres.ErrUserRemoved()
	}
	return source, err
}

// CreateDataSource creates a data source, or returns the one that already has that name.
func (s *Store) CreateDataSource(ctx context.Context, scope access.Scope, input models.CreateDataSourceInput) (_ *models.DataSource, err error) {
	defer failure.Wrap(&err, "create a data source")
	return postgres.CreateIdempotently(ctx, s.db, postgres.Creation[*models.DataSource]{
		Scope: scope, Name: "createDataSource", Input: input, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.DataSource, error) {
			source, err := input.NewDataSource(scope.Owner(), s.limits)
			if err != nil {
				return nil, err
			}
			if err := s.db.RequireUnusedID(ctx, input.ID); err != nil {
				return nil, err
			}
			source.RequestHash = hash
			return s.findOrInsertDataSource(ctx, scope, source)
		},
		LoadExisting: func(existing postgres.Object) (*models.DataSource, error) {
			return s.DataSource(ctx, scope, existing.ID)
		},
	})
}

func (s *Store) findOrInsertDataSource(ctx context.Context, scope access.Scope, source *models.DataSource) (*models.DataSource, error) {
	for {
		named, err := postgres.First[models.DataSource](ctx,
			postgres.Select[models.DataSource](s.db.Reads, scope).Where("name = ?", source.Name))
		if named != nil || err != nil {
			return named, err
		}
		if err := s.quota.Check(ctx, scope); err != nil {
			return nil, err
		}
		err = s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) error {
			tx.Record(source.Changed())
			_, err := tx.NewInsert().Model(source).Returning("created_at").Exec(ctx)
			return err
		})
		// If another request has just taken the name, the next round finds its data source.
		if !postgres.Violates(err, dataSourceNameConstraint) {
			return source, err
		}
	}
}

// UpdateDataSource renames a data source or changes its metadata.
func (s *Store) UpdateDataSource(ctx context.Context, scope access.Scope, id uuid.UUID, input models.UpdateDataSourceInput) (_ *models.DataSource, err error) {
	defer failure.Wrap(&err, "update a data source")
	var source *models.DataSource
	err = s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) (err error) {
		if source, err = postgres.Get[models.DataSource](ctx, tx, scope, id, postgres.LockForUpdate); err != nil {
			return err
		}
		if err := input.Apply(source, s.limits); err != nil {
			return err
		}
		return updateDataSource(ctx, tx, source)
	})
	if postgres.Violates(err, dataSourceNameConstraint) {
		return nil, models.BadInput("name", "another data source has the name %q", source.Name)
	}
	return source, err
}

func updateDataSource(ctx context.Context, tx *events.Tx, source *models.DataSource) error {
	tx.Record(source.Changed())
	return updateColumns(ctx, tx, source, "name", "metadata")
}

// DeleteDataSource deletes a data source. The default one is INVALID_STATE, and so is one that holds
// conversations unless withConversations is set.
func (s *Store) DeleteDataSource(ctx context.Context, scope access.Scope, id uuid.UUID, withConversations bool) (err error) {
	defer failure.Wrap(&err, "delete a data source")
	return postgres.IgnoreUnknownID(s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) error {
		source, err := postgres.Get[models.DataSource](ctx, tx, scope, id, postgres.LockForDelete)
		if err != nil {
			return err
		}
		if source.IsDefault {
			return models.Errorf(models.CodeInvalidState, "the default data source cannot be deleted")
		}
		conversations := postgres.Select[models.Conversation](tx, scope).Where("data_source_id = ?", id)
		if withConversations {
			_, err = deleteConversations(ctx, tx, scope, conversations)
		} else {
			err = requireNoConversations(ctx, conversations)
		}
		if err != nil {
			return err
		}
		tx.Record(source.Changed())
		_, err = tx.NewDelete().Model(source).WherePK().Exec(ctx)
		return err
	}))
}

func requireNoConversations(ctx context.Context, conversations *bun.SelectQuery) error {
	exist, err := conversations.Exists(ctx)
	if exist {
		return models.Errorf(models.CodeInvalidState, "the data source holds conversations; set withConversations to delete them too")
	}
	return err
}
