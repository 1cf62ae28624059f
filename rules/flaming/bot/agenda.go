package bot

// job does a step's work, and reports true when it has finished.
type job func() (finished bool)

// stage is jobs that cannot be listed until the stages before it are over.
type stage struct {
	share int // of the whole work, in hundredths
	list  func() []job
}

// agenda works through stages, a step at a time.
type agenda struct {
	stages   []stage // those left
	listed   bool    // the first stage's jobs
	jobs     []job
	finished int // of jobs
	share    int // of the stages that are over
}

func (a *agenda) done() bool { return len(a.stages) == 0 }

func (a *agenda) step() (done bool) {
	switch {
	case a.done():
	case !a.listed:
		a.jobs = a.stages[0].list()
		a.listed = true
	case a.finished == len(a.jobs):
		*a = agenda{stages: a.stages[1:], share: a.share + a.stages[0].share}
	case a.jobs[a.finished]():
		a.jobs[a.finished] = nil // with all that it held
		a.finished++
	}
	return a.done()
}

func (a *agenda) progress() float64 {
	if a.done() {
		return 1
	}
	// The step that closes a stage counts as a job, so that only a finished agenda reaches 1.
	parts := len(a.jobs) + 1
	return float64(a.share*parts+a.stages[0].share*a.finished) / float64(100*parts)
}

// inTurn is some jobs as one.
func inTurn(jobs ...job) job {
	return func() bool {
		if jobs[0]() {
			jobs = jobs[1:]
		}
		return len(jobs) == 0
	}
}
