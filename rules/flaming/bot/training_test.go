package bot

import (
	"bytes"
	"testing"
)

func TestAShortTrainingLearnsToBeatAdept(t *testing.T) {
	if _, won := TrainMaster(Course{2000, []int{2}}); won < 0.6 {
		t.Errorf("won %.0f%% of its last games", 100*won)
	}
}

func TestTrainingTheCoachIsRepeatable(t *testing.T) {
	course := Course{10, []int{3, 4}}
	weights := TrainCoach(course)
	if len(weights) != len(coachCrowdWeights) || !bytes.Equal(weights, TrainCoach(course)) {
		t.Errorf("%d bytes of weights, of the wrong size or not repeatable", len(weights))
	}
	if bytes.Equal(weights, TrainCoach(Course{0, course.Players})) {
		t.Error("the games taught it nothing")
	}
}
