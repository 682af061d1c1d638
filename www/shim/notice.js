// What the user sees when there is no working wasm to draw anything.

/** @import { Host } from './slot.js' */

const WORDS = {
  en: {
    load: 'This didn’t load. Check your connection, then try again.',
    crash: 'Something went wrong, and this stopped working.',
    retry: 'Retry',
  },
  de: {
    load: 'Das Laden ist fehlgeschlagen. Prüfen Sie Ihre Verbindung und versuchen Sie es erneut.',
    crash: 'Ein Fehler ist aufgetreten, und die Anzeige wurde beendet.',
    retry: 'Erneut versuchen',
  },
  fr: {
    load: 'Le chargement a échoué. Vérifiez votre connexion, puis réessayez.',
    crash: 'Un problème est survenu et l’affichage s’est arrêté.',
    retry: 'Réessayer',
  },
  es: {
    load: 'No se ha podido cargar. Comprueba la conexión y vuelve a intentarlo.',
    crash: 'Algo ha fallado y esto ha dejado de funcionar.',
    retry: 'Reintentar',
  },
};

// Fluent 2's warning message bar. Set through the CSSOM, which no content security policy blocks.
const BAR = `display:flex;flex-wrap:wrap;align-items:center;gap:8px 12px;box-sizing:border-box;width:100%;
padding:8px 12px;border:1px solid light-dark(#fdcfb4,#da3b01);border-radius:4px;
background:light-dark(#fff9f5,#4a1e04);color:light-dark(#242424,#fff);font:14px/20px "Segoe UI",system-ui,sans-serif`;
const BUTTON = `padding:5px 12px;border:1px solid light-dark(#d1d1d1,#666);border-radius:4px;
background:light-dark(#fff,#292929);color:inherit;font:inherit;font-weight:600;cursor:pointer`;

export class Notice {
  #host;
  /** @type {HTMLElement | undefined} */
  #bar;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {'load' | 'crash'} problem
   * @param {unknown} cause For the console: it is no help to the person looking at the card.
   * @param {() => unknown} retry
   */
  show(problem, cause, retry) {
    console.error(`${this.#host.alias}:`, cause);
    const container = this.#host.instance.context.domElement;
    const hadFocus = container.contains(document.activeElement);
    const language = this.#language();

    const text = element('span', 'flex:1 1 200px', WORDS[language][problem]);
    text.role = 'alert';
    const button = element('button', BUTTON, WORDS[language].retry);
    button.type = 'button';
    // Until the outcome replaces it, the button stays, so that the keyboard's focus does too.
    button.onclick = () => {
      button.onclick = null;
      button.ariaDisabled = 'true';
      button.style.opacity = '0.6';
      retry();
    };

    this.hide();
    this.#bar = element('div', BAR, text, button);
    this.#bar.lang = language;
    this.followTheme();
    container.prepend(this.#bar);
    if (hadFocus) button.focus();
    // After a crash the module's root is still there until this call returns.
    queueMicrotask(() => this.#askForRoom(container));
  }

  hide() {
    this.#bar?.remove();
    this.#bar = undefined;
  }

  followTheme() {
    if (!this.#bar) return;
    const { theme, instance } = this.#host;
    const scheme = theme?.isInverted || instance.hostContext?.theme === 'dark' ? 'dark' : 'light';
    if (this.#bar.style.colorScheme !== scheme) this.#bar.style.colorScheme = scheme;
  }

  #language() {
    const { context, hostContext } = this.#host.instance;
    const locale = hostContext?.locale || context.pageContext?.cultureInfo?.currentUICultureName || navigator.language;
    const language = locale.slice(0, 2).toLowerCase();
    return language in WORDS ? /** @type {keyof typeof WORDS} */ (language) : 'en';
  }

  /**
   * Microsoft's Copilot Workbench sizes a frame only when asked. A refusal leaves nothing to do.
   * @param {HTMLElement} container
   */
  #askForRoom(container) {
    const { instance } = this.#host;
    if (!this.#bar || instance.hostContext?.displayMode === 'fullscreen') return;
    const bottom = container.lastElementChild?.getBoundingClientRect().bottom ?? 0;
    instance.requestSizeChangeAsync?.(this.#bar.offsetWidth, Math.ceil(bottom + scrollY)).catch(() => {});
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} style
 * @param {...(Node | string)} children
 */
function element(tag, style, ...children) {
  const node = document.createElement(tag);
  node.style.cssText = style;
  node.append(...children);
  return node;
}
