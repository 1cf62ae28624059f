package backup

import (
	"errors"

	"pyramids/internal/fault"
	"pyramids/rules"
)

// Cause is why a backup was refused.
type Cause uint8

const (
	NotABackup Cause = iota
	CutShort
	TooLarge
	Newer
	Damaged
)

// Error is a refusal. It is returned as a pointer.
type Error struct {
	Cause Cause
	// Detail names the place and the fault, as a clause with no capital or full stop.
	Detail error
}

func (e *Error) Error() string {
	return [...]string{
		NotABackup: "this is not a backup",
		CutShort:   "the backup is cut short",
		TooLarge:   "the backup is too large",
		Newer:      "the backup needs a newer version of Pyramids",
		Damaged:    "the backup is damaged",
	}[e.Cause] + ": " + e.Detail.Error()
}

func refuse(cause Cause, detail error) error { return &Error{cause, detail} }

func tooLarge() error { return refuse(TooLarge, fault.New("the limit is %d MB", MaxBytes>>20)) }

// faultIn is the refusal for what is wrong with one part of a backup.
func faultIn(place, err error) error {
	if errors.Is(err, rules.ErrNewer) {
		return refuse(Newer, fault.New("a later release wrote %s", place))
	}
	return refuse(Damaged, fault.New("%s: %v", place, err))
}
