package document

import "encoding/json"

// StateOf encodes a tab's state, which is always plain data.
func StateOf[T any](state T) []byte {
	data, _ := json.Marshal(state)
	return data
}

// StateIn decodes a draft's state. A file that is not a draft has none.
func StateIn[T any](file File) (state T, found bool) {
	if json.Unmarshal(file.State, &state) != nil {
		var none T
		return none, false
	}
	return state, true
}
