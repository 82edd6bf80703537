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
	if int64(len(data)) > Of(data).Limit().Bytes() {
		return problem.In(path, Of(data).Limit().Exceeded()) // it could never be opened again
	}
	return problem.In(path, safefile.Lock(ctx, path, func(file safefile.Locked) error {
		old, err := file.Read(ctx, safefile.DataLimit)
		switch {
		case errors.Is(err, problem.TooLarge) && expected == "":
		case err != nil:
			return err
		case expected != "" && old != nil && safefile.StampOf(old) != expected:
			return problem.Changed
		}
		if err := CheckReplaceable(old); err != nil {
			return err
		}
		return file.Write(data)
	}))
}
