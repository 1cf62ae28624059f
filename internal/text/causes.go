package text

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"

	"pyramids/internal/fault"
	"pyramids/rules"
)

var verb = regexp.MustCompile(`%[.\d]*[a-z]`)

// CauseMessage is the message for a fault's format, whose verbs become {1}, {2} and so on.
func CauseMessage(format string) string {
	count := 0
	return "cause" + separator + verb.ReplaceAllStringFunc(format, func(string) string {
		count++
		return "{" + strconv.Itoa(count) + "}"
	})
}

// Cause is an error in the player's language, as a clause. What only the system can word stays as the system has it.
func Cause(err error) string {
	if Current() == English {
		return err.Error() // English: as asked for
	}
	if own, found := errors.AsType[*fault.Error](err); found {
		return ownCause(own)
	}
	_, refused := errors.AsType[rules.Refusal](err)
	switch {
	case refused:
		return T("cause|that move is not allowed there")
	case errors.Is(err, fs.ErrPermission):
		return T("cause|permission was denied")
	case errors.Is(err, fs.ErrNotExist):
		return T("cause|there is no such file or folder")
	default:
		return err.Error() // English: or whatever the system speaks
	}
}

func ownCause(e *fault.Error) string {
	var values []string
	for i, written := range verb.FindAllString(e.Format, len(e.Args)) {
		switch arg := e.Args[i].(type) {
		case error:
			values = append(values, Cause(arg))
		case rules.Deal:
			values = append(values, Deal(arg))
		default:
			values = append(values, fmt.Sprintf(written, arg))
		}
	}
	return T(CauseMessage(e.Format), values...)
}
