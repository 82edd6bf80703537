package picker

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// usualPlaces lists the home folder, its usual children, and the drives.
func usualPlaces() []string {
	userDir, _ := os.UserHomeDir()
	workDir, _ := os.Getwd()
	places := []string{userDir}
	for _, name := range []string{"Desktop", "Scrivania", "Documents", "Documenti", "Downloads", "Scaricati", "OneDrive"} {
		places = append(places, filepath.Join(userDir, name))
	}
	places = append(places, workDir)
	if runtime.GOOS == "windows" {
		for drive := 'C'; drive <= 'Z'; drive++ {
			places = append(places, string(drive)+`:\`)
		}
	} else {
		for _, pattern := range []string{"/media/*/*", "/run/media/*/*", "/Volumes/*", "/"} {
			mounts, _ := filepath.Glob(pattern)
			places = append(places, mounts...)
		}
	}
	var found []string
	for _, dir := range places {
		if info, err := os.Stat(dir); err == nil && info.IsDir() && !slices.Contains(found, dir) {
			found = append(found, dir)
		}
	}
	return append(found, ".")[:max(len(found), 1)]
}

// startingFolder is the last one used, unless it is gone.
func startingFolder(last string) string {
	if info, err := os.Stat(last); err == nil && info.IsDir() {
		return last
	}
	return usualPlaces()[0]
}
