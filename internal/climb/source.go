//go:build !js

package climb

import (
	_ "embed" // for the pool

	"pyramids/internal/ondemand"
)

// PoolFile is the pool as it is stored. The web build leaves it out of the program.
//
//go:embed pool.txt
var PoolFile []byte

var source = ondemand.Carried(PoolFile)
