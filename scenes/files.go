package scenes

import (
	"errors"

	"pyramids/internal/fault"
	"pyramids/internal/text"
)

// ErrNoChooser is a Host's answer where the system has no way to choose a file.
var ErrNoChooser = errors.New("there is no file chooser") // English: ChooseFile has its own words for it

// ChooseFile asks the player for a file, and hands over what it holds. If they choose none, nothing happens.
func (s *Stage) ChooseFile(use func(data []byte)) {
	s.Host.ChooseFile(func(data []byte, err error) {
		switch {
		case errors.Is(err, ErrNoChooser):
			Tell(s, text.T("No file chooser"), text.T("Drop the file on this window instead. To choose files here, install zenity or kdialog."))
		case err != nil:
			s.Toast(text.T("That could not be read: {cause}.", text.Cause(err)))
		default:
			use(data)
		}
	})
}

// ErrUnconfirmed is for a file that was handed to a browser, which never says whether it has saved one.
var ErrUnconfirmed = fault.New("the download is unconfirmed")

// TextOfferer is a Host that can show text for the player to select, which drawn text cannot be.
type TextOfferer interface{ OfferText(text string) }

// Copy puts a link, and any words that go with it, on the clipboard, and says whether that worked. If it did not, it shows them.
func (s *Stage) Copy(words string) { s.copy(words, text.T("The link is copied.")) }

// CopyResult is Copy for a result, which may have no link.
func (s *Stage) CopyResult(words string) {
	s.copy(words, text.T("Copied. Paste it to a friend: it spoils nothing."))
}

func (s *Stage) copy(words, success string) {
	s.Host.Copy(words, func(err error) {
		switch host, offers := s.Host.(TextOfferer); {
		case err == nil:
			s.Toast(success)
		case offers:
			host.OfferText(words)
		default:
			Tell(s, text.T("Share"), text.Join(text.T("It could not be copied: {cause}.", text.Cause(err)), words))
		}
	})
}
