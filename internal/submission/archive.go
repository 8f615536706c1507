package submission

import (
	"archive/zip"
	"context"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/jeandeaual/go-locale"
	"github.com/mholt/archives"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// isEmptyZip is needed because a zip is recognised by the header of its first file.
func isEmptyZip(path string) bool {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	defer func() { _ = archive.Close() }()
	return len(archive.File) == 0
}

// readArchive visits the plain files of an archive in turn; links are passed over.
// Damage is a *BuildError.
func readArchive(ctx context.Context, path string, visit func(f file, size int64) error) (err error) {
	damaged := refusal("it is damaged, has a password, or is no archive")
	archive, err := os.Open(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	defer func() {
		if recover() != nil { // a decoder that trips over one student's bytes must not end the class
			err = damaged
		}
	}()

	// Not by its name: students rename a .rar to .zip when the platform demands one.
	format, stream, _ := archives.Identify(ctx, "", archive)
	extractor, known := format.(archives.Extractor)
	if !known && isEmptyZip(path) {
		return nil
	}
	if !known {
		return damaged
	}
	var visitError error
	err = extractor.Extract(ctx, stream, func(_ context.Context, entry archives.FileInfo) error {
		if visitError == nil && entry.Mode().IsRegular() && entry.LinkTarget == "" && !isFolderName(entry.NameInArchive) {
			open := func() (io.ReadCloser, error) { return entry.Open() }
			visitError = visit(file{name: entryName(entry.NameInArchive), open: open}, entry.Size())
		}
		return visitError
	})
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case visitError != nil:
		return visitError
	case err != nil:
		return damaged
	}
	return nil
}

func isFolderName(name string) bool {
	return strings.HasSuffix(name, "/") || strings.HasSuffix(name, `\`)
}

// entryName mends the ways in which Windows and macOS write a name in an archive.
func entryName(name string) string {
	if !utf8.ValidString(name) {
		name = fromCodePage(name)
	}
	name = strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./")
	return norm.NFC.String(name)
}

// codePages are those in which Windows writes names, for languages that do not use 850.
var codePages = map[string]*charmap.Charmap{
	"ru": charmap.CodePage866, "uk": charmap.CodePage866, "bg": charmap.CodePage866, "he": charmap.CodePage862,
	"pl": charmap.CodePage852, "cs": charmap.CodePage852, "sk": charmap.CodePage852, "hu": charmap.CodePage852,
	"ro": charmap.CodePage852, "hr": charmap.CodePage852, "sl": charmap.CodePage852,
}

// turkishLetters turns code page 850 into the Turkish 857, which x/text lacks. They differ in
// letters that are rare in Western names, so this serves both.
var turkishLetters = strings.NewReplacer("ì", "ı", "ÿ", "İ", "×", "Ş", "ƒ", "ş", "ª", "Ğ", "º", "ğ")

// fromCodePage guesses by the user's language, since an archive does not name its code page.
func fromCodePage(name string) string {
	base, _ := userLanguage().Base()
	page, listed := codePages[base.String()]
	if !listed {
		page = charmap.CodePage850
	}
	decoded, _ := page.NewDecoder().String(name) // every byte has a letter
	return turkishLetters.Replace(decoded)
}

func userLanguage() language.Tag {
	name, _ := locale.GetLocale() // without one, names sort as in most languages
	return language.Make(name)
}
