package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// component is third-party software that is shipped in the binary.
type component struct {
	name string
	// files holds the paths of the component's licences and notices.
	files []string
	// note is printed before the files, and adds what they leave out.
	note string
	// needsNoNotice is true if the licence does not require its text to be shipped.
	needsNoNotice bool
}

var (
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[sc]e|copying)`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents|third.?party.?(notice|licen))`)
	sourceName  = regexp.MustCompile(`\.(go|[cm]?[jt]s|map|json)$`)
)

func legalFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var files []string
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && (licenceName.MatchString(name) || noticeName.MatchString(name)) && !sourceName.MatchString(name) {
			files = append(files, filepath.Join(dir, name))
		}
	}
	return files, err
}

func (c component) hasLicence() bool {
	return slices.ContainsFunc(c.files, func(path string) bool { return licenceName.MatchString(filepath.Base(path)) })
}

// licenceText returns the content of THIRD-PARTY-LICENSES.txt. It fails if a component's licence is missing.
func licenceText(components []component) ([]byte, error) {
	var text bytes.Buffer
	var missing []string
	text.WriteString("Thoughtline is built with the following software, each under its own licence.\n")
	for _, c := range components {
		if !c.hasLicence() && !c.needsNoNotice {
			missing = append(missing, c.name)
		}
		fmt.Fprintf(&text, "\n%[1]s\n%[2]s\n%[1]s\n", strings.Repeat("=", 80), c.name)
		if c.note != "" {
			fmt.Fprintf(&text, "\n%s\n", c.note)
		}
		for _, path := range c.files {
			content, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&text, "\n--- %s ---\n\n%s\n", filepath.Base(path), bytes.TrimRight(content, "\r\n"))
		}
	}
	if len(missing) > 0 {
		return nil, fmt.Errorf("no licence was found for %s", strings.Join(missing, ", "))
	}
	return text.Bytes(), nil
}
