package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

type (
	fileResolver       struct{ *Domain }
	attachmentResolver struct{ *Domain }
)

func (r root) File() generated.FileResolver             { return fileResolver{r.d} }
func (r root) Attachment() generated.AttachmentResolver { return attachmentResolver{r.d} }

func (r queryResolver) MaxFileBytes(context.Context) (float64, error) {
	return float64(r.Limits.FileBytes), nil
}

func (r mutationResolver) UploadFile(ctx context.Context, input models.UploadFileInput) (*models.File, error) {
	defer engine.PauseTimeLimit(ctx)()
	return r.Files.Upload(ctx, access.From(ctx), input)
}

func (r fileResolver) URL(ctx context.Context, file *models.File) (string, error) {
	return r.Files.Address(ctx, access.From(ctx), file.ID)
}

func (r attachmentResolver) File(ctx context.Context, attachment *models.Attachment) (*models.File, error) {
	return engine.LoadByID(ctx, attachment, func(a *models.Attachment) uuid.UUID { return models.Deref(a.FileID) }, r.Files.FilesByID)
}
