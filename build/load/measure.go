package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	seatedAtOnce = 8
	storedAtOnce = 200
	churnReports = 12
)

// together does some jobs, so many at a time, and gives an error of one that failed.
func together(jobs, atOnce int, do func(job int) error) error {
	var group sync.WaitGroup
	errs := make([]error, atOnce)
	for worker := range atOnce {
		group.Go(func() {
			for job := worker; job < jobs && errs[worker] == nil; job += atOnce {
				errs[worker] = do(job)
			}
		})
	}
	group.Wait()
	return cmp.Or(errs...)
}

// play keeps to the pace from a random start, and gives how long each move took to be shown.
func (t *table) play(moves int, every time.Duration) (waits []time.Duration, err error) {
	due := time.Now().Add(rand.N(every + 1))
	for range moves {
		time.Sleep(time.Until(due))
		wait, err := t.move()
		if err != nil {
			return nil, err
		}
		waits, due = append(waits, wait), due.Add(every)
	}
	return waits, nil
}

func store(f *fleet) error {
	return together(min(*stored, storedAtOnce), storedAtOnce, func(job int) error {
		t, err := connect(f, fourPeople, 1)
		if err != nil {
			return err
		}
		defer t.hangUp()
		for made := job; made < *stored && err == nil; made += storedAtOnce {
			err = t.create()
		}
		return err
	})
}

// playMasters counts the moves at their tables until it is stopped.
func playMasters(f *fleet, stop *atomic.Bool, made *atomic.Int64) error {
	return together(*masters, *masters, func(int) error {
		t, err := sitDown(f, threeMasters, 1)
		for err == nil && !stop.Load() {
			before := t.latest[0].n
			if _, err = t.move(); !stop.Load() {
				made.Add(int64(max(0, t.latest[0].n-before)))
			}
		}
		return err
	})
}

func measure(f *fleet) error {
	if err := store(f); err != nil {
		return err
	}
	empty, err := f.usage()
	if err != nil {
		return err
	}
	seated := make([]*table, *tables)
	err = together(*tables, seatedAtOnce, func(i int) (err error) {
		seated[i], err = sitDown(f, fourPeople, seats)
		return err
	})
	if err == nil {
		err = together(*tables, *tables, func(i int) error {
			_, err := seated[i].play(*after, 0)
			seated[i].finished = 0
			return err
		})
	}
	if err != nil {
		return err
	}
	return measurePlay(f, seated, empty)
}

func measurePlay(f *fleet, seated []*table, empty usage) error {
	var stop atomic.Bool
	var beside atomic.Int64
	mastered := make(chan error, 1)
	go func() { mastered <- playMasters(f, &stop, &beside) }()
	before, beforeErr := f.usage()
	began, waits := time.Now(), make([][]time.Duration, len(seated))
	err := together(len(seated), len(seated), func(i int) (err error) {
		waits[i], err = seated[i].play(*moves, *every)
		return err
	})
	took := time.Since(began)
	end, endErr := f.usage()
	stop.Store(true)
	if err := cmp.Or(err, beforeErr, endErr, <-mastered); err != nil {
		return err
	}
	all, players := slices.Concat(waits...), len(seated)*seats
	slices.Sort(all)
	length, finished := 0, 0
	for _, t := range seated {
		length, finished = length+t.latest[0].n, finished+t.finished
	}
	fmt.Printf("%d players made %d moves in %.1f s; %d games ended, and the rest average %d moves\n",
		players, len(all), took.Seconds(), finished, length/len(seated))
	fmt.Printf("%.3f ms of processor a move, %.1f KB a player\n",
		milliseconds(end.processor-before.processor)/float64(len(all)), float64(end.kilobytes-empty.kilobytes)/float64(players))
	fmt.Printf("shown to the whole table: half within %.1f ms, 99 in 100 within %.1f ms, all within %.1f ms\n",
		milliseconds(all[len(all)/2]), milliseconds(all[len(all)*99/100]), milliseconds(all[len(all)-1]))
	if *masters > 0 {
		fmt.Printf("the tables of Masters made %d moves meanwhile, whose processor time is counted above\n", beside.Load())
	}
	return nil
}

// comeAndGo abandons each game part of the way through, and reports the servers' size as it goes.
func comeAndGo(f *fleet) error {
	var players atomic.Int64
	began, ended := time.Now(), make(chan error, 1)
	go func() {
		ended <- together(*tables, *tables, func(int) error {
			for time.Since(began) < *churn {
				t, err := sitDown(f, fourPeople, seats)
				if err != nil {
					return err
				}
				if _, err := t.play(*moves, *every); err != nil {
					return err
				}
				t.hangUp()
				players.Add(seats)
			}
			return nil
		})
	}()
	for reports := time.Tick(max(*churn/churnReports, time.Second)); ; {
		select {
		case err := <-ended:
			return err
		case <-reports:
		}
		u, err := f.usage()
		if err != nil {
			return err
		}
		fmt.Printf("%v: %d players have left; %d KB, %d open files\n", time.Since(began).Round(time.Second), players.Load(), u.kilobytes, u.files)
	}
}
