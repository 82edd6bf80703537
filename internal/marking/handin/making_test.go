package handin_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tavoliere/internal/marking/handin"
)

const (
	source = "int main() { return 0; }"
	java   = "class A { public static void main(String[] a) {} }"
)

type files = map[string]string

func inOrder(content files) []string { return slices.Sorted(maps.Keys(content)) }

func zipped(content files) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range inOrder(content) {
		entry, _ := archive.Create(name)
		_, _ = entry.Write([]byte(content[name]))
	}
	_ = archive.Close()
	return data.String()
}

func tarred(content files, more ...tar.Header) string {
	var data bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&data, gzip.BestSpeed)
	archive := tar.NewWriter(packer)
	for _, name := range inOrder(content) {
		_ = archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(content[name]))})
		_, _ = archive.Write([]byte(content[name]))
	}
	for _, header := range more {
		_ = archive.WriteHeader(&header)
	}
	_ = archive.Close()
	_ = packer.Close()
	return data.String()
}

// rarred is a RAR 5 archive with no compression.
func rarred(content files) string {
	const mainBlock, fileBlock, endBlock, hasData, isFolder, hasChecksum = 1, 2, 5, 2, 1, 4
	data := []byte("Rar!\x1a\x07\x01\x00")
	block := func(header []byte) {
		header = append(binary.AppendUvarint(nil, uint64(len(header))), header...)
		data = append(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(header)), header...)
	}
	block([]byte{mainBlock, 0, 0})
	for _, name := range inOrder(content) {
		body, flags := []byte(content[name]), byte(hasChecksum)
		if strings.HasSuffix(name, "/") {
			flags |= isFolder
		}
		header := append(binary.AppendUvarint([]byte{fileBlock, hasData}, uint64(len(body))), flags)
		header = binary.LittleEndian.AppendUint32(append(binary.AppendUvarint(header, uint64(len(body))), 0), crc32.ChecksumIEEE(body))
		block(append(binary.AppendUvarint(append(header, 0, 0), uint64(len(name))), name...))
		data = append(data, body...)
	}
	block([]byte{endBlock, 0, 0})
	return string(data)
}

var packers = map[string]func(files) string{
	".zip": zipped, ".rar": rarred, ".tar.gz": func(content files) string { return tarred(content) },
}

func stored(tb testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func findInFile(t *testing.T, name, content string) ([]handin.HandIn, error) {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return handin.Find(t.Context(), path)
}

func folderOf(content files) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range content {
		if trimmed, isFolder := strings.CutSuffix(name, "/"); isFolder {
			folder[trimmed] = &fstest.MapFile{Mode: os.ModeDir}
		} else {
			folder[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	return folder
}

func found(t *testing.T, content files) []handin.HandIn {
	t.Helper()
	class, err := handin.FindIn(t.Context(), folderOf(content))
	if err != nil {
		t.Fatal(err)
	}
	return class
}

// describe gives each hand-in as name=sources[others], with ! if some of it was not read.
func describe(class []handin.HandIn) string {
	var rows []string
	for _, work := range class {
		row := work.Name + "=" + strings.Join(work.Sources(), "+")
		if len(work.Others) > 0 {
			row += "[" + strings.Join(work.Others, "+") + "]"
		}
		if work.Unread != nil {
			row += "!"
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " ")
}
