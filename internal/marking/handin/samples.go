package handin

import (
	"path"
	"slices"
	"strings"
)

var (
	comments   = lazily(`(?s)/\*.*?\*/|//[^\n]*`)
	quotedFile = lazily(`"([^"\n%]{1,80}\.(?i:txt|dat|csv|in|out|sav|map|db|dati))"`)
	openedFile = lazily(`(?:fstream\s+\w+|\.open|fopen)\s*[({]\s*"([^"\n]{1,80})"`)
)

// Samples is the small text files that came with the sources, by their bare names.
func (h HandIn) Samples() Files {
	const largest = 16 << 10
	samples := Files{}
	for name, content := range h.Files {
		if isData(name) && len(content) < largest {
			samples[path.Base(name)] = content
		}
	}
	return samples
}

// NamedFiles lists the data files that the sources name, in the order in which they do.
func (h HandIn) NamedFiles() (names []string) {
	for _, source := range h.Sources() {
		code := string(comments().ReplaceAll(h.Files[source], nil))
		for _, match := range append(openedFile().FindAllStringSubmatch(code, -1), quotedFile().FindAllStringSubmatch(code, -1)...) {
			if name := strings.ReplaceAll(match[1], `\\`, `\`); !slices.Contains(names, name) && strings.Count(name, " ") < 2 {
				names = append(names, name)
			}
		}
	}
	return names
}

// SampleFor is the sample that goes by a name which a source uses, whatever its folder or case.
func (h HandIn) SampleFor(name string) []byte {
	samples := h.Samples()
	for _, held := range samples.Names() {
		if strings.EqualFold(held, path.Base(strings.ReplaceAll(name, `\`, "/"))) {
			return samples[held]
		}
	}
	return nil
}
