package store

import (
	"time"

	"pyramids/internal/fault"
	"pyramids/internal/stats"
)

// Now is the time by the clock that stamps what is stored.
func (s *Store) Now() time.Time { return s.now() }

// stamp is now, placed after all that is known to be stored.
func (s *Store) stamp() stats.Stamp {
	stamp := stats.Stamp{Time: s.now().Round(0)} // without the monotonic reading, which would hide a clock set back
	if !stamp.Time.After(s.latestStamp) {
		stamp.Order = s.latestStamp.Add(time.Millisecond).UTC()
	}
	s.noteStamp(stamp)
	return stamp
}

func (s *Store) noteStamp(stamp stats.Stamp) {
	const lastYear = 9000 // JSON cannot write a year of five digits
	if stamp.Sorted().After(s.latestStamp) && stamp.Sorted().Year() < lastYear {
		s.latestStamp = stamp.Sorted()
	}
}

// checkStamp refuses a time that JSON reads but will not write again.
func checkStamp(stamp stats.Stamp) error {
	if !stamp.Writable() {
		return fault.New("its time is impossible")
	}
	return nil
}

// CheckDate refuses a daily's date that is in no calendar. The empty one is that of any other game.
func CheckDate(date string) error {
	if _, err := time.Parse(time.DateOnly, date); err != nil && date != "" {
		return fault.New("there is no date %.24q", date)
	}
	return nil
}
