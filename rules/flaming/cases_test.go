package flaming_test

import (
	"testing"

	"pyramids/internal/testing/ruletest"
)

func TestCases(t *testing.T) { ruletest.CheckCases(t, 144) }
