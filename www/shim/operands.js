// Undoes crates/xtask/src/package/operands.rs, which describes the format.

/** @import { Layout } from './types.js' */

/** Set in every byte of a number but its last. */
const CONTINUES = 0x80;

/**
 * @param {Uint8Array} packed
 * @param {Layout} layout
 */
export function rejoinOperands(packed, { code, streams }) {
  // Stream 0 is the rest.
  const streamOf = new Uint8Array(256);
  const isAligned = new Uint8Array(256);
  const next = Uint32Array.of(0, ...streams.map(([, , , start]) => start));
  streams.forEach(([first, last, aligned], index) => {
    streamOf.fill(index + 1, first, last + 1);
    isAligned.fill(Number(aligned), first, last + 1);
  });
  const restEnd = next[1];

  const wasm = new Uint8Array(packed.length);
  let place = 0;
  let rest = 0;
  for (const [start, end] of code) {
    wasm.set(packed.subarray(rest, (rest += start - place)), place);
    for (place = start; place < end; ) {
      const opcode = (wasm[place++] = packed[rest++]);
      const stream = streamOf[opcode];
      if (stream === 0) continue;
      if (isAligned[opcode] && place < end) wasm[place++] = packed[rest++];
      while (place < end && (wasm[place++] = packed[next[stream]++]) & CONTINUES);
    }
  }
  wasm.set(packed.subarray(rest, restEnd), place);
  return wasm;
}
