package server

// crew is goroutines that wait for work. They keep the large stacks that it needs, so that no connection has to.
// The server's sweep dismisses those that are idle.
type crew struct {
	jobs     chan func()
	stopping <-chan struct{}
}

// start never waits: if nobody is idle, the crew grows.
func (c *crew) start(job func()) {
	select {
	case c.jobs <- job:
	default:
		go c.work(job)
	}
}

func (c *crew) work(job func()) {
	for job != nil {
		job()
		select {
		case job = <-c.jobs:
		case <-c.stopping:
			return
		}
	}
}

func (c *crew) dismissIdle() {
	for {
		select {
		case c.jobs <- nil:
		default:
			return
		}
	}
}
