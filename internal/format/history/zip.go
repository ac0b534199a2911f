package history

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"regexp"
	"slices"

	"github.com/thoughtline/thoughtline/models"
)

const (
	// maxNesting limits how deeply archives may be nested, counting the outermost.
	maxNesting = 3
	// maxDirectoryBytes bounds an archive's list of members, all of which is held in memory.
	maxDirectoryBytes = 16 << 20
	encryptedFlag     = 1
)

// A member's content, not its name, decides whether it is read as a history. Names matter in two
// cases: a failure to read a member that matches historyName is always reported, and in an export a
// member that matches uploadName is a file that the user uploaded.
var (
	historyName = regexp.MustCompile(`(?i)(^|[/\\])conversations(-\d+)?\.(jsonl?|zip)$`)
	uploadName  = regexp.MustCompile(`(^|[/\\])file[-_][^/\\]*$`)
)

// isZip reports whether the content starts like a zip archive. It consumes the first bytes.
func isZip(content io.Reader) bool {
	var head [4]byte
	_, err := io.ReadFull(content, head[:])
	return err == nil && (string(head[:]) == "PK\x03\x04" || string(head[:]) == "PK\x05\x06")
}

func (r *reader) readTopArchive(file File, within span) error {
	err := r.readArchive(file, within, 1)
	switch {
	case err == nil && r.yielded == 0:
		return badFile(file.Name, errors.New("the archive holds no conversations in a known format"))
	case isFatal(err):
		return err
	case err != nil:
		return badFile(file.Name, err)
	default:
		return nil
	}
}

// isFatal reports whether err ends the reading of the whole file, not just of one member.
func isFatal(err error) bool {
	return errors.Is(err, errStopped) || errors.Is(err, errOnlyEmptyMessages) || errors.Is(err, errTemporaryFile) ||
		models.CodeOf(err) == models.CodeLimitExceeded
}

// errTemporaryFile marks a failure of this machine, for which the file is not to blame.
var errTemporaryFile = errors.New("unpack an inner archive to a temporary file")

// readArchive reads each member of a zip. It reports a damaged member as a failed entry and
// continues.
func (r *reader) readArchive(file File, within span, depth int) error {
	members, attached, err := listMembers(file)
	if err != nil {
		return err
	}
	outer := r.files
	r.files = newAttachedFiles(attached)
	defer func() {
		r.files.reportRest(r.skipped)
		r.files = outer
	}()
	// archive/zip reads no more of a member than its stated size, so the sizes can be trusted.
	var compressed, done float64
	for _, member := range members {
		if err := r.countUnpacked(file.Name, member.UncompressedSize64); err != nil {
			return err
		}
		compressed += float64(member.CompressedSize64)
	}
	for _, member := range members {
		memberSpan := span{from: within.at(done, compressed)}
		done += float64(member.CompressedSize64)
		memberSpan.to = within.at(done, compressed)

		name := fmt.Sprintf("%s: %.200q", file.Name, member.Name)
		err := r.readMember(file, member, name, memberSpan, depth)
		if other, ok := errors.AsType[notHistoryError](err); ok && (!historyName.MatchString(member.Name) || errors.Is(other.error, errNoConversations)) {
			r.skipped.addMember(member)
			err = nil
		}
		if err != nil && !isFatal(err) {
			err = r.emit(Entry{Place: name, Err: err})
		}
		if err != nil {
			return err
		}
		r.progress.advanceTo(memberSpan.to)
	}
	return nil
}

// listMembers returns the members that may hold conversations, and those that are attached files.
func listMembers(file File) (members, attached []*zip.File, err error) {
	limited := &limitedReaderAt{ReaderAt: file, remaining: maxDirectoryBytes}
	archive, err := zip.NewReader(limited, file.Size)
	switch {
	case limited.remaining < 0:
		return nil, nil, models.LimitExceeded(maxDirectoryBytes, "%s: the archive lists too many files; import its conversations files alone", file.Name)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, nil, fmt.Errorf("the zip archive is cut short or damaged: its list of files, which should end at byte %d, cannot be read", file.Size)
	}
	limited.remaining = math.MaxInt64
	isExport := slices.ContainsFunc(archive.File, func(member *zip.File) bool { return historyName.MatchString(member.Name) })
	for _, member := range archive.File {
		switch {
		case member.FileInfo().IsDir():
		case isExport && (uploadName.MatchString(member.Name) || baseName(member) == namesMember), contentName.MatchString(member.Name):
			attached = append(attached, member)
		default:
			members = append(members, member)
		}
	}
	return members, attached, nil
}

// limitedReaderAt fails once more than a given number of bytes have been read from it.
type limitedReaderAt struct {
	io.ReaderAt
	remaining int64
}

func (m *limitedReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	if m.remaining -= int64(len(p)); m.remaining < 0 {
		return 0, io.ErrNoProgress
	}
	return m.ReaderAt.ReadAt(p, offset)
}

func (r *reader) readMember(archive File, member *zip.File, name string, within span, depth int) error {
	if member.Flags&encryptedFlag != 0 {
		return errors.New("it is locked with a password; unpack the archive first")
	}
	content, err := member.Open()
	if err != nil {
		return fmt.Errorf("it cannot be unpacked: %w", err)
	}
	defer func() { _ = content.Close() }()

	size := int64(member.UncompressedSize64)
	var head bytes.Buffer
	nested := isZip(io.TeeReader(content, &head))
	whole := io.MultiReader(&head, content)
	switch {
	case !nested:
		return r.readDocument(name, r.progress.track(whole, size, within))
	case depth == maxNesting:
		return fmt.Errorf("it is nested inside more than %d archives; unpack the outer ones first", maxNesting-1)
	case member.Method != zip.Store:
		return r.readCompressedArchive(whole, name, within, depth+1)
	}
	offset, err := member.DataOffset()
	if err != nil {
		return fmt.Errorf("it cannot be located in the archive: %w", err)
	}
	return r.readArchive(File{ReaderAt: io.NewSectionReader(archive, offset, size), Size: size, Name: name}, within, depth+1)
}

// readCompressedArchive reads a zip that is compressed inside another. It unpacks it to a temporary
// file first, because a zip is read from its end.
func (r *reader) readCompressedArchive(content io.Reader, name string, within span, depth int) error {
	unpacked, err := os.CreateTemp("", "thoughtline-import-*")
	if err != nil {
		return fmt.Errorf("%w: %w", errTemporaryFile, err)
	}
	// If the system allows it, the open file is unlinked at once, so that a crash cannot leave it
	// behind.
	unlinked := os.Remove(unpacked.Name()) == nil
	defer func() {
		if _ = unpacked.Close(); !unlinked {
			_ = os.Remove(unpacked.Name())
		}
	}()
	size, err := io.Copy(unpacked, content)
	if _, isOfDisk := errors.AsType[*fs.PathError](err); isOfDisk {
		return fmt.Errorf("%w: %w", errTemporaryFile, err)
	}
	if err != nil {
		return fmt.Errorf("it cannot be unpacked: %w", err)
	}
	return r.readArchive(File{ReaderAt: unpacked, Size: size, Name: name}, within, depth)
}
