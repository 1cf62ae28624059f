// The engine swallows every key. The browser keeps its own: reload, paste, zoom, the address bar and so on.
addEventListener("keydown", event => {
	const command = event.ctrlKey || event.metaKey;
	if (command && !/^(z|y|shift|control|meta)$/i.test(event.key) || /^F(?!11)\d+$/.test(event.key)) event.stopPropagation();
}, true);
