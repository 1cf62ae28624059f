package scenes

import (
	"pyramids/internal/ondemand"
	"pyramids/internal/text"
)

// languageChange is how far the stage has got in taking up the setting. A web page has to fetch a language first.
type languageChange struct {
	setting text.Language
	awaited text.Language // empty once it has arrived or failed
	waited  float64       // seconds
}

// ChooseLanguage changes the setting. The same choice again is another try at fetching it.
func (s *Stage) ChooseLanguage(setting text.Language) {
	s.Settings.Language = setting
	s.language = languageChange{setting: setting, awaited: text.Match(setting, s.Host.Language())}
}

// startInLanguage leaves one that is not at hand to followLanguage.
func (s *Stage) startInLanguage() {
	s.ChooseLanguage(s.Settings.Language)
	if s.language.awaited.Load() == ondemand.Ready {
		text.Use(s.language.awaited)
		s.language.awaited = ""
	}
}

// followLanguage takes up the setting, however it was changed: here, in another window or by a backup.
func (s *Stage) followLanguage() {
	if s.Settings.Language != s.language.setting {
		s.ChooseLanguage(s.Settings.Language)
	}
	language := s.language.awaited
	if language == "" {
		return
	}
	switch language.Load() {
	case ondemand.Loading:
		s.awaitLanguage()
		return
	case ondemand.Failed:
		s.Toast(text.T("{language} could not be fetched. Check your connection, and choose it again.", language.Name()))
	case ondemand.Ready:
		if s.toast.text == text.T("Loading…") {
			s.toast = toast{}
		}
		text.Use(language)
		s.layOut()
	}
	s.language.awaited = ""
}

func (s *Stage) awaitLanguage() {
	const unnoticed = 1 // second
	before := s.language.waited
	s.language.waited += s.seconds
	if before < unnoticed && s.language.waited >= unnoticed {
		s.Toast(text.T("Loading…"))
	}
	s.Redraw() // to be awake when it arrives
}
