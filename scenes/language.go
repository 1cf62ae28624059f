package scenes

import "pyramids/internal/text"

// followLanguage takes up the setting, however it was changed: here, in another window or by a backup.
func (s *Stage) followLanguage() {
	if s.language != "" && s.Settings.Language == s.languageSetting {
		return
	}
	s.languageSetting = s.Settings.Language
	language := text.Match(s.languageSetting, s.Host.Language())
	text.Use(language)
	if language != s.language {
		s.language = language
		s.layOut()
	}
}
