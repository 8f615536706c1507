package tester

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"maze/internal/marks"
	"maze/internal/submission"
	"maze/internal/suite"
	"maze/persistence"
)

// cache keeps results in files, each named by a hash of all that the result depends on. So an old result
// is never found for new input, and any file can be deleted at no loss but time.
type cache struct {
	folder  string
	setting string // the suite, the compiler and this program
}

func cacheFolder(reportFolder string) string {
	return filepath.Join(reportFolder, ".maze-grading", "results")
}

func hasCache(reportFolder string) bool {
	_, err := os.Stat(cacheFolder(reportFolder))
	return err == nil
}

func openCache(reportFolder string, s *suite.Suite) (*cache, error) {
	c := &cache{folder: cacheFolder(reportFolder)}
	c.setting = fmt.Sprintf("%#v %q %s", *s, submission.Compiler(), ownEdition())
	return c, os.MkdirAll(c.folder, 0o777)
}

// ownEdition changes with each build of this program, which may judge differently.
func ownEdition() string {
	path, _ := os.Executable()
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().Unix())
}

func (c *cache) key(digest string) string {
	hash := sha256.Sum256([]byte(c.setting + digest))
	return hex.EncodeToString(hash[:16])
}

// load returns nil for a result that is absent or damaged.
func (c *cache) load(key string) *marks.Result {
	stored, err := os.ReadFile(filepath.Join(c.folder, key))
	if err != nil {
		return nil
	}
	var result marks.Result
	err = gob.NewDecoder(bytes.NewReader(stored)).Decode(&result)
	if err != nil || len(result.Runs) == 0 {
		return nil
	}
	return &result
}

func (c *cache) store(key string, result *marks.Result) error {
	if key == "" {
		return nil
	}
	return persistence.Save(filepath.Join(c.folder, key), true, func(w io.Writer) error { return gob.NewEncoder(w).Encode(result) })
}

// keepOnly removes the results of submissions and suites that have since changed.
func (c *cache) keepOnly(keys []string) {
	isCurrent := map[string]bool{}
	for _, key := range keys {
		isCurrent[key] = true
	}
	entries, _ := os.ReadDir(c.folder)
	for _, entry := range entries {
		if !isCurrent[entry.Name()] {
			os.Remove(filepath.Join(c.folder, entry.Name()))
		}
	}
}
