package journey

import "pyramids/internal/text"

var cardTitles = map[ID]string{
	"cards-1-1": text.Later("Four Kings"),
	"cards-1-2": text.Later("The Bottom Row"),
	"cards-1-3": text.Later("Three Sevens"),
	"cards-1-4": text.Later("Four Aces"),
	"cards-1-5": text.Later("The Two Lowest Rows"),
	"cards-1-6": text.Later("The Right Jack"),

	"cards-2-1": text.Later("Queens in Plain Sight"),
	"cards-2-2": text.Later("Deep in the Reserve"),
	"cards-2-3": text.Later("Buried Jacks"),
	"cards-2-4": text.Later("No Redeal"),
	"cards-2-5": text.Later("Only the Pyramid"),
	"cards-2-6": text.Later("A King at the Top"),

	"cards-3-1": text.Later("Upside Down"),
	"cards-3-2": text.Later("Face Down"),
	"cards-3-3": text.Later("Wait for the Nines"),
	"cards-3-4": text.Later("Hidden Kings"),
	"cards-3-5": text.Later("Save a Queen"),
	"cards-3-6": text.Later("The Whole Triangle"),

	"cards-4-1": text.Later("Three at a Time"),
	"cards-4-2": text.Later("Back for the Eights"),
	"cards-4-3": text.Later("The Card Beneath"),
	"cards-4-4": text.Later("Leave the King"),
	"cards-4-5": text.Later("One Pass to the Top"),
	"cards-4-6": text.Later("The Second Pass"),

	"cards-5-1": text.Later("Three Waste Piles"),
	"cards-5-2": text.Later("Choose Each Partner"),
	"cards-5-3": text.Later("Four Twos"),
	"cards-5-4": text.Later("A Three at the Top"),
	"cards-5-5": text.Later("Climbing in the Dark"),
	"cards-5-6": text.Later("A Strong Finish"),

	"cards-6-1": text.Later("Scattered Fours"),
	"cards-6-2": text.Later("One Pyramid of Three"),
	"cards-6-3": text.Later("Few Moves to Spare"),
	"cards-6-4": text.Later("The Whole Table"),
	"cards-6-5": text.Later("Three Pyramids"),
	"cards-6-6": text.Later("Every Last Card"),
}

var tileTitles = map[ID]string{
	"tiles-1-1": text.Later("First Footing"),
	"tiles-1-2": text.Later("Dry Season"),
	"tiles-1-3": text.Later("A Gift Unwanted"),
	"tiles-1-4": text.Later("The Last Ember"),
	"tiles-1-5": text.Later("Soft Landing"),
	"tiles-1-6": text.Later("No Welcome"),

	"tiles-2-1": text.Later("Not My Burden"),
	"tiles-2-2": text.Later("Three Will Do"),
	"tiles-2-3": text.Later("The Sleeping Curse"),
	"tiles-2-4": text.Later("Two Steps Home"),
	"tiles-2-5": text.Later("Cold Comfort"),
	"tiles-2-6": text.Later("The Long Way Round"),

	"tiles-3-1": text.Later("Fool's Gold"),
	"tiles-3-2": text.Later("The Lesser Evil"),
	"tiles-3-3": text.Later("Second Thoughts"),
	"tiles-3-4": text.Later("A Small Offering"),
	"tiles-3-5": text.Later("Either Bank"),
	"tiles-3-6": text.Later("Deeper Magic"),

	"tiles-4-1": text.Later("Distant Thunder"),
	"tiles-4-2": text.Later("Slow Match"),
	"tiles-4-3": text.Later("Temple Drums"),
	"tiles-4-4": text.Later("One Hot Coal"),
	"tiles-4-5": text.Later("Eye of the Storm"),
	"tiles-4-6": text.Later("The Narrow Gate"),

	"tiles-5-1": text.Later("Quarry Edge"),
	"tiles-5-2": text.Later("By a Thread"),
	"tiles-5-3": text.Later("The Mason's Grudge"),
	"tiles-5-4": text.Later("The Stubborn Stone"),
	"tiles-5-5": text.Later("The Ferryman's Toll"),
	"tiles-5-6": text.Later("The Cataract"),

	"tiles-6-1": text.Later("Passing Shadow"),
	"tiles-6-2": text.Later("The Deep Shaft"),
	"tiles-6-3": text.Later("Wrath of Ramesses"),
	"tiles-6-4": text.Later("A Single Straw"),
	"tiles-6-5": text.Later("High Noon"),
	"tiles-6-6": text.Later("The Last Obelisk"),
}
