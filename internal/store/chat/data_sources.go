package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

const dataSourceNameConstraint = "data_sources_name"

// DataSource loads one data source.
func (s *Store) DataSource(ctx context.Context, user, id uuid.UUID) (*models.DataSource, error) {
	return postgres.Get[models.DataSource](ctx, s.DB.Reads, user, id, postgres.NoLock)
}

// DataSourcesByID loads those of the data sources that exist.
func (s *Store) DataSourcesByID(ctx context.Context, user uuid.UUID, ids []uuid.UUID) (map[uuid.UUID]*models.DataSource, error) {
	return postgres.ByID[models.DataSource](ctx, s.DB.Reads, user, ids)
}

// DataSources lists the user's data sources, the default one first and then the oldest.
func (s *Store) DataSources(ctx context.Context, user uuid.UUID) ([]*models.DataSource, error) {
	return postgres.All[*models.DataSource](ctx, postgres.Owned[models.DataSource](s.DB.Reads, user).Order("is_default DESC", "created_at", "id"))
}

// DefaultDataSource loads the data source that the user has had from the start.
func (s *Store) DefaultDataSource(ctx context.Context, user uuid.UUID) (*models.DataSource, error) {
	return defaultDataSource(ctx, s.DB.Reads, user)
}

func defaultDataSource(ctx context.Context, db bun.IDB, user uuid.UUID) (*models.DataSource, error) {
	source := new(models.DataSource)
	return source, postgres.Owned[models.DataSource](db, user).Where("is_default").Scan(ctx, source)
}

// CreateDataSource makes a data source, or returns the one that has that name.
func (s *Store) CreateDataSource(ctx context.Context, user uuid.UUID, input models.CreateDataSourceInput) (*models.DataSource, error) {
	return postgres.Once(ctx, s.DB, postgres.Creation[*models.DataSource]{
		User: user, Name: "createDataSource", Input: input, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.DataSource, error) {
			source, err := input.NewDataSource(user, s.Limits)
			if err != nil {
				return nil, err
			}
			if err := s.DB.RefuseTaken(ctx, input.ID); err != nil {
				return nil, err
			}
			source.RequestHash = hash
			return s.findOrInsertDataSource(ctx, source)
		},
		Recall: func(made postgres.Identity) (*models.DataSource, error) { return s.DataSource(ctx, user, made.ID) },
	})
}

func (s *Store) findOrInsertDataSource(ctx context.Context, source *models.DataSource) (*models.DataSource, error) {
	for {
		named, err := postgres.First[models.DataSource](ctx,
			postgres.Owned[models.DataSource](s.DB.Reads, source.UserID).Where("name = ?", source.Name))
		if named != nil || err != nil {
			return named, err
		}
		if err := s.Storage.Admit(ctx, source.UserID); err != nil {
			return nil, err
		}
		err = s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) error {
			tx.Record(source.Changed())
			_, err := tx.NewInsert().Model(source).Returning("created_at").Exec(ctx)
			return err
		})
		// Where another request has just taken the name, the next look finds it.
		if !postgres.Violates(err, dataSourceNameConstraint) {
			return source, err
		}
	}
}

// UpdateDataSource renames a data source or changes its metadata.
func (s *Store) UpdateDataSource(ctx context.Context, user, id uuid.UUID, input models.UpdateDataSourceInput) (*models.DataSource, error) {
	var source *models.DataSource
	err := s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) (err error) {
		if source, err = postgres.Get[models.DataSource](ctx, tx, user, id, postgres.ToChange); err != nil {
			return err
		}
		if err := input.Apply(source, s.Limits); err != nil {
			return err
		}
		tx.Record(source.Changed())
		return updateColumns(ctx, tx, source, "name", "metadata")
	})
	if postgres.Violates(err, dataSourceNameConstraint) {
		return nil, models.BadInput("name", "another data source has the name %q", source.Name)
	}
	return source, err
}

// DeleteDataSource removes a data source. The default one is INVALID_STATE, and
// so is one that holds conversations unless they are to go too.
func (s *Store) DeleteDataSource(ctx context.Context, user, id uuid.UUID, withConversations bool) error {
	return postgres.IgnoreGone(s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) error {
		source, err := postgres.Get[models.DataSource](ctx, tx, user, id, postgres.ToDelete)
		if err != nil {
			return err
		}
		if source.IsDefault {
			return models.Errorf(models.CodeInvalidState, "the default data source cannot be deleted")
		}
		held := postgres.Owned[models.Conversation](tx, user).Where("data_source_id = ?", id)
		if withConversations {
			_, err = deleteConversations(ctx, tx, user, held)
		} else {
			err = refuseIfAny(ctx, held)
		}
		if err != nil {
			return err
		}
		tx.Record(source.Changed())
		_, err = tx.NewDelete().Model(source).WherePK().Exec(ctx)
		return err
	}))
}

func refuseIfAny(ctx context.Context, conversations *bun.SelectQuery) error {
	held, err := conversations.Exists(ctx)
	if held {
		return models.Errorf(models.CodeInvalidState, "the data source holds conversations; set withConversations to delete them too")
	}
	return err
}
