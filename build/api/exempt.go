package main

import (
	"go/types"
	"slices"
)

// stageTypes are the stage, and the types that are of no use without one. They and their members may change.
var stageTypes = []string{
	"pyramids/scenes.Base",
	"pyramids/scenes.Host",
	"pyramids/scenes.Page",
	"pyramids/scenes.Scene",
	"pyramids/scenes.Speaker",
	"pyramids/scenes.Stage",
	"pyramids/scenes/cardtable.Table",
	"pyramids/scenes/menu.Menu",
	"pyramids/scenes/pages.Maker",
	"pyramids/scenes/tileboard.Board",
}

func isStageType(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return isStageType(t.Elem())
	case *types.Named:
		return slices.Contains(stageTypes, fullName(t.Obj()))
	}
	return false
}

// needsStage reports whether a function or method takes one of stageTypes, and so may change too.
func needsStage(function *types.Func) bool {
	for parameter := range function.Signature().Params().Variables() {
		if isStageType(parameter.Type()) {
			return true
		}
	}
	return false
}
