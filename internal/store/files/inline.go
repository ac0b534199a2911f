package files

import (
	"context"
	"encoding/base64"
	"io"
	"slices"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/format/prompt"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/models"
)

const (
	// maxLoadedBytes bounds the files in one request to a model or one exported conversation. In base64, that is
	// within the default limit of a response.
	maxLoadedBytes = 32 << 20
	// A model is sent no file above these sizes. The first is the lowest limit of the large providers.
	maxSentBytes, maxSentTextBytes = 20 << 20, 1 << 20
	// loadedCost is the memory that each byte takes: as it is read, in base64, and in the encoded request.
	loadedCost = 6
)

// Loaded holds files with their bytes.
type Loaded map[uuid.UUID]LoadedFile

// LoadedFile is a file with its bytes.
type LoadedFile struct {
	*models.File
	Data []byte
}

// Load reads the wanted files in their order, and passes over those that no longer fit in maxLoadedBytes. The caller
// must hold no connection.
func (s *Store) Load(ctx context.Context, scope access.Scope, ids []uuid.UUID, wanted func(*models.File) bool) (_ Loaded, err error) {
	defer failure.Wrap(&err, "load the content of files")
	found, err := ReadFiles(ctx, s.db.Reads, scope, ids)
	if err != nil {
		return nil, err
	}
	loaded, room := Loaded{}, maxLoadedBytes
	for _, id := range ids {
		if file := found[id]; file != nil && loaded[id].File == nil && file.Size <= room && wanted(file) {
			loaded[id], room = LoadedFile{File: file}, room-file.Size
		}
	}
	if err := fair.From(ctx).Reserve(ctx, loadedCost*(maxLoadedBytes-room)); err != nil {
		return nil, err
	}
	for id, file := range loaded {
		file.Data = make([]byte, file.Size)
		if _, err := io.ReadFull(s.Open(ctx, file.File), file.Data); err != nil {
			return nil, err
		}
		loaded[id] = file
	}
	return loaded, nil
}

// ModelsRead reports whether a model can be sent the file.
func ModelsRead(file *models.File) bool {
	if IsText(file.MediaType) {
		return file.Size <= maxSentTextBytes
	}
	return prompt.SendsBytesOf(BaseType(file.MediaType)) && file.Size <= maxSentBytes
}

// Inline returns the parts with the loaded files in them: a text file as the attachment's text, and any other as a
// data URL. It leaves the given parts as they are.
func (l Loaded) Inline(parts models.Parts) models.Parts {
	parts = slices.Clone(parts)
	for i := range parts {
		switch part, file := &parts[i], l[models.Deref(parts[i].FileID)]; {
		case file.File == nil:
		case !IsText(file.MediaType):
			part.MediaType = new(models.Text(BaseType(file.MediaType)))
			part.URL = new("data:" + *part.MediaType + ";base64," + models.Text(base64.StdEncoding.EncodeToString(file.Data)))
		case part.Text == "":
			part.Text = decodeText(file.Data)
		}
	}
	return parts
}

// ForModel returns the versions with the files in them that a model can read. The last versions' files come first
// if not all fit. A nil version stays nil.
func (s *Store) ForModel(ctx context.Context, scope access.Scope, versions []*models.MessageVersion) ([]*models.MessageVersion, error) {
	var ids []uuid.UUID
	for _, version := range slices.Backward(versions) {
		if version != nil {
			ids = append(ids, version.AllParts().FileIDs()...)
		}
	}
	loaded, err := s.Load(ctx, scope, ids, ModelsRead)
	if err != nil || len(loaded) == 0 {
		return versions, err
	}
	versions = slices.Clone(versions)
	for i, version := range versions {
		if version != nil {
			versions[i] = new(*version)
			versions[i].SetParts(loaded.Inline(version.AllParts()))
		}
	}
	return versions, nil
}
