package desktop

import (
	"errors"

	"golang.design/x/clipboard"
)

// copyPicture puts a PNG on the clipboard, where Fyne can put only text.
func copyPicture(png []byte) error {
	if err := clipboard.Init(); err != nil {
		return err
	}
	if clipboard.Write(clipboard.FmtImage, png) == nil {
		return errors.ErrUnsupported
	}
	return nil
}
