package climb

import "pyramids/internal/ondemand"

var source = ondemand.Served(PoolName)
