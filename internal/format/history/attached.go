package history

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"io"
	"path"
	"regexp"
	"strings"
)

// contentName matches the members of an account's archive that hold the contents of uploaded files.
var contentName = regexp.MustCompile(`(^|[/\\])files[/\\][0-9a-f]{64}$`)

// AttachedFiles are the members of an archive that its messages' attachments refer to. A nil one is empty.
type AttachedFiles struct {
	members []*zip.File
	byKey   map[string]*zip.File
	taken   map[*zip.File]bool
	// names has the original names of the members that an export has renamed.
	names map[string]string
}

func newAttachedFiles(members []*zip.File) *AttachedFiles {
	// A member's name begins with the file's id, as in file-abc-photo.png or file_abc.dat.
	const maxKeysPerName = 4
	files := &AttachedFiles{members: members, byKey: map[string]*zip.File{}, taken: map[*zip.File]bool{}}
	for _, member := range members {
		name, keys := baseName(member), 0
		if name == namesMember {
			files.taken[member] = files.readNames(member) == nil
			continue
		}
		for end := len("file-") + 1; end <= len(name) && keys < maxKeysPerName; end++ {
			if end == len(name) || name[end] == '-' || name[end] == '.' {
				if keys++; files.byKey[name[:end]] == nil {
					files.byKey[name[:end]] = member
				}
			}
		}
	}
	return files
}

// namesMember is the member in which newer exports of ChatGPT list their files' names.
const namesMember = "conversation_asset_file_names.json"

func (f *AttachedFiles) readNames(member *zip.File) error {
	content, err := member.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	return json.NewDecoder(io.LimitReader(content, maxDirectoryBytes)).Decode(&f.names)
}

func baseName(member *zip.File) string { return path.Base(strings.ReplaceAll(member.Name, `\`, "/")) }

// Find returns the name and the content of the file with a tree.FileRef's key. open is nil if there is none, and
// works only until the next entry is read.
func (f *AttachedFiles) Find(key string) (name string, open func() (io.ReadCloser, error)) {
	if f == nil || f.byKey[key] == nil {
		return "", nil
	}
	name = strings.ToValidUTF8(baseName(f.byKey[key]), "\uFFFD")
	return cmp.Or(f.names[name], strings.TrimPrefix(name, key+"-")), f.byKey[key].Open
}

// MarkStored keeps a file from being reported as skipped.
func (f *AttachedFiles) MarkStored(key string) {
	if f != nil && f.byKey[key] != nil {
		f.taken[f.byKey[key]] = true
	}
}

func (f *AttachedFiles) reportRest(skipped skippedFiles) {
	for _, member := range f.members {
		if !f.taken[member] {
			skipped.addMember(member)
		}
	}
}
