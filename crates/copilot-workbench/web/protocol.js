// What the page and the host stand-in inside each frame know about each other.

/** @typedef {'inline' | 'fullscreen'} DisplayMode */
/** @typedef {'light' | 'dark'} Theme */
/** @typedef {'call' | 'host' | 'model' | 'network' | 'failure' | 'console' | 'warning' | 'error'} LogKind */
/** @typedef {Record<string, unknown>} Fields */
/** @typedef {{ role: string, name: string, login: string, email: string, description: string }} Account */

/** @typedef {{ name: string, description?: { default: string }, propertiesSchema?: unknown }} Tool */
/** @typedef {string | { path: string }} ScriptPath */

/**
 * @typedef {{ type: 'path', path: ScriptPath }
 *   | { type: 'localizedPath', defaultPath: ScriptPath, paths?: Record<string, ScriptPath> }
 *   | { type: 'component', version: string }} ScriptResource
 */

/**
 * @typedef {object} Manifest
 * @property {string} id
 * @property {string} alias
 * @property {string} version
 * @property {string} componentType
 * @property {string[]} [supportedHosts]
 * @property {Tool[]} [tools]
 * @property {{ availableDisplayModes?: DisplayMode[], defaultDisplayMode?: DisplayMode }} [capabilities]
 * @property {{ properties?: Fields }[]} [preconfiguredEntries]
 * @property {{ internalModuleBaseUrls: string[], entryModuleId: string, scriptResources: Record<string, ScriptResource> }} loaderConfig
 */

/**
 * What the page offers a frame, as the `pageLink` property of its iframe element.
 * @typedef {object} PageLink
 * @property {Manifest} manifest
 * @property {string} tenantId
 * @property {Account} user
 * @property {Quirk[]} quirks
 * @property {Fields} [properties] What the page's author has set on a web part.
 * @property {() => Theme} theme
 * @property {() => Fields} hostContext
 * @property {(onChange: (diff: Fields) => void) => void} listen For changes of the host context or theme.
 * @property {(kind: LogKind, text: string, detail?: unknown) => void} log
 * @property {(name: string, args: unknown[]) => Promise<unknown>} request A bridge call.
 * @property {(isCutOff: boolean, contentHeight: number) => void} measured
 * @property {(notice?: string) => void} stalled Says that start-up is stuck, or with no notice that it went on.
 * @property {(controls: FrameControls) => void} started
 * @property {(reason: string) => void} failed
 */

/**
 * @typedef {object} PaneField
 * @property {number} type
 * @property {string} targetProperty
 * @property {{ label?: string, text?: string, description?: string, placeholder?: string, min?: number, max?: number, step?: number, options?: { key: string | number, text: string, checked?: boolean }[] }} [properties]
 */

/** @typedef {{ header?: { description?: string }, groups: { groupName?: string, groupFields: PaneField[] }[] }} PanePage */

/**
 * What the page can do to the component in a frame. Each kind of frame has some of the optional ones.
 * @typedef {object} FrameControls
 * @property {() => Promise<void>} teardown Of the oldest instance.
 * @property {(times: number) => void} render
 * @property {(properties: unknown) => void} [setProperties]
 * @property {(properties: unknown) => Promise<void>} [addInstance]
 * @property {(properties: unknown) => Promise<void>} [reuseContainer]
 * @property {() => Promise<{ pages: PanePage[], properties: Fields }>} [openPane]
 * @property {(name: string, value: unknown) => void} [setProperty]
 * @property {(theme: string) => void} [setTheme] Teams' theme: `light`, `dark` or `contrast`.
 * @property {() => void} [answer] Lets a slow Teams SDK answer.
 * @property {(isShown: boolean) => void} [showKeyboard]
 */

/** The stand-in for a SharePoint page. */
export const SITE_PAGE = '/sites/kudos/SitePages/Home.aspx';

/** The stand-in for the page that Teams shows. */
export const TEAMS_PAGE = '/_layouts/15/teamshostedapp.aspx';

/** The kinds of property pane field that the workbench draws, with their numbers in `PropertyPaneFieldType`. */
export const PANE_FIELDS = { Checkbox: 2, TextField: 3, Toggle: 5, Dropdown: 6, Label: 7, Slider: 8, ChoiceGroup: 10 };

/**
 * What a click on a deep link to a Teams app adds to the address of the stand-in.
 * @param {string} link
 * @returns {{ subEntity: string, clicked: string } | undefined} Nothing for any other text.
 */
export function teamsLaunch(link) {
  if (!/^https:\/\/teams\.microsoft\.com\/l\/entity\/[\da-f-]{36}\/[^/?]+(\?|$)/i.test(link)) return undefined;
  try {
    const { subEntityId = '' } = JSON.parse(new URL(link).searchParams.get('context') ?? '{}');
    return { subEntity: String(subEntityId), clicked: String(Date.now()) };
  } catch {
    return undefined;
  }
}

/** Ways in which a real host is known or allowed to behave. */
export const QUIRKS = {
  earlyRender: 'Render before onInit has ended, and not after',
  bareContext: 'Leave out every hostContext field',
  fullscreenUnlisted: 'Do not list fullscreen',
  fullscreenDenied: 'Deny requests for fullscreen',
  replaceFrame: 'Replace the frame when the mode changes',
  followHeight: 'Follow the content’s height unasked',
  sizeRefused: 'Refuse size requests',
  disposeFirst: 'Dispose before teardown',
  nativeBase: 'Use a native base class, not an ES5 one',
  lenientFrame: 'Allow forms, downloads, dialogs and the clipboard',
  storageDenied: 'Deny storage, IndexedDB included',
};

/** @typedef {keyof typeof QUIRKS} Quirk */

/**
 * Anything can be thrown or logged, even what has no text.
 * @param {unknown} error
 */
export function messageOf(error) {
  const message = /** @type {{ message?: unknown } | null} */ (error)?.message ?? error;
  try {
    return typeof message === 'object' ? JSON.stringify(message) : String(message);
  } catch {
    return Object.prototype.toString.call(message);
  }
}

/**
 * The stacks of an error and of its cause, with the place where it arose if they do not name it.
 * @param {unknown} error
 * @param {string} [place]
 */
export function detailOf(error, place) {
  const { stack, cause } = /** @type {{ stack?: unknown, cause?: { stack?: unknown } }} */ (Object(error));
  const lines = [stack, cause?.stack && `Caused by ${cause.stack}`].filter((text) => typeof text === 'string');
  if (place && !lines.join().includes('://')) lines.push(`    at ${place}`);
  return lines.join('\n') || undefined;
}
