package model

import "testing"

func TestEveryActionHasANameOfItsOwn(t *testing.T) {
	taken := map[string]bool{"": true}
	for action := Push; action <= GiveUp; action++ {
		if taken[action.Name()] {
			t.Errorf("action %d is named %q", action, action.Name())
		}
		taken[action.Name()] = true
	}
}
