package home

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/google/uuid"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/versioned"
)

// Appearance is the choice of theme.
type Appearance string

// The appearances.
const (
	FollowSystem Appearance = ""
	Light        Appearance = "light"
	Dark         Appearance = "dark"
)

// Settings is the user's choices.
type Settings struct {
	// Language is "it", "en", or empty to follow the system.
	Language   string     `json:"language"`
	Appearance Appearance `json:"appearance"`
	Zoom       float32    `json:"zoom"`
	Width      float32    `json:"width"`
	Height     float32    `json:"height"`
	Tab        string     `json:"tab"`
	LastFolder string     `json:"lastFolder"`
	Recent     []string   `json:"recent"`
	MaxWines   int        `json:"maxWines"`
	// Memory is the learner's memory in use; empty is the default one.
	Memory MemoryName `json:"memory"`
	// Talk is the presentation that F5 starts, and Speakers the names on its title slide.
	Talk     string `json:"talk"`
	Speakers string `json:"speakers"`
	// HandIns is the class that was last marked, and Marked the name of its exercise.
	HandIns string `json:"handIns"`
	Marked  string `json:"marked"`
	// Compilers is a folder to look for compilers in, before the usual ones.
	Compilers string `json:"compilers"`
	// HexStones is "coloured", "black-and-white" or "exam"; empty is the first.
	HexStones  string `json:"hexStones"`
	HexDiamond bool   `json:"hexDiamond"`
	// HexPuzzles names those that have been solved, and the exercises of the course.
	HexPuzzles []string `json:"hexPuzzles"`
	// HexWins counts the games won, by the name of the level.
	HexWins map[string]int `json:"hexWins,omitempty"`
	// HexEngine is the command line of an outside GTP engine.
	HexEngine string `json:"hexEngine"`
}

var settingsFormat = versioned.Format[Settings]{Name: "tavoliere/settings", Version: 1}

// Capacity is N, the most wines that a cellar may hold.
func (s Settings) Capacity() int {
	if s.MaxWines < 1 {
		return cellar.DefaultCapacity
	}
	return s.MaxWines
}

// Remember puts a file at the top of the recent ones.
func (s *Settings) Remember(path string) {
	const kept = 10
	others := slices.DeleteFunc(slices.Clone(s.Recent), func(recent string) bool { return recent == path })
	s.Recent = append([]string{path}, others[:min(len(others), kept-1)]...)
}

func (f Folder) settingsPath() string { return f.path("settings.json") }

// Settings reads the settings. With an error come the defaults.
func (f Folder) Settings(ctx context.Context) (Settings, error) {
	return ReadOptional(ctx, f.settingsPath(), settingsFormat)
}

// SaveSettings writes the settings. A corrupt file is set aside first, and one
// from a newer version is left alone.
func (f Folder) SaveSettings(ctx context.Context, settings Settings) error {
	path := f.settingsPath()
	data, err := settingsFormat.Encode(settings)
	err = errors.Join(err, prepare(path))
	if err != nil {
		return problem.In(path, err)
	}
	return problem.In(path, safefile.Lock(ctx, path, func(file safefile.Locked) error {
		_, err := f.Settings(ctx)
		if errors.Is(err, problem.Corrupt) {
			err = os.Rename(path, f.path("settings-damaged-"+uuid.NewString()+".json"))
		}
		if err != nil {
			return err
		}
		return file.Write(data)
	}))
}
