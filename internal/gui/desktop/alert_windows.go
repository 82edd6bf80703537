package desktop

import (
	"golang.org/x/sys/windows"

	"tavoliere"
)

// alert shows a message without OpenGL, to someone who has no console.
func alert(message string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(tavoliere.App().Name), windows.MB_OK|windows.MB_ICONERROR)
}
