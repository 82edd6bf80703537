package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/bodgit/sevenzip"
	"github.com/nwaples/rardecode/v2"
	"github.com/ulikunitz/xz"
	"golang.org/x/text/encoding/charmap"

	"tavoliere/internal/persist/problem"
)

func walkZip(file io.ReaderAt, size int64, visit Visit) error {
	const encryptedFlag = 1
	archive, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return problem.BadArchive
	}
	for _, held := range archive.File {
		open := held.Open
		if held.Flags&encryptedFlag != 0 {
			open = func() (io.ReadCloser, error) { return nil, problem.Encrypted }
		}
		if err := visit(entry(held.Name, held.Mode(), int64(held.UncompressedSize64), open)); err != nil {
			return err
		}
	}
	return nil
}

func walk7z(file io.ReaderAt, size int64, visit Visit) error {
	archive, err := sevenzip.NewReader(file, size)
	if err != nil {
		return named(err)
	}
	for _, held := range archive.File {
		open := func() (io.ReadCloser, error) {
			content, err := held.Open()
			return &checked{ReadCloser: content, want: held.CRC32}, err
		}
		if err := visit(entry(held.Name, held.Mode(), int64(held.UncompressedSize), open)); err != nil {
			return err
		}
	}
	return nil
}

// checked compares a file's checksum, which the 7z library leaves to its caller.
type checked struct {
	io.ReadCloser
	sum, want uint32
}

func (c *checked) Read(into []byte) (int, error) {
	count, err := c.ReadCloser.Read(into)
	c.sum = crc32.Update(c.sum, crc32.IEEETable, into[:count])
	if errors.Is(err, io.EOF) && c.want != 0 && c.sum != c.want {
		err = problem.BadArchive
	}
	return count, err
}

func walkRar(stream io.Reader, visit Visit) error {
	const winRarsDictionary = 32 << 20
	archive, err := rardecode.NewReader(stream, rardecode.MaxDictionarySize(4*winRarsDictionary))
	for err == nil {
		var held *rardecode.FileHeader
		if held, err = archive.Next(); err != nil {
			break
		}
		if held.Encrypted {
			return problem.Encrypted
		}
		mode := held.Mode()
		if held.LinkType != rardecode.LinkTypeNone {
			mode = fs.ModeSymlink
		}
		if err := visit(entry(held.Name, mode, held.UnPackedSize, current(archive))); err != nil {
			return err
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return named(err)
}

type decompress func(io.Reader) (io.Reader, error)

// compressionOf is how a tar that starts so was compressed, or nil if it is no tar.
func compressionOf(start []byte) decompress {
	const tarMarkAt = 257
	switch {
	case len(start) > tarMarkAt && bytes.HasPrefix(start[tarMarkAt:], []byte("ustar")) && !bytes.HasPrefix(start, []byte("PK\x03\x04")):
		return func(stream io.Reader) (io.Reader, error) { return stream, nil }
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		return func(stream io.Reader) (io.Reader, error) { return gzip.NewReader(stream) }
	case bytes.HasPrefix(start, []byte("BZh")):
		return func(stream io.Reader) (io.Reader, error) { return bzip2.NewReader(stream), nil }
	case bytes.HasPrefix(start, []byte("\xfd7zXZ")):
		return func(stream io.Reader) (io.Reader, error) { return xz.NewReader(stream) }
	}
	return nil
}

func walkTar(compressed io.Reader, unpack decompress, visit Visit) error {
	stream, err := unpack(compressed)
	if err != nil {
		return problem.BadArchive
	}
	archive := tar.NewReader(stream)
	for {
		held, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return problem.BadArchive
		}
		mode := held.FileInfo().Mode()
		switch held.Typeflag {
		case tar.TypeXGlobalHeader:
			continue
		case tar.TypeLink:
			mode = fs.ModeSymlink
		}
		if err := visit(entry(held.Name, mode, held.Size, current(archive))); err != nil {
			return err
		}
	}
	// The checksum comes after the padding.
	if _, err := io.Copy(io.Discard, io.LimitReader(stream, 1<<20)); err != nil {
		return problem.BadArchive
	}
	return nil
}

// current opens the file at which an archive that is read in order has arrived.
func current(archive io.Reader) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }
}

func entry(name string, mode fs.FileMode, size int64, open func() (io.ReadCloser, error)) Entry {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage850.NewDecoder().String(name) // what an Italian Windows writes
	}
	name = strings.ReplaceAll(name, `\`, "/")
	if strings.HasSuffix(name, "/") {
		mode = fs.ModeDir
	}
	return Entry{Name: name, Mode: mode, Size: max(size, 0), Open: func() (io.ReadCloser, error) {
		content, err := open()
		if err != nil {
			return nil, named(err)
		}
		return namingErrors{content}, nil
	}}
}

type namingErrors struct{ io.ReadCloser }

func (n namingErrors) Read(into []byte) (int, error) {
	count, err := n.ReadCloser.Read(into)
	if err != nil && err != io.EOF { //nolint:errorlint // a wrapped end is a file cut short
		err = named(err)
	}
	return count, err
}

// named turns a library's error into one of the two that a teacher can act on.
func named(err error) error {
	var in7z *sevenzip.ReadError
	if errors.As(err, &in7z) && in7z.Encrypted || errors.Is(err, problem.Encrypted) ||
		errors.Is(err, rardecode.ErrArchiveEncrypted) || errors.Is(err, rardecode.ErrArchivedFileEncrypted) {
		return problem.Encrypted
	}
	return problem.BadArchive
}
