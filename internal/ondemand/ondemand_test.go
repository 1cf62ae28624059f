package ondemand

import (
	"errors"
	"strconv"
	"testing"
)

func TestAFileLoadsOnceAndAgainOnlyAfterAFailure(t *testing.T) {
	var pending []func([]byte, error)
	source := func(arrive func([]byte, error)) { pending = append(pending, arrive) }
	file := New(source, func(data []byte) (int, error) { return strconv.Atoi(string(data)) })
	expect := func(when string, value int, state State, requests int) {
		t.Helper()
		if got, gotState := file.Get(); got != value || gotState != state || len(pending) != requests {
			t.Fatalf("%s: value %d, state %d, %d requests", when, got, gotState, len(pending))
		}
	}
	expect("at first", 0, Loading, 1)
	file.Retry()
	expect("on an impatient retry", 0, Loading, 1)
	pending[0](nil, errors.New("offline"))
	expect("offline", 0, Failed, 1)
	file.Retry()
	expect("on a retry", 0, Loading, 2)
	pending[1]([]byte("damaged"), nil)
	expect("damaged", 0, Failed, 2)
	file.Retry()
	expect("on another retry", 0, Loading, 3)
	pending[2]([]byte("7"), nil)
	file.Retry()
	expect("in the end", 7, Ready, 3)
}
