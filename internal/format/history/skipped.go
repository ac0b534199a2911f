package history

import (
	"archive/zip"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
)

// skippedKind names one kind of thing that a file holds beside its conversations.
type skippedKind string

const (
	pictures    skippedKind = "pictures and other attached files"
	projects    skippedKind = "files with projects, their instructions and their documents"
	otherFiles  skippedKind = "files that hold no conversations"
	otherFields skippedKind = `fields beside the list "conversations"`
)

var (
	pictureName = regexp.MustCompile(`(?i)\.(png|jpe?g|gif|webp|heic|svg|wav|mp3|mp4|dat)$`)
	projectName = regexp.MustCompile(`(?i)(^|[/\\])projects([/\\]|(-\d+)?\.json$)`)
	// systemName matches the files that an operating system adds to a folder or an archive.
	systemName = regexp.MustCompile(`(^|/)(__MACOSX/|\.DS_Store$|Thumbs\.db$)`)
)

// skippedFiles counts what was not read, so that the report can say so.
type skippedFiles map[skippedKind]*skippedCount

type skippedCount struct {
	count      int
	bytes      uint64
	firstNames []string
}

func (s skippedFiles) add(kind skippedKind, name string, bytes uint64) {
	const maxNames = 6
	if s[kind] == nil {
		s[kind] = &skippedCount{}
	}
	counted := s[kind]
	counted.count++
	counted.bytes += bytes
	if counted.count <= maxNames {
		counted.firstNames = append(counted.firstNames, fmt.Sprintf("%.70q", name))
	} else if counted.count == maxNames+1 {
		counted.firstNames = append(counted.firstNames, "…")
	}
}

func (s skippedFiles) addMember(member *zip.File) {
	switch name, size := member.Name, member.UncompressedSize64; {
	case systemName.MatchString(name) || size <= uint64(len("[]")):
	case uploadName.MatchString(name) || contentName.MatchString(name) || pictureName.MatchString(name):
		s.add(pictures, name, size)
	case projectName.MatchString(name):
		s.add(projects, name, size)
	default:
		s.add(otherFiles, name, size)
	}
}

func (s skippedFiles) warnings() []string {
	var warnings []string
	for _, kind := range slices.Sorted(maps.Keys(s)) {
		counted := s[kind]
		warnings = append(warnings, fmt.Sprintf("%s were skipped: %d (%s), namely %s",
			kind, counted.count, humanize.IBytes(counted.bytes), strings.Join(counted.firstNames, ", ")))
	}
	return warnings
}
