// A stream plays the game's pieces of sound end to end, and says when each is over. A running audio context costs
// even when it is silent, so each stream has its own, which runs only while it may be heard.
window.PyramidsStream = class {
	static linger = 4000; // milliseconds, so that the device is not stopped between one move and the next

	constructor(sampleRate, latencyHint, pieceEnded) {
		this.context = new AudioContext({sampleRate, latencyHint});
		this.output = new GainNode(this.context, {gain: 0});
		this.output.connect(this.context.destination);
		this.pieceEnded = pieceEnded;
		this.volume = 0;
		this.end = 0; // of the last piece, in frames
		this.allowed = false;
		this.stop();

		document.addEventListener("visibilitychange", () => document.hidden ? this.stop() : this.start());
		// A press starts the device ahead of the tap's sound. After a call, Safari refuses until the next gesture.
		for (const name of ["pageshow", "pointerdown", "pointerup", "touchend", "keydown"]) addEventListener(name, () => this.start(), true);
		for (const name of ["mouseup", "touchend", "keyup"]) addEventListener(name, () => this.askLeave(), true);
	}

	// A browser allows sound only once a gesture has started it.
	askLeave() {
		if (this.allowed) return;
		this.context.resume().then(() => {
			this.allowed = true;
			this.start();
			pyramidsWake();
		}, () => {});
	}

	get ready() {
		return this.allowed && !document.hidden && this.context.state !== "interrupted";
	}

	start() {
		if (!this.allowed || document.hidden) return;
		if (this.volume > 0 && this.context.state !== "running") this.context.resume().catch(() => {});
		clearTimeout(this.silence);
		this.silence = setTimeout(() => this.stop(), PyramidsStream.linger);
	}

	stop() {
		this.context.suspend().catch(() => {});
	}

	setVolume(volume) {
		const fadeSeconds = 0.015; // too slow to click
		this.volume = volume;
		this.output.gain.setTargetAtTime(volume, this.context.currentTime, fadeSeconds);
		this.start();
	}

	// The bytes are float32 samples: all of the left channel, and then all of the right.
	add(bytes) {
		const {sampleRate, currentTime, baseLatency} = this.context;
		const samples = new Float32Array(bytes.buffer), length = samples.length / 2;
		const buffer = new AudioBuffer({length, sampleRate, numberOfChannels: 2});
		buffer.copyToChannel(samples.subarray(0, length), 0);
		buffer.copyToChannel(samples.subarray(length), 1);
		if (this.end <= currentTime * sampleRate) this.end = Math.ceil((currentTime + 2 * baseLatency) * sampleRate);
		const piece = new AudioBufferSourceNode(this.context, {buffer});
		piece.onended = event => {
			piece.disconnect();
			this.pieceEnded(event);
		};
		piece.connect(this.output);
		piece.start(this.end / sampleRate);
		this.end += length;
		this.start();
	}
};
