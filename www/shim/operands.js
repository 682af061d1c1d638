// Undoes crates/xtask/src/package/operands.rs, which describes the format.

const HEADER_BYTES = 16;
const I32_CONST = 0x41;
const LOCAL_GET = 0x20;
const LOCAL_TEE = 0x22;
/** Set in every byte of a number but its last. */
const CONTINUES = 0x80;

/** @param {ArrayBuffer} buffer */
export function rejoinOperands(buffer) {
  const header = new DataView(buffer);
  const [start, end, firstConstant, firstLocal] = [0, 4, 8, 12].map((place) => header.getUint32(place, true));
  const streams = new Uint8Array(buffer, HEADER_BYTES);
  const wasm = new Uint8Array(streams.length);
  wasm.set(streams.subarray(0, start));

  let rest = start;
  let constant = firstConstant;
  let local = firstLocal;
  for (let place = start; place < end; ) {
    const byte = (wasm[place++] = streams[rest++]);
    if (byte === I32_CONST) {
      while ((wasm[place++] = streams[constant++]) & CONTINUES);
    } else if (byte >= LOCAL_GET && byte <= LOCAL_TEE) {
      while ((wasm[place++] = streams[local++]) & CONTINUES);
    }
  }
  wasm.set(streams.subarray(rest, firstConstant), end);
  return wasm;
}
