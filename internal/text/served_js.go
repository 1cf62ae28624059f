package text

import (
	"encoding/json"

	"pyramids/internal/ondemand"
)

// translated is each language but English, with its own name for itself. build/web/words.js lists them.
func translated() map[Language]string {
	names := map[Language]string{}
	_ = json.Unmarshal(ondemand.InPage("pyramidsLanguages"), &names) // without a list, there is English
	return names
}

func (l Language) file() *ondemand.File[*catalogue] {
	return ondemand.New(ondemand.Served(l.FileName()), func(data []byte) (*catalogue, error) {
		var w written
		err := json.Unmarshal(data, &w)
		return w.compile(l), err
	})
}
