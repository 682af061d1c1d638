// The life of one component instance: at most one mounted module, and at most one notice.
import { bundleUrl } from './assets.js';
import { engine, isSupported } from './browser.js';
import { Notice } from './notice.js';

/** @import { Build, Link, Load, Loaded, Mounted, PartLoader, Theme } from './types.js' */
/** @typedef {Omit<Link, 'bundleUrl' | 'engine' | 'handover' | 'translation' | 'switchTo' | 'crashed' | keyof PartLoader>} Host */
/** @typedef {{ root: HTMLElement, link: Link, mounted?: Mounted }} Occupant */

export class Slot {
  #host;
  #first;
  #load;
  #notice;
  /** @type {Occupant | undefined} */
  #occupant;
  /** @type {Promise<void> | undefined} */
  #started;
  /** Numbers the loads, so that only the latest one mounts. */
  #ticket = 0;
  #closed = false;

  /**
   * @param {Host} host
   * @param {Build} build
   * @param {Load} load
   */
  constructor(host, { first, notices }, load) {
    this.#host = host;
    this.#first = first;
    this.#load = load;
    this.#notice = new Notice(host, notices);
  }

  /** Settles once the first module or a notice is showing. Later calls start nothing. */
  start() {
    return (this.#started ??= this.#open(this.#first));
  }

  /** A module reads the host when it mounts, so an update that comes in mid-load is not lost. */
  update() {
    this.#notice.followTheme();
    this.#call(this.#occupant, (occupant) => occupant.mounted?.update());
  }

  /** @param {Theme | undefined} theme */
  setTheme(theme) {
    this.#host.theme = theme;
    if (this.#occupant) this.#occupant.link.theme = theme;
    this.update();
  }

  close() {
    this.#closed = true;
    this.#ticket += 1;
    this.#unmount();
    this.#notice.hide();
  }

  /**
   * The mounted module stays live until its successor has loaded, and also if that fails.
   * @param {string} name
   * @param {() => string} [takeHandover]
   */
  async #open(name, takeHandover) {
    if (this.#closed) return;
    if (!isSupported) return this.#notice.show('old', navigator.userAgent);
    const ticket = ++this.#ticket;
    let loaded;
    try {
      loaded = await this.#load(name, this.#host.instance);
    } catch (error) {
      if (ticket === this.#ticket) this.#notice.show('load', error, () => this.#open(name, takeHandover));
      return;
    }
    if (ticket !== this.#ticket) return;
    this.#notice.hide();
    const handover = this.#call(this.#occupant, () => takeHandover?.());
    this.#unmount();
    // The old module may have crashed on its way out.
    if (ticket === this.#ticket) this.#mount(loaded, handover);
  }

  /**
   * @param {Loaded} loaded
   * @param {string | undefined} handover
   */
  #mount({ mount, parts, translation }, handover) {
    /** @type {Occupant} */
    const occupant = {
      root: document.createElement('div'),
      link: {
        ...this.#host,
        ...parts,
        bundleUrl,
        engine,
        handover,
        translation,
        switchTo: (name, takeHandover) => {
          if (occupant === this.#occupant) void this.#open(name, takeHandover);
        },
        crashed: (message) => this.#crash(occupant, message),
      },
    };
    this.#occupant = occupant;
    this.#host.instance.context.domElement.append(occupant.root);
    occupant.mounted = this.#call(occupant, () => mount(occupant.root, occupant.link));
  }

  /** The host may have given the container to a newer instance, so only our own root goes. */
  #unmount() {
    this.#call(this.#occupant, (occupant) => occupant.mounted?.free());
    this.#occupant?.root.remove();
    this.#occupant = undefined;
  }

  /**
   * @template T
   * @param {Occupant | undefined} occupant
   * @param {(occupant: Occupant) => T} intoWasm
   */
  #call(occupant, intoWasm) {
    if (!occupant) return undefined;
    try {
      return intoWasm(occupant);
    } catch (error) {
      this.#crash(occupant, error);
      return undefined;
    }
  }

  /**
   * A panic leaves the instance's memory in an unknown state, so it is never called again, not
   * even to free it. Retry starts over, as a replaced frame would.
   * @param {Occupant} occupant
   * @param {unknown} cause
   */
  #crash(occupant, cause) {
    if (occupant !== this.#occupant) return;
    this.#occupant = undefined;
    this.#ticket += 1;
    if (!this.#closed) this.#notice.show('crash', cause, () => this.#open(this.#first));
    occupant.root.remove();
  }
}
