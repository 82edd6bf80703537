package systemdialog

/*
#cgo LDFLAGS: -framework Cocoa
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

char *choosePath(uintptr_t owner, bool saving, bool folders, const char *title, const char *folder, const char *name, const char *types);
*/
import "C"

import (
	"context"
	"strings"
	"unsafe"
)

// choose shows a sheet on the owner, which only the sheet's own buttons can close.
func choose(_ context.Context, owner uintptr, request Request) (string, error) {
	var types string
	if len(request.Filters) > 0 {
		types = strings.TrimPrefix(strings.Join(request.Filters[0].Extensions, ""), ".")
	}
	texts := []*C.char{C.CString(request.Title), C.CString(request.Folder), C.CString(request.Name), C.CString(types)}
	path := C.choosePath(C.uintptr_t(owner), C.bool(request.Purpose == Saving), C.bool(request.Purpose == ChoosingFolder), texts[0], texts[1], texts[2], texts[3])
	chosen := C.GoString(path)
	for _, text := range append(texts, path) {
		C.free(unsafe.Pointer(text))
	}
	return chosen, nil
}
