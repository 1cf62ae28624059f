package play

// Timer counts down seconds. Its zero value is stopped.
type Timer struct {
	left    float64
	running bool
}

func (t *Timer) Start(seconds float64) { *t = Timer{seconds, true} }
func (t *Timer) Stop()                 { *t = Timer{} }
func (t *Timer) Running() bool         { return t.running }

// Expires lets time pass, and reports the moment at which the timer runs out.
func (t *Timer) Expires(seconds float64) bool {
	t.left -= seconds
	expires := t.running && t.left <= 0
	if expires {
		t.Stop()
	}
	return expires
}
