package history

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"

	"github.com/thoughtline/thoughtline/models"
)

const (
	// maxNesting counts the outermost archive.
	maxNesting = 3
	// maxDirectoryBytes bounds an archive's list of members, all of which is held in memory.
	maxDirectoryBytes = 16 << 20
	encryptedFlag     = 1
)

// Content decides what is read. Names only tell which members must not be passed
// over in silence, and which are a person's uploads, whatever they hold.
var (
	historyName = regexp.MustCompile(`(?i)(^|[/\\])conversations(-\d+)?\.(jsonl?|zip)$`)
	uploadName  = regexp.MustCompile(`(^|[/\\])file[-_][^/\\]*$`)
)

// isZip consumes the content's first bytes.
func isZip(content io.Reader) bool {
	var head [4]byte
	_, err := io.ReadFull(content, head[:])
	return err == nil && (string(head[:]) == "PK\x03\x04" || string(head[:]) == "PK\x05\x06")
}

func (r *reader) readTopArchive(file File, along span) error {
	err := r.readArchive(file, along, 1)
	switch {
	case err == nil && r.yielded == 0:
		return badFile(file.Name, errors.New("the archive holds no conversations in a known format"))
	case endsEverything(err):
		return err
	case err != nil:
		return badFile(file.Name, err)
	default:
		return nil
	}
}

func endsEverything(err error) bool {
	return errors.Is(err, errStopped) || models.CodeOf(err) == models.CodeLimitExceeded
}

// readArchive reports a damaged member as an entry, and goes on to the next.
func (r *reader) readArchive(file File, along span, depth int) error {
	members, err := listMembers(file)
	if err != nil {
		return err
	}
	// archive/zip reads no more of a member than its stated size, so the sizes can be trusted.
	var packed, done float64
	for _, member := range members {
		if err := r.charge(file.Name, member.UncompressedSize64); err != nil {
			return err
		}
		packed += float64(member.CompressedSize64)
	}
	for _, member := range members {
		share := span{from: along.at(done, packed)}
		done += float64(member.CompressedSize64)
		share.to = along.at(done, packed)

		name := fmt.Sprintf("%s: %.200q", file.Name, member.Name)
		err := r.readMember(file, member, name, share, depth)
		if other, ok := errors.AsType[noHistory](err); ok && (!historyName.MatchString(member.Name) || errors.Is(other.error, errNoConversations)) {
			err = nil
		}
		if err != nil && !endsEverything(err) {
			err = r.emit(Entry{Place: name, Err: err})
		}
		if err != nil {
			return err
		}
		r.progress.reach(share.to)
	}
	return nil
}

func listMembers(file File) ([]*zip.File, error) {
	metered := &meteredFile{ReaderAt: file, left: maxDirectoryBytes}
	archive, err := zip.NewReader(metered, file.Size)
	switch {
	case metered.left < 0:
		return nil, models.LimitExceeded(maxDirectoryBytes, "%s: the archive lists too many files; import its conversations files alone", file.Name)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, fmt.Errorf("the zip archive is cut short or damaged: its list of files, which should end at byte %d, cannot be read", file.Size)
	}
	metered.left = math.MaxInt64
	isExport := slices.ContainsFunc(archive.File, func(member *zip.File) bool { return historyName.MatchString(member.Name) })
	return slices.DeleteFunc(slices.Clone(archive.File), func(member *zip.File) bool {
		return member.FileInfo().IsDir() || isExport && uploadName.MatchString(member.Name)
	}), nil
}

// meteredFile fails once it has given out its allowance.
type meteredFile struct {
	io.ReaderAt
	left int64
}

func (m *meteredFile) ReadAt(p []byte, offset int64) (int, error) {
	if m.left -= int64(len(p)); m.left < 0 {
		return 0, io.ErrNoProgress
	}
	return m.ReaderAt.ReadAt(p, offset)
}

func (r *reader) readMember(archive File, member *zip.File, name string, along span, depth int) error {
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
		return r.readDocument(name, r.progress.watch(whole, size, along))
	case depth == maxNesting:
		return fmt.Errorf("it lies inside more than %d archives; unpack the outer ones first", maxNesting-1)
	case member.Method != zip.Store:
		return r.readPackedArchive(whole, name, along, depth+1)
	}
	offset, err := member.DataOffset()
	if err != nil {
		return err
	}
	return r.readArchive(File{ReaderAt: io.NewSectionReader(archive, offset, size), Size: size, Name: name}, along, depth+1)
}

// readPackedArchive goes through a temporary file, since a zip is read from its end.
func (r *reader) readPackedArchive(content io.Reader, name string, along span, depth int) error {
	unpacked, err := os.CreateTemp("", "thoughtline-import-*")
	if err != nil {
		return fmt.Errorf("there is no room to unpack it: %w", err)
	}
	// Where the system allows it, the file has no name from here on, and so cannot outlive a crash.
	unlinked := os.Remove(unpacked.Name()) == nil
	defer func() {
		if _ = unpacked.Close(); !unlinked {
			_ = os.Remove(unpacked.Name())
		}
	}()
	size, err := io.Copy(unpacked, content)
	if err != nil {
		return fmt.Errorf("it cannot be unpacked: %w", err)
	}
	return r.readArchive(File{ReaderAt: unpacked, Size: size, Name: name}, along, depth)
}
