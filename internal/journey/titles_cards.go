package journey

var cardTitles = map[ID]string{}
