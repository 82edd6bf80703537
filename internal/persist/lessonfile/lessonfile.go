// Package lessonfile stores what the Tris learner has seen: the bytes "TRIS",
// a version byte, then three bytes for each lesson, most significant first.
package lessonfile

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"slices"
	"sync"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

const (
	magic   = "TRIS"
	version = 1
	header  = magic + string(rune(version))
	// RecordSize is the bytes that a lesson takes.
	RecordSize = 3
)

// Record is a lesson as it is stored.
func Record(lesson tris.Lesson) [RecordSize]byte {
	code := lesson.Code()
	return [RecordSize]byte{byte(code >> 16), byte(code >> 8), byte(code)}
}

// SizeOf is the size of a file with that many records.
func SizeOf(records int) int { return len(header) + records*RecordSize }

// Resembles reports whether the data starts as a learning file does.
func Resembles(data []byte) bool {
	return bytes.HasPrefix(data, []byte(magic)) && len(data) > len(magic) && data[len(magic)] < '\t'
}

// legalCells has a bit for each cell that can be played in a situation.
var legalCells = sync.OnceValue(func() *[tris.SituationCodes]uint16 {
	var cells [tris.SituationCodes]uint16
	for situation := range tris.Situation(tris.SituationCodes) {
		for _, cell := range situation.LegalMoves() {
			cells[situation] |= 1 << cell
		}
	}
	return &cells
})

// Decode reads a memory. A file cut off mid-record keeps every whole record,
// with a warning.
func Decode(data []byte) (*tris.Memory, problem.List, error) {
	var warnings problem.List
	memory := &tris.Memory{}
	switch {
	case len(data) < len(header) && string(data) == header[:len(data)]:
		return memory, warnings, nil
	case !bytes.HasPrefix(data, []byte(magic)) || data[len(magic)] == 0:
		return nil, warnings, problem.Corrupt
	case data[len(magic)] > version:
		return nil, warnings, problem.NewerVersion.With(int(data[len(magic)]), version)
	}
	legal := legalCells()
	records := data[len(header):]
	for ; len(records) >= RecordSize; records = records[RecordSize:] {
		code := tris.LessonCode(records[0])<<16 | tris.LessonCode(records[1])<<8 | tris.LessonCode(records[2])
		lesson := code.Lesson()
		if code >= tris.LessonCodes || legal[lesson.Situation]&(1<<lesson.Cell) == 0 {
			return nil, warnings, problem.Corrupt
		}
		memory.Learn(lesson)
	}
	if len(records) > 0 {
		warnings.Add(0, problem.CutOff)
	}
	return memory, warnings, nil
}

// File is the path of a learning file, which need not exist yet.
type File string

// Load reads the memory.
func (f File) Load(ctx context.Context) (*tris.Memory, problem.List, error) {
	data, err := safefile.Read(ctx, string(f), safefile.DataLimit)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, problem.List{}, problem.In(string(f), err)
	}
	memory, warnings, err := Decode(data)
	return memory, warnings, problem.In(string(f), err)
}

// change hands over the file's whole records, under its lock, if it is sound.
func (f File) change(ctx context.Context, work func(file safefile.Locked, whole []byte) error) error {
	return problem.In(string(f), safefile.Lock(ctx, string(f), func(file safefile.Locked) error {
		data, err := file.Read(ctx, safefile.DataLimit)
		if err != nil {
			return err
		}
		memory, _, err := Decode(data)
		if err != nil {
			return err
		}
		if len(data) < len(header) {
			return work(file, nil)
		}
		return work(file, data[:SizeOf(memory.Records())])
	}))
}

// Teach appends a lesson.
func (f File) Teach(ctx context.Context, lesson tris.Lesson) error {
	return f.change(ctx, func(file safefile.Locked, whole []byte) error {
		record := Record(lesson)
		switch {
		case len(whole) == 0:
			return file.Write(append([]byte(header), record[:]...))
		case int64(len(whole)+RecordSize) > safefile.DataLimit.Bytes():
			return safefile.DataLimit.Exceeded()
		}
		return file.Append(int64(len(whole)), record[:])
	})
}

// Unteach removes the latest record of a lesson. Another window may have
// taught since, so it need not be the last in the file.
func (f File) Unteach(ctx context.Context, lesson tris.Lesson) error {
	return f.change(ctx, func(file safefile.Locked, whole []byte) error {
		record := Record(lesson)
		for at := len(whole) - RecordSize; at >= len(header); at -= RecordSize {
			if bytes.Equal(whole[at:at+RecordSize], record[:]) {
				return file.Write(slices.Delete(whole, at, at+RecordSize))
			}
		}
		return nil
	})
}

// Contents is the file's whole records with their header, for copying elsewhere.
func (f File) Contents(ctx context.Context) (data []byte, err error) {
	data = []byte(header)
	err = f.change(ctx, func(_ safefile.Locked, whole []byte) error {
		if whole != nil {
			data = whole
		}
		return nil
	})
	return data, err
}

// Prepend puts the Contents of another file before this one's lessons.
func (f File) Prepend(ctx context.Context, contents []byte) error {
	return f.change(ctx, func(file safefile.Locked, whole []byte) error {
		joined := slices.Concat(contents, whole[min(len(whole), len(header)):])
		if int64(len(joined)) > safefile.DataLimit.Bytes() {
			return safefile.DataLimit.Exceeded()
		}
		return file.Write(joined)
	})
}

// Apply takes some lessons back, and teaches others.
func (f File) Apply(ctx context.Context, teaching tris.Teaching) error {
	for _, lesson := range teaching.Forget {
		if err := f.Unteach(ctx, lesson); err != nil {
			return err
		}
	}
	for _, lesson := range teaching.Learn {
		if err := f.Teach(ctx, lesson); err != nil {
			return err
		}
	}
	return nil
}
