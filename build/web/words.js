// The page's own words, in the language that the game is going to choose.
const pyramidsSay = (() => {
	"use strict";
	const words = {{.Messages}};
	const base = tag => String(tag).split("-")[0].toLowerCase();
	const match = wish => Object.keys(words).find(tag => tag === wish) ?? Object.keys(words).find(tag => base(tag) === base(wish));

	function chosen() {
		try {
			return JSON.parse(localStorage["pyramids/settings.json"]).language;
		} catch {
			return ""; // storage is empty, damaged or blocked
		}
	}

	const language = [chosen(), ...navigator.languages].map(match).find(Boolean) ?? "en";
	const say = (name, value) => words[language][name].replace(/\{[^}]+\}/g, () => value);
	document.documentElement.lang = language;
	window.pyramidsLanguages = {{.Languages}};
	document.querySelector("meta[name=description]").content = say("description");
	document.getElementById("progress").setAttribute("aria-label", say("loading"));
	document.getElementById("retry").textContent = say("retry");
	return say;
})();
