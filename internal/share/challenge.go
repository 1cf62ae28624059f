package share

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"

	"pyramids/rules"
	"pyramids/rules/solitaire/dynasty"
)

// Challenge is a run of Dynasty and a score to beat.
type Challenge struct {
	Run   dynasty.Number
	Score int
}

// Code is one word that is safe in a link. It ends in a checksum, which catches a slip and not a liar.
func (c Challenge) Code() string {
	body := fmt.Sprintf("DYN%s.%d.%d", codeVersion, int(c.Run), c.Score)
	return fmt.Sprintf("%s.%04x", body, crc32.ChecksumIEEE([]byte(body))&0xffff)
}

var challengeCode = regexp.MustCompile(`DYN(\d+)\.(?:(\d{1,9})\.(\d{1,9})\.[0-9a-f]{4})?`)

// FindChallenge looks for a challenge's code among any words, or in a link. It leaves records and games' codes alone.
func FindChallenge(data []byte) (c Challenge, found bool, err error) {
	text := squeeze(string(data[:min(len(data), rules.MaxRecordBytes)]))
	parts := challengeCode.FindStringSubmatch(text)
	if parts == nil || bytes.Contains(data, []byte(`"format"`)) || codeStart.MatchString(text) {
		return Challenge{}, false, nil
	}
	if parts[1] != codeVersion {
		return Challenge{}, true, errNewerCode(parts[1])
	}
	c.Run, err = dynasty.ParseNumber(parts[2])
	c.Score, _ = strconv.Atoi(parts[3]) // it is digits if the number is
	if err != nil || c.Code() != parts[0] {
		return Challenge{}, true, errBadCode
	}
	return c, true, nil
}
