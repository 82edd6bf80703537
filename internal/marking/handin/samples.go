package handin

import "path"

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
