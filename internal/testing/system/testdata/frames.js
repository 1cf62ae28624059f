// Prepares a page for its frames to be timed.
{
	// With no graphics card, the page would wait for the software renderer, whose time is not the game's.
	WebGL2RenderingContext.prototype.drawElements = () => {};

	const nextFrame = requestAnimationFrame.bind(window);
	let spent = 0;
	window.requestAnimationFrame = callback => nextFrame(now => {
		const start = performance.now();
		callback(now);
		spent += performance.now() - start;
	});

	// Resolves after so many frames of which half were light. A search takes at least 5 ms of every frame.
	window.calm = async frames => {
		const leastShare = 5, recent = [];
		while (recent.length < frames || recent.slice(-frames).filter(time => time < leastShare).length < frames / 2) {
			await new Promise(nextFrame);
			recent.push(spent);
			spent = 0;
		}
		return true;
	};
}
