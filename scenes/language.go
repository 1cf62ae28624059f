package scenes

import "pyramids/internal/text"

// followLanguage takes up the setting, however it was changed: here, in another window or by a backup.
func (s *Stage) followLanguage() {
	if s.Settings.Language != s.languageSetting {
		s.useLanguage()
		s.layOut()
	}
}

func (s *Stage) useLanguage() {
	s.languageSetting = s.Settings.Language
	text.Use(text.Match(s.languageSetting, s.Host.Language()))
}
