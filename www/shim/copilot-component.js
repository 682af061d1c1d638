// The entry point of a Copilot component's bundle.
import { createLoader } from './modules.js';
import { Slot } from './slot.js';

/** @import { Build, CopilotLibrary } from './types.js' */

/** @param {Build} build */
export function register(build) {
  const { alias, siteUrl } = build;
  const load = createLoader(build);

  /**
   * @param {CopilotLibrary} copilot
   * @param {object} [http]
   */
  const subclass = (copilot, http) => ({
    __esModule: true,
    default: class extends copilot.BaseCopilotComponent {
      #slot = new Slot({ alias, siteUrl, surface: 'copilot', instance: this, libraries: { copilot, http } }, build, load);

      // Mounting here does not depend on a later render(), which may never come. The host keeps
      // its own skeleton up until this ends.
      /** @override */
      async onInit() {
        await super.onInit();
        await this.#slot.start();
      }

      render() {
        this.#slot.update();
      }

      /**
       * @override
       * @param {string} [reason]
       */
      onTeardown(reason) {
        this.#slot.close();
        return super.onTeardown(reason);
      }

      /** @override */
      onDispose() {
        this.#slot.close();
        super.onDispose();
      }
    },
  });

  define(build.moduleId, build.dependencies, subclass);
}
