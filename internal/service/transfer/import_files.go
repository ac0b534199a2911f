package transfer

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/thoughtline/thoughtline/internal/format/history"
	"github.com/thoughtline/thoughtline/internal/format/history/tree"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/models"
)

// storeFiles stores the files that a conversation's attachments refer to, and gives the attachments their ids. An
// attachment whose file cannot be had keeps its reference, so that a later import can supply the file.
func (r *importRun) storeFiles(ctx context.Context, it *item, archived *history.AttachedFiles) error {
	if it.conversation == nil || it.err != nil {
		return nil
	}
	it.files = map[string]*models.File{}
	defer func() { it.conversation.Files = nil }()
	for part := range tree.PartsOf(it.conversation.Nodes) {
		ref := tree.FileRefOf(part)
		if ref.Key == "" {
			continue
		}
		file, tried := it.files[identityOf(ref)]
		if !tried {
			var err error
			switch file, err = r.storeFile(ctx, it, ref, archived); {
			case models.CodeOf(err) == models.CodeStorageFull:
				it.err = err
				return nil
			case err != nil:
				return err
			}
			it.files[identityOf(ref)] = file
		}
		attach(part, file)
	}
	return nil
}

// identityOf tells apart two files that have one content.
func identityOf(ref tree.FileRef) string {
	if ref.SHA256 == "" {
		return ref.Key
	}
	return string(tree.FileURL(&ref.File))
}

func attach(part *models.Part, file *models.File) {
	if file == nil {
		return
	}
	part.FileID, part.URL, part.Filename = &file.ID, nil, cmp.Or(part.Filename, &file.Filename)
	if part.MediaType == nil || strings.HasSuffix(string(*part.MediaType), "/*") {
		part.MediaType = &file.MediaType
	}
}

// storeFile returns nil if the content is missing, damaged or too large.
func (r *importRun) storeFile(ctx context.Context, it *item, ref tree.FileRef, archived *history.AttachedFiles) (*models.File, error) {
	name, open := archived.Find(ref.Key)
	if content, carried := it.conversation.Files[ref.Key]; carried {
		open = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }
	}
	// ChatGPT leaves many files out of its exports, and conversations.json alone has none.
	if open == nil && ref.SHA256 == "" {
		return nil, nil
	}
	ref.Filename = truncate(cmp.Or(ref.Filename, models.Text(name), "file"), r.limits.NameChars)
	file, err := &ref.File, error(nil)
	if !r.dryRun {
		file, err = r.files.Import(ctx, r.scope, ref.File, markReadErrors(open))
	}
	switch {
	case models.CodeOf(err) == models.CodeLimitExceeded:
		it.limiter.warnf("the attached file %.80q is left out: %v (--max-file-bytes)", ref.Filename, postgres.ClientError(err))
	case models.CodeOf(err) == models.CodeBadInput:
		it.limiter.warnf("the attached file %.80q is left out: %v", ref.Filename, postgres.ClientError(err))
	case err != nil:
		return nil, err
	case file == nil:
		it.limiter.warnf("the content of the attached file %.80q is not in this file; import the account's archive to add it", ref.Filename)
	default:
		archived.MarkStored(ref.Key)
		r.storedFiles = append(r.storedFiles, file.ID)
		return file, nil
	}
	return nil, nil
}

// markReadErrors makes the errors of unpacking BAD_INPUT, so that they are not taken for the server's own.
func markReadErrors(open files.Opener) files.Opener {
	if open == nil {
		return nil
	}
	return func() (io.ReadCloser, error) {
		content, err := open()
		return unpackedFile{content}, errUnpacking(err)
	}
}

type unpackedFile struct{ io.ReadCloser }

func (f unpackedFile) Read(p []byte) (int, error) {
	n, err := f.ReadCloser.Read(p)
	return n, errUnpacking(err)
}

func errUnpacking(err error) error {
	if err == nil || errors.Is(err, io.EOF) {
		return err
	}
	return models.BadInput("file", "it cannot be unpacked: %v", err)
}

// releaseFiles lets the files go that no stored message has taken, such as those of messages that stay deleted.
func (r *importRun) releaseFiles(ctx context.Context) error {
	if r.dryRun {
		return nil
	}
	for ids := range slices.Chunk(r.storedFiles, batchRows) {
		if err := r.files.Release(ctx, r.scope, ids); err != nil {
			return err
		}
	}
	return nil
}

// addFiles gives a stored version's attachments the files that an earlier import lacked. It changes nothing else, so
// it suits a version that the user has edited too.
func (m *merge) addFiles(ctx context.Context, stored *chat.VersionRecord, version *tree.Version) error {
	if len(version.Parts.FileIDs()) == 0 {
		return nil
	}
	whole, err := m.rows.Version(ctx, stored.ID)
	if err != nil || whole.Status.Open() {
		return err
	}
	parts := whole.AllParts()
	before := len(parts.FileIDs())
	for i := range parts {
		if parts[i].FileID == nil {
			attach(&parts[i], m.it.files[identityOf(tree.FileRefOf(&parts[i]))])
		}
	}
	if len(parts.FileIDs()) > before {
		whole.SetParts(parts)
		m.repairs.WithFiles = append(m.repairs.WithFiles, whole)
	}
	return nil
}
