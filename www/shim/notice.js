// What the user sees when there is no working wasm to draw anything.
// This also runs in browsers that are too old for the rest, so it keeps to old APIs.
import { languageOf } from './language.js';

/** @import { Host } from './slot.js' */
/** @import { Notices } from './types.js' */

const BROWSERS = 'Chrome 110, Edge 110, Firefox 125, Safari 16.4 (iOS 16.4)';

// Fluent 2's warning message bar. Set through the CSSOM, which no content security policy blocks.
const BAR = `display:flex;flex-wrap:wrap;align-items:center;gap:8px 12px;box-sizing:border-box;width:100%;
padding:8px 12px;border:1px solid;border-radius:4px;font:14px/20px "Segoe UI",system-ui,sans-serif`;
const BUTTON = `padding:5px 12px;border:1px solid var(--edge);border-radius:4px;
background:var(--face);color:inherit;font:inherit;font-weight:600;cursor:pointer`;
const COLORS = {
  light: 'border-color:#fdcfb4;background:#fff9f5;color:#242424;--edge:#d1d1d1;--face:#fff',
  dark: 'border-color:#da3b01;background:#4a1e04;color:#fff;--edge:#666;--face:#292929',
};

export class Notice {
  #host;
  #words;
  /** @type {HTMLElement | undefined} */
  #bar;
  #scheme = '';

  /**
   * @param {Host} host
   * @param {Notices} words
   */
  constructor(host, words) {
    this.#host = host;
    this.#words = words;
  }

  /**
   * @param {'load' | 'crash' | 'old'} problem
   * @param {unknown} cause For the console: it is no help to the person looking at the card.
   * @param {() => unknown} [retry] Absent where trying again cannot help.
   */
  show(problem, cause, retry) {
    console.error(`${this.#host.alias}:`, cause);
    const container = this.#host.instance.context.domElement;
    const hadFocus = container.contains(document.activeElement);
    const language = languageOf(this.#host.instance, this.#words);
    const words = this.#words[language];

    const text = element('span', 'flex:1 1 200px', words[problem].replace('{browsers}', BROWSERS));
    text.setAttribute('role', 'alert');
    const buttons = retry ? [retryButton(words.retry, retry)] : [];

    this.hide();
    this.#bar = element('div', '', text, ...buttons);
    this.#bar.lang = language;
    this.#bar.dir = 'auto';
    this.followTheme();
    container.prepend(this.#bar);
    if (hadFocus) buttons[0]?.focus();
    // After a crash the module's root is still there until this call returns.
    void Promise.resolve().then(() => this.#askForRoom(container));
  }

  hide() {
    this.#bar?.remove();
    this.#bar = undefined;
    this.#scheme = '';
  }

  followTheme() {
    if (!this.#bar) return;
    const { theme, instance } = this.#host;
    const scheme = theme?.isInverted || instance.hostContext?.theme === 'dark' ? 'dark' : 'light';
    if (scheme === this.#scheme) return;
    this.#scheme = scheme;
    this.#bar.style.cssText = `${BAR};${COLORS[scheme]};color-scheme:${scheme}`;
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
 * @param {string} label
 * @param {() => unknown} retry
 */
function retryButton(label, retry) {
  const button = element('button', BUTTON, label);
  button.type = 'button';
  // Until the outcome replaces it, the button stays, so that the keyboard's focus does too.
  button.onclick = () => {
    button.onclick = null;
    button.ariaDisabled = 'true';
    button.style.opacity = '0.6';
    retry();
  };
  return button;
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
