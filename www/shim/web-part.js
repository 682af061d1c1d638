// The entry point of a SharePoint web part's bundle.
import { languageOf } from './language.js';
import { createLoader } from './modules.js';
import { PANE_LIBRARY_ID, describePane } from './property-pane.js';
import { Slot } from './slot.js';

/** @import { Teams } from './teams.js' */
/** @import { Build, LoaderLibrary, PaneLibrary, Theme, WebPartLibrary } from './types.js' */

/**
 * @param {Build} build
 * @param {() => Teams} [createTeams] Only for a web part that runs in Teams.
 */
export function register(build, createTeams) {
  const { alias, siteUrl, pane } = build;
  const load = createLoader(build);

  /**
   * @param {WebPartLibrary} webPartBase
   * @param {object} http
   * @param {LoaderLibrary} loader
   */
  const subclass = (webPartBase, http, loader) => ({
    __esModule: true,
    default: class extends webPartBase.BaseClientSideWebPart {
      #teams = createTeams?.();
      #slot = new Slot({ alias, siteUrl, surface: 'page', instance: this, libraries: { http }, teams: this.#teams }, build, load);
      /** @type {PaneLibrary | undefined} */
      #paneLibrary;

      /** @override */
      onInit() {
        void this.#teams?.connect(this.context.sdks?.microsoftTeams, (theme) => this.#slot.setTheme(theme));
        return super.onInit();
      }

      // Until the first render(), SharePoint uses the container for its own loading indicator.
      render() {
        void this.#slot.start();
        this.#slot.update();
      }

      /** @param {Theme | undefined} theme */
      onThemeChanged(theme) {
        // In Teams this is the theme of a site that the user never sees.
        if (!this.#teams) this.#slot.setTheme(theme);
      }

      async loadPropertyPaneResources() {
        this.#paneLibrary = await loader.SPComponentLoader.loadComponentById(PANE_LIBRARY_ID);
      }

      getPropertyPaneConfiguration() {
        if (!this.#paneLibrary || !pane) return { pages: [] };
        return describePane(this.#paneLibrary, pane[languageOf(this, pane)], this.properties);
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
