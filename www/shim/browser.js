// What this browser, and this frame, can do.

/**
 * The oldest supported version of each browser is the first to have one of these:
 * `toSorted` came with Chrome 110, `DecompressionStream` with Safari 16.4, `Segmenter` with Firefox 125.
 */
export const isSupported = 'toSorted' in [] && 'DecompressionStream' in window && 'Segmenter' in Intl;

/** Whether the frame's content security policy lets even an empty module compile. */
function allowsWasm() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

export const engine = allowsWasm() ? 'wasm' : 'fallback';
