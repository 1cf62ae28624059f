package client

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"pyramids/internal/online/protocol"
)

var errNonsense = errors.New("the server's message makes no sense")

// read takes in one message, and reports whether a player could notice. News of a kind that it does not know is passed over.
func (s *Session) read(message []byte) (changed bool, err error) {
	var head struct {
		Topic protocol.Topic `json:"news"`
		Table string         `json:"table"`
	}
	if len(message) > protocol.LongestNews || json.Unmarshal(message, &head) != nil {
		return false, errNonsense
	}
	if head.Topic == "" {
		return s.readReply(message)
	}
	for _, t := range slices.Clone(s.tables) {
		switch {
		case string(t.Code) != head.Table:
		case head.Topic == protocol.TableTopic:
			return true, t.readNews(message)
		case head.Topic == protocol.ReactionTopic:
			return t.readReaction(message), nil
		}
	}
	return false, nil
}

func (s *Session) readReply(message []byte) (changed bool, err error) {
	var reply protocol.Reply
	if err := json.Unmarshal(message, &reply); err != nil {
		return false, err
	}
	i := slices.IndexFunc(s.pending, func(q *question) bool { return bytes.Equal(q.ID, reply.Re) })
	if i < 0 {
		return false, nil
	}
	q := s.pending[i]
	earlier := slices.IndexFunc(s.pending[:i], func(e *question) bool { return e.streamed && e.Table == q.Table })
	if q.streamed && earlier >= 0 && reply.Error != "" { // it has overtaken one that is to be sent again
		q.sent, q.due = false, s.pending[earlier].due
		return false, nil
	}
	if mayPass(q.Do, reply.Error) || q.streamed && reply.Error == protocol.Waiting {
		q.sent, q.due = false, s.now.Add(askAgain)
		return false, nil
	}
	s.pending = slices.Delete(s.pending, i, i+1)
	reply.Tables = fitSummaries(reply.Tables)
	if q.answer != nil {
		q.answer(reply)
	}
	return q.Do != protocol.Ping, nil
}

// mayPass reports whether a refusal is one to wait out. A player who is told of a limit can act on it, but not in mid-move.
func mayPass(asked protocol.Verb, problem protocol.Problem) bool {
	return problem == protocol.Unavailable && asked != protocol.Hello || problem == protocol.OverLimit && asked == protocol.Move
}
