package kind

import (
	"context"
	"errors"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// Save writes any of the user's files. If expected is not empty, the file must
// still be the one with that stamp, or be gone.
func Save(ctx context.Context, path string, data []byte, expected safefile.Stamp) error {
	return problem.In(path, safefile.Lock(ctx, path, func(file safefile.Locked) error {
		return Replace(ctx, file, data, expected)
	}))
}

// Replace is Save for a caller who holds the lock.
func Replace(ctx context.Context, file safefile.Locked, data []byte, expected safefile.Stamp) error {
	if limit := Of(data).Limit(); int64(len(data)) > limit.Bytes() {
		return limit.Exceeded() // it could never be opened again
	}
	old, err := file.Read(ctx, safefile.DataLimit)
	switch {
	case errors.Is(err, problem.TooLarge) && expected == "":
	case err != nil:
		return err
	case expected != "" && old != nil && safefile.StampOf(old) != expected:
		return problem.Changed
	}
	if err := checkReplaceable(old); err != nil {
		return err
	}
	return file.Write(data)
}
