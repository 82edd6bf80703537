package systemdialog

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	coCreateInstance  = windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance")
	createItemForPath = windows.NewLazySystemDLL("shell32.dll").NewProc("SHCreateItemFromParsingName")
)

const (
	openDialogClass     = "{DC1C5A9C-E88A-4DDE-A5A1-60F82A20AEF7}"
	saveDialogClass     = "{C0B4E2F3-BA21-4773-8DBA-335EC946EB8B}"
	fileDialogInterface = "{42F85136-DB7E-439C-85F1-E4075D135FC8}"
	shellItemInterface  = "{43826D1E-E718-42EE-BC55-A1E261C37BFE}"
)

// method is a place in a COM object's table of methods.
type method int

// Those of IUnknown, IFileDialog and IShellItem.
const (
	release             method = 2
	show                method = 3
	setFileTypes        method = 4
	setOptions          method = 9
	setFolder           method = 12
	setFileName         method = 15
	setTitle            method = 17
	getResult           method = 20
	setDefaultExtension method = 22
	getDisplayName      method = 5
)

// FILEOPENDIALOGOPTIONS.
const (
	overwritePrompt  = 0x2
	noChangeDir      = 0x8
	pickFolders      = 0x20
	forceFileSystem  = 0x40
	pathMustExist    = 0x800
	fileMustExist    = 0x1000
	noTestFileCreate = 0x10000
)

const (
	fileSystemPath = 0x80058000
	cancelled      = syscall.Errno(0x800704C7)
)

type comObject struct {
	methods *[setDefaultExtension + 1]uintptr
}

//go:uintptrescapes
func (o *comObject) call(m method, arguments ...uintptr) error {
	result, _, _ := syscall.SyscallN(o.methods[m], append([]uintptr{uintptr(unsafe.Pointer(o))}, arguments...)...)
	return failure(result)
}

func (o *comObject) setText(m method, text string) error {
	return o.call(m, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(text))))
}

func (o *comObject) release() { _ = o.call(release) } // it returns a count, not a fault

func failure(result uintptr) error {
	if int32(result) < 0 {
		return syscall.Errno(uint32(result))
	}
	return nil
}

func guid(text string) *windows.GUID {
	id, _ := windows.GUIDFromString(text) // the constants above are well formed
	return &id
}

// choose runs the dialog on a thread of its own, so that the window's goes on
// painting. Windows disables the owner meanwhile, so only the dialog can cancel itself.
func choose(_ context.Context, owner uintptr, request Request) (string, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	const alreadyStarted = syscall.Errno(windows.S_FALSE)
	if err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE); err != nil && !errors.Is(err, alreadyStarted) {
		return "", err
	}
	defer windows.CoUninitialize()

	class := openDialogClass
	if request.Purpose == Saving {
		class = saveDialogClass
	}
	var dialog, item *comObject
	result, _, _ := coCreateInstance.Call(uintptr(unsafe.Pointer(guid(class))), 0, windows.CLSCTX_INPROC_SERVER,
		uintptr(unsafe.Pointer(guid(fileDialogInterface))), uintptr(unsafe.Pointer(&dialog)))
	if err := failure(result); err != nil {
		return "", err
	}
	defer dialog.release()
	if err := errors.Join(describe(dialog, request), startIn(dialog, request.Folder)); err != nil {
		return "", err
	}
	switch err := dialog.call(show, owner); {
	case errors.Is(err, cancelled):
		return "", nil
	case err != nil:
		return "", err
	}
	if err := dialog.call(getResult, uintptr(unsafe.Pointer(&item))); err != nil {
		return "", err
	}
	defer item.release()
	var path *uint16
	err := item.call(getDisplayName, fileSystemPath, uintptr(unsafe.Pointer(&path)))
	defer windows.CoTaskMemFree(unsafe.Pointer(path))
	return windows.UTF16PtrToString(path), err
}

func describe(dialog *comObject, request Request) error {
	options := [...]uintptr{Opening: fileMustExist, Saving: overwritePrompt, ChoosingFolder: pickFolders}[request.Purpose]
	err := errors.Join(dialog.setText(setTitle, request.Title),
		dialog.call(setOptions, options|noChangeDir|forceFileSystem|pathMustExist|noTestFileCreate))
	if request.Purpose == Saving {
		err = errors.Join(err, dialog.setText(setFileName, request.Name),
			dialog.setText(setDefaultExtension, strings.TrimPrefix(filepath.Ext(request.Name), ".")))
	}
	type filterSpec struct{ name, patterns *uint16 }
	var filters []filterSpec
	for _, kind := range request.Filters {
		patterns := "*" + cmp.Or(strings.Join(kind.Extensions, ";*"), ".*")
		filters = append(filters, filterSpec{windows.StringToUTF16Ptr(kind.Name), windows.StringToUTF16Ptr(patterns)})
	}
	if len(filters) == 0 {
		return err
	}
	return errors.Join(err, dialog.call(setFileTypes, uintptr(len(filters)), uintptr(unsafe.Pointer(&filters[0]))))
}

// startIn leaves the choice to Windows if the folder is gone.
func startIn(dialog *comObject, folder string) error {
	var item *comObject
	_, _, _ = createItemForPath.Call(uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(folder))), 0,
		uintptr(unsafe.Pointer(guid(shellItemInterface))), uintptr(unsafe.Pointer(&item)))
	if item == nil {
		return nil
	}
	defer item.release()
	return dialog.call(setFolder, uintptr(unsafe.Pointer(item)))
}
