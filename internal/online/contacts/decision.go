package contacts

import "time"

// decision is a time, and then what was decided. Of two under one key, the store keeps the later.
type decision [2]string

const sortableTime = "2006-01-02T15:04:05.000Z"

// decided comes after every earlier decision, even if the clock has been set back.
func decided(what string, now time.Time, earlier ...decision) decision {
	for _, d := range earlier {
		if then, err := time.Parse(sortableTime, d[0]); err == nil && !then.Before(now.Truncate(time.Millisecond)) {
			now = then.Add(time.Millisecond)
		}
	}
	return decision{now.UTC().Format(sortableTime), what}
}
