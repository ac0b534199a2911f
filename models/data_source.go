package models

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// DefaultDataSourceName is the initial name of the data source that every user has.
const DefaultDataSourceName Text = "Default"

// DataSource is a group of conversations. It typically stands for the database connection that an
// agent works on.
type DataSource struct {
	Owned
	Name        Text
	IsDefault   bool
	Metadata    JSON
	CreatedAt   time.Time `bun:",nullzero"`
	RequestHash []byte
}

// ObjectKind implements Node.
func (*DataSource) ObjectKind() ObjectKind { return KindDataSource }

// AfterScanRow charges the row to the context's budget.
func (d *DataSource) AfterScanRow(ctx context.Context) error { return chargeRow(ctx, d.Bytes()) }

// Bytes implements Stored.
func (d *DataSource) Bytes() int { return len(d.Metadata) }

// Changed returns the event that announces the data source's creation, update or deletion.
func (d *DataSource) Changed() *Event {
	return &Event{Kind: EventDataSourceChanged, UserID: d.UserID, ObjectID: d.ID, Topics: Topics{DataSourceID: &d.ID}}
}

// CreateDataSourceInput describes a new data source.
type CreateDataSourceInput struct {
	ID       *uuid.UUID `json:"id,omitzero"`
	Name     Text       `json:"name"`
	Metadata *JSON      `json:"metadata,omitzero"`
}

// NewDataSource checks the input and makes the data source that it describes.
func (in CreateDataSourceInput) NewDataSource(user uuid.UUID, limits Limits) (*DataSource, error) {
	check := limits.Check()
	check.Key("name", &in.Name)
	source := &DataSource{Owned: Owned{ID: NewID(in.ID), UserID: user}, Name: in.Name, Metadata: check.Metadata(in.Metadata)}
	return source, check.Err()
}

// UpdateDataSourceInput changes a data source.
type UpdateDataSourceInput struct {
	Name     Optional[*Text]
	Metadata Optional[*JSON]
}

// Apply checks the input and changes the data source.
func (in UpdateDataSourceInput) Apply(source *DataSource, limits Limits) error {
	check := limits.Check()
	if in.Name.IsSet() {
		source.Name = Deref(in.Name.Value())
		check.Key("name", &source.Name)
	}
	source.Metadata = check.MergedMetadata(source.Metadata, in.Metadata)
	return check.Err()
}
