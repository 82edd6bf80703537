package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/exercise"
)

// Filled outlines on a 24-unit square, which is what Fyne can recolour.
var iconPaths = [...]string{
	exercise.Hex:        "M12 1.5l9.1 5.25v10.5L12 22.5l-9.1-5.25V6.75zM12 4.2L5.25 8.1v7.8L12 19.8l6.75-3.9V8.1zM12 8.5l3 1.75v3.5l-3 1.75-3-1.75v-3.5z",
	exercise.Tris:       "M7.3 2h2.2v20H7.3zM14.5 2h2.2v20h-2.2zM2 7.3h20v2.2H2zM2 14.5h20v2.2H2z",
	exercise.Battleship: "M1.5 14h21l-3.5 6.5H4.5zM6 9.5h11v3.3H6zM9 4h2.6v4.3H9zM13 6h2v2.3h-2z",
	exercise.Cellar:     "M6 2h12l.6 5.5c.3 3.6-2 6.4-5.5 7v5h4V22H6.9v-2.5h4v-5c-3.5-.6-5.8-3.4-5.5-7zM8 4.2L7.7 7h8.6L16 4.2z",
	exercise.Schedina:   "M4 2h16v20H4zM6.2 4.2v15.6h11.6V4.2zM8 6.5h2.2v2.2H8zM11.5 6.5H16v2.2h-4.5zM8 10.9h2.2v2.2H8zM11.5 10.9H16v2.2h-4.5zM8 15.3h2.2v2.2H8zM11.5 15.3H16v2.2h-4.5z",
}

// Icon is the picture on an exercise's tab.
func Icon(id exercise.ID) fyne.Resource { return icon(id.String(), iconPaths[id]) }

func icon(name, path string) fyne.Resource {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path d="` + path + `"/></svg>`
	return theme.NewThemedResource(fyne.NewStaticResource(name+".svg", []byte(svg)))
}

// The arrows that step through a folder.
var (
	PreviousFileIcon = icon("previous", "M15.4 4L7.4 12l8 8 1.8-1.8-6.2-6.2 6.2-6.2z")
	NextFileIcon     = icon("next", "M8.6 4l8 8-8 8-1.8-1.8 6.2-6.2-6.2-6.2z")
)

// ClassIcon is a blackboard on its easel.
var ClassIcon = icon("class", "M2 3h20v13.5H2zM4.2 5.2v9.1h15.6V5.2zM6.5 7.5h8v1.8h-8zM6.5 10.6h5v1.8h-5zM8 16.5h2.4L8.2 22H5.8zM13.6 16.5H16l2.2 5.5h-2.4z")
