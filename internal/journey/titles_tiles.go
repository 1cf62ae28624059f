package journey

var tileTitles = map[ID]string{}
