// Undoes build/internal/squeeze, which describes the columns.
function pyramidsUnsqueeze(buffer, size) {
	"use strict";
	const literals = 0, runs = 1, lengths = 2, lowBytes = 3, topBytes = 4, columns = 7;
	const data = new Uint8Array(buffer), sizes = new DataView(buffer), out = new Uint8Array(size);
	const next = new Int32Array(columns + 1); // where each column is read
	next[0] = 4 * columns;
	for (let i = 0; i < columns; i++) next[i + 1] = next[i] + sizes.getUint32(4 * i, true);
	const lastRun = next[runs + 1];

	function number(column) {
		for (let value = 0, shift = 0; ; shift += 7) {
			const byte = data[next[column]++];
			value |= (byte & 127) << shift;
			if (!(byte & 128)) return value;
		}
	}

	let at = 0, distance = 1;
	while (next[runs] < lastRun) {
		const run = number(runs), width = run & 3;
		for (let n = run >> 2; n > 0; n--) out[at++] = data[next[literals]++];
		if (width > 0) distance = data[next[topBytes + width - 1]++];
		for (let n = width - 1; n > 0; n--) distance = distance << 8 | data[next[lowBytes]++];
		for (let n = number(lengths); n > 0; n--, at++) out[at] = out[at - distance];
	}
	return out;
}
