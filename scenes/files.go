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
