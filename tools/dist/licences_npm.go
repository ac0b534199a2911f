package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/tidwall/gjson"
)

// shippedDevPackages lists the development packages that need a licence notice. Vite and Rolldown add some of their own code
// to the app. GraphiQL's stylesheet contains the font Fira Code without its licence, so the font's package supplies that.
var shippedDevPackages = []string{"node_modules/vite", "node_modules/rolldown", "node_modules/@fontsource/fira-code"}

// fontCredits credits the fonts that a package contains but does not mention in its licence.
var fontCredits = map[string]string{
	"@graphiql/react": "Holds the font Roboto, copyright 2011 Google Inc., under the Apache License 2.0, whose text is in this file;\n" +
		"and the font Fira Code, under the licence given for @fontsource/fira-code.",
	"monaco-editor": "Holds the font Codicons, by Microsoft and contributors (https://github.com/microsoft/vscode-codicons),\n" +
		"unchanged, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/).",
}

// licencesWithoutNotice lists the licences that do not require their text to be shipped.
var licencesWithoutNotice = []string{"Unlicense", "CC0-1.0", "0BSD", "MIT-0"}

// movedRepositories maps a repository's old name, which some packages still give, to its current name.
var movedRepositories = map[string]string{"facebook/react": "react/react"}

type npmPackage struct {
	component
	licence, repository string
}

// npmComponents returns every run-time dependency of the app, whether or not the bundler included it.
func npmComponents(app string) ([]component, error) {
	text, err := os.ReadFile(filepath.Join(app, "package-lock.json"))
	if err != nil {
		return nil, err
	}
	var lock struct {
		Packages map[string]struct{ Dev, Optional, DevOptional bool }
	}
	if err := json.Unmarshal(text, &lock); err != nil {
		return nil, err
	}
	var packages []npmPackage
	for _, path := range slices.Sorted(maps.Keys(lock.Packages)) {
		locked := lock.Packages[path]
		if path == "" || locked.Dev && !slices.Contains(shippedDevPackages, path) {
			continue
		}
		found, err := readPackage(filepath.Join(app, path))
		switch {
		case errors.Is(err, fs.ErrNotExist) && (locked.Optional || locked.DevOptional):
		case err != nil:
			return nil, err
		default:
			packages = append(packages, found)
		}
	}
	var components []component
	for _, p := range packages {
		components = append(components, p.withLicenceText(packages))
	}
	return components, nil
}

// ownerAndName matches the end of a repository's address, in any of the forms that npm allows.
var ownerAndName = regexp.MustCompile(`([\w.-]+/[\w.-]+?)(?:\.git)?$`)

func readPackage(dir string) (npmPackage, error) {
	text, err := os.ReadFile(filepath.Join(dir, "package.json"))
	if err != nil {
		return npmPackage{}, err
	}
	manifest := gjson.ParseBytes(text)
	p := npmPackage{licence: manifest.Get("license").String()}
	p.name = manifest.Get("name").String() + " " + manifest.Get("version").String()
	p.note = fontCredits[manifest.Get("name").String()]
	for _, key := range []string{"repository", "repository.url"} {
		if match := ownerAndName.FindStringSubmatch(manifest.Get(key).String()); match != nil {
			p.repository = cmp.Or(movedRepositories[match[1]], match[1])
		}
	}
	p.files, err = legalFiles(dir)
	return p, err
}

// withLicenceText handles a package that names its licence but was published without the text.
// It takes the text from another package that has the same repository and licence.
func (p npmPackage) withLicenceText(others []npmPackage) component {
	if p.hasLicence() {
		return p.component
	}
	if slices.Contains(licencesWithoutNotice, p.licence) {
		p.note, p.needsNoNotice = "Published under "+p.licence+", which asks for no notice.", true
		return p.component
	}
	for _, other := range others {
		if p.repository != "" && p.licence != "" && other.repository == p.repository && other.licence == p.licence && other.hasLicence() {
			p.note = fmt.Sprintf("Published under %s without the text. This is that of %s, from the same repository.", p.licence, other.name)
			p.files = slices.Concat(p.files, other.files)
			break
		}
	}
	return p.component
}
