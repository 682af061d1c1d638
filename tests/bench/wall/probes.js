// What runs in the browser. Watching from inside is exact to a few milliseconds, where Playwright's polling is not.

/** Runs in every card's frame before its scripts, and keeps `window.seen` up to date. Times are `Date.now()`. */
export function watchFrame() {
  if (window === top) return;
  const seen = (window.seen = { longestTask: 0, longestStandstill: 0 });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) seen.longestTask = Math.max(seen.longestTask, duration);
  }).observe({ type: 'longtask' });

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    // A part has no memory of its own.
    window.wasmMemory = (made.instance ?? made).exports.memory ?? window.wasmMemory;
    return made;
  };

  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    this.transaction.addEventListener('complete', () => (seen.savedBytes = value.byteLength));
    return put.call(this, value, key);
  };

  let root;
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    return (root = attachShadow.call(this, options));
  };

  let progress;
  setInterval(() => {
    if (root?.querySelector('article')) seen.feedAt ??= Date.now();
    const statuses = [...(root?.querySelectorAll('[role=status]') ?? [])];
    const status = statuses.find(({ textContent }) => /^(Counting|[\d,]+ kudos)/.test(textContent));
    if (!status || seen.totalAt) return;
    const shown = `${status.parentElement.textContent} ${status.parentElement.querySelector('progress')?.value}`;
    if (shown !== progress?.shown) {
      seen.longestStandstill = Math.max(seen.longestStandstill, Date.now() - (progress?.since ?? Date.now()));
      progress = { shown, since: Date.now() };
    }
    if (!status.textContent.startsWith('Counting')) seen.totalAt = Date.now();
  }, 10);
}

/** From a select's change to the end of the paint that shows other boards. */
export async function timeChange(select, index) {
  const boards = () => select.getRootNode().querySelector('.boards').textContent;
  const before = boards();
  select.selectedIndex = index;
  const start = performance.now();
  select.dispatchEvent(new Event('change'));
  do await new Promise(requestAnimationFrame);
  while (boards() === before);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}
