package desktop

import (
	"runtime"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"

	"tavoliere/internal/gui"
)

// Fyne tells nothing of the screen and names a window's class after its title, so
// GLFW, which it has started by the time there is a window, is asked directly.

// nameWindows makes the class that of the launcher, whose icon a dock then shows.
func nameWindows(class string) {
	glfw.WindowHintString(glfw.X11ClassName, class)
	glfw.WindowHintString(glfw.X11InstanceName, class)
}

// primaryScreen is the main monitor, less its task bar and a window's frame. Its
// scale is a guess, since Fyne works that out only when it shows the window.
func primaryScreen() gui.Screen {
	const frameWidth, frameHeight = 16, 40
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return gui.Screen{Scale: 1}
	}
	_, _, width, height := monitor.GetWorkarea()
	frameScale, _ := monitor.GetContentScale()
	if runtime.GOOS == "darwin" { // its screens are measured in points
		frameScale = 1
	}
	screen := gui.Screen{Scale: 1, Pixels: fyne.NewSize(float32(width)-frameWidth*frameScale, float32(height)-frameHeight*frameScale)}
	if runtime.GOOS == "windows" {
		screen.Scale = frameScale
	}
	return screen
}
