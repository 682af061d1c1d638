// The entry point of a SharePoint web part's bundle.
import { createLoader } from './modules.js';
import { Slot } from './slot.js';

/** @import { Build, Theme, WebPartLibrary } from './types.js' */

/** @param {Build} build */
export function register(build) {
  const { alias, siteUrl } = build;
  const load = createLoader(build);

  /**
   * @param {WebPartLibrary} webPartBase
   * @param {object} [http]
   */
  const subclass = (webPartBase, http) => ({
    __esModule: true,
    default: class extends webPartBase.BaseClientSideWebPart {
      #slot = new Slot({ alias, siteUrl, surface: 'page', instance: this, libraries: { http } }, build, load);

      // Until the first render(), SharePoint uses the container for its own loading indicator.
      render() {
        void this.#slot.start();
        this.#slot.update();
      }

      /** @param {Theme | undefined} theme */
      onThemeChanged(theme) {
        this.#slot.setTheme(theme);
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
