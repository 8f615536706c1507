package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A rule forbids some packages some imports. A package that lies in the folder that from has matched may import all of that folder.
type rule struct {
	name             string
	from, to, except string // patterns; except is for the importer
}

var importRules = []rule{
	{name: "model imports only the standard library", from: `^maze/model`, to: `^maze/|^[^/]*\.`},
	{name: "course, learn and book do not import each other", from: `^maze/internal/(course|learn|book)`, to: `^maze/internal/(course|learn|book)`},
	{name: "no page imports a page", from: `^maze/gui/internal/[a-z]+`, to: `^maze/gui/internal/[a-z]+page`},
	{name: "only the shell, the kit and the pages import Fyne", from: `^maze`, to: `^fyne\.io/`, except: `^maze/gui($|/internal/(shell|kit$|kit/(mazeview|codeview|gallery)|[a-z]+page$))`},
	{name: "only main imports cli or gui", from: `^maze/(gui|internal/cli|.)`, to: `^maze/(gui|internal/cli)`},
}

func (r rule) forbids(importer, imported string) bool {
	own := regexp.MustCompile(r.from).FindString(importer)
	isExempt := r.except != "" && regexp.MustCompile(r.except).MatchString(importer)
	isInOwnFolder := imported == own || strings.HasPrefix(imported, own+"/")
	return own != "" && !isExempt && !isInOwnFolder && regexp.MustCompile(r.to).MatchString(imported)
}

func TestEachImportRuleForbidsSomething(t *testing.T) {
	for i, pair := range [][2]string{
		{"maze/model/stack", "maze/internal/words"},
		{"maze/internal/learn/slides", "maze/internal/book/puzzle"},
		{"maze/gui/internal/learnpage", "maze/gui/internal/mazepage/session"},
		{"maze/gui/internal/testpage/teststate", "fyne.io/fyne/v2"},
		{"maze/gui", "maze/internal/cli"},
	} {
		if !importRules[i].forbids(pair[0], pair[1]) {
			t.Errorf("%q lets %s import %s", importRules[i].name, pair[0], pair[1])
		}
	}
}

func TestImportsKeepTheRules(t *testing.T) {
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		isTest := strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata")
		if err != nil || !strings.HasSuffix(name, ".go") || isTest {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		importer := path.Join("maze", filepath.ToSlash(filepath.Dir(name)))
		for _, spec := range file.Imports {
			for _, r := range importRules {
				if r.forbids(importer, strings.Trim(spec.Path.Value, `"`)) {
					t.Errorf("%s imports %s, but %s", name, spec.Path.Value, r.name)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
