package java

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"maze/internal/course/lang/project"
)

// The harness seeds ThreadLocalRandom in a field of Thread's, which java.lang must open to it.
const manifest = "Manifest-Version: 1.0\nMain-Class: mazeworkbench.Harness\nAdd-Opens: java.base/java.lang\n"

// makeJar packs the classes. They take their chance from the harness, unless one has a clock that it cannot replace.
func (b *builder) makeJar() (jar string, hasOurChance bool, err error) {
	classes, err := b.readClasses()
	if err != nil {
		return "", false, err
	}
	redirected := maps.Clone(classes)
	hasOurChance = true
	for name, class := range classes {
		if name != harnessClass+".class" && hasOurChance {
			redirected[name], hasOurChance = redirect(class)
		}
	}
	if hasOurChance {
		classes = redirected
	}
	classes["META-INF/MANIFEST.MF"] = []byte(manifest)

	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(classes)) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = entry.Write(classes[name])
		}
		if err != nil {
			return "", false, err
		}
	}
	name := path.Join(project.OurFolder, "program.jar")
	return b.PathOf(name), hasOurChance, errors.Join(archive.Close(), b.Write(name, packed.Bytes()))
}

func (b *builder) readClasses() (map[string][]byte, error) {
	classes, folder := map[string][]byte{}, path.Join(project.OurFolder, classFolder)
	err := fs.WalkDir(b.FS, folder, func(name string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(name, ".class") {
			classes[strings.TrimPrefix(name, folder+"/")], err = fs.ReadFile(b.FS, name)
		}
		return err
	})
	return classes, err
}
