package home

import (
	"context"

	"tavoliere/internal/persist/classlist"
	"tavoliere/internal/persist/versioned"
)

var classFormat = versioned.Format[classlist.List]{Name: "tavoliere/class", Version: 1}

func (f Folder) classPath() string { return f.path("class.json") }

// ClassList is the class that was last remembered. It has no pupils if none was.
func (f Folder) ClassList(ctx context.Context) (classlist.List, error) {
	return ReadOptional(ctx, f.classPath(), classFormat)
}

// RememberClassList keeps a class in place of the last. One with no pupils forgets it.
func (f Folder) RememberClassList(ctx context.Context, list classlist.List) error {
	return remember(ctx, f.classPath(), classFormat, list, len(list.Pupils) == 0)
}
