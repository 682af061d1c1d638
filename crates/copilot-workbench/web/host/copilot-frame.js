// The frame of one card. Like Copilot's, it takes the tool's arguments from its own address.

import { CopilotInstance } from './copilot-instance.js';
import { loadComponentClass } from './loader.js';
import { address, boot, page } from './page-link.js';

const provider = /** @type {HTMLElement} */ (document.getElementById('provider'));

/** The newest is last. @type {CopilotInstance[]} */
const instances = [];
let containers = 0;

const sizes = new ResizeObserver(() => {
  const height = [...provider.children].reduce((sum, container) => sum + container.scrollHeight, 0);
  page.measured(height > innerHeight + 1, height);
});

function newContainer() {
  const container = provider.appendChild(document.createElement('div'));
  container.dataset['instance'] = String((containers += 1));
  sizes.observe(container);
  return container;
}

function showTheme() {
  document.documentElement.dataset['theme'] = page.hostContext()['theme'] === 'dark' ? 'dark' : 'light';
}

await boot(async () => {
  showTheme();
  const Component = await loadComponentClass();

  /**
   * @param {HTMLElement} container
   * @param {unknown} properties
   */
  function start(container, properties) {
    const instance = new CopilotInstance(Component, container, properties);
    instances.push(instance);
    return instance.start();
  }

  const first = start(newContainer(), JSON.parse(address.get('properties') ?? '{}'));
  page.listen((diff) => {
    showTheme();
    for (const instance of instances) instance.changeContext(diff);
  });
  await first;
  document.getElementById('skeleton')?.remove();
  sizes.observe(document.documentElement);

  return {
    render(times) {
      for (let done = 0; done < times; done += 1) for (const instance of instances) instance.render();
    },
    setProperties: (properties) => instances.at(-1)?.setProperties(properties),
    addInstance: (properties) => start(newContainer(), properties),
    async reuseContainer(properties) {
      const older = instances.pop();
      await start(older?.container ?? newContainer(), properties);
      await older?.teardown();
    },
    async teardown() {
      await instances.shift()?.teardown();
    },
  };
});
