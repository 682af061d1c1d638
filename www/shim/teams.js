// What a web part gets from Teams. The SDK may be missing, slow or throwing, so nothing waits for it.

/** @import { TeamsSdk, Theme } from './types.js' */

const FOLLOWED = 'teams-link-followed';
/** How long Teams has to refuse a link. Some of its clients never answer. */
const REFUSAL_MILLISECONDS = 2000;

/** Fires `link` when a deep link's sub-entity has arrived. */
export class Teams extends EventTarget {
  /** @type {TeamsSdk | undefined} */
  #sdk;
  /** @type {string | undefined} */
  #subEntity;

  /**
   * @param {TeamsSdk | undefined} sdk
   * @param {(theme: Theme) => void} setTheme
   */
  async connect(sdk, setTheme) {
    this.#sdk = sdk;
    useDeviceWidth();
    /** @param {string | undefined} name */
    const follow = (name) => setTheme({ isInverted: name === 'dark' || name === 'contrast', isHighContrast: name === 'contrast' });
    if (!sdk) return;
    try {
      // SharePoint's copy of the context is there at once, which spares a dark Teams a white flash.
      follow(sdk.context?.theme);
      sdk.teamsJs.app.registerOnThemeChangeHandler(follow);
    } catch (error) {
      console.warn(error);
    }
    try {
      const { app, page } = await sdk.teamsJs.app.getContext();
      follow(app.theme);
      // Some clients give no time. A link that opens again is better than one that never opens.
      if (!page.subPageId || (app.userClickTime && wasFollowed(`${app.userClickTime} ${page.subPageId}`))) return;
      this.#subEntity = page.subPageId;
      this.dispatchEvent(new Event('link'));
    } catch (error) {
      console.warn(error);
    }
  }

  /** Gives it only once, so that a module which mounts later stays where the user has gone since. */
  takeSubEntity() {
    const subEntity = this.#subEntity;
    this.#subEntity = undefined;
    return subEntity;
  }

  /**
   * @param {string} url
   * @returns {Promise<boolean>} Whether Teams took it.
   */
  async openLink(url) {
    if (!this.#sdk) return false;
    try {
      await Promise.race([this.#sdk.teamsJs.app.openLink(url), new Promise((resolve) => setTimeout(resolve, REFUSAL_MILLISECONDS))]);
      return true;
    } catch {
      return false;
    }
  }
}

/** Teams' web view on a phone would lay out at about 980 px. The page holds nothing but this web part. */
function useDeviceWidth() {
  const meta = document.querySelector('meta[name=viewport]') ?? document.head.appendChild(document.createElement('meta'));
  meta.setAttribute('name', 'viewport');
  meta.setAttribute('content', 'width=device-width, initial-scale=1');
}

/**
 * Teams repeats the last link's sub-entity on each reload. Only the time of the click tells that from a new click.
 * @param {string} click
 */
function wasFollowed(click) {
  try {
    if (sessionStorage.getItem(FOLLOWED) === click) return true;
    sessionStorage.setItem(FOLLOWED, click);
  } catch {
    // Without storage, every click counts as new.
  }
  return false;
}
