package system

import (
	"fmt"
	"time"
)

// ahead moves the clocks of the page and its twin to one fixed day, so that every run has the same dailies and no midnight.
var ahead = time.Until(time.Date(2030, time.March, 14, 9, 0, 0, 0, time.Local))

func now() time.Time { return time.Now().Add(ahead) }

// setClock is the script that does so in a page. Go reads the date through getTime.
var setClock = fmt.Sprintf(`{
	const real = Date.prototype.getTime;
	Date.prototype.getTime = function () { return real.call(this) + %d };
}`, ahead.Milliseconds())
