package play

// Timer counts down seconds. At zero it is off.
type Timer float64

// Expires lets time pass, and reports the moment at which the timer runs out.
func (t *Timer) Expires(seconds float64) bool {
	running := *t > 0
	*t = max(0, *t-Timer(seconds))
	return running && *t == 0
}
