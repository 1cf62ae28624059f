package settings

// Sky is the time of day behind everything. One that this release does not know is drawn as Dusk.
type Sky string

const (
	Dusk      Sky = ""
	Dawn      Sky = "dawn"
	Noon      Sky = "noon"
	Night     Sky = "night"
	Sandstorm Sky = "sandstorm"
	Eclipse   Sky = "eclipse"
)

// Back is the picture on the back of the cards. One that this release does not know is drawn as Scarab.
type Back string

const (
	Scarab Back = ""
	Lotus  Back = "lotus"
	Falcon Back = "falcon"
	Eye    Back = "eye"
	Bennu  Back = "bennu"
	Gold   Back = "gold"
)
