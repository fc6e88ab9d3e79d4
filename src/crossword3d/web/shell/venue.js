// What a mounted game is lent: a place for one shell at a time, and word from the page round it.
import { InputError } from "../model/errors.js";
import { attempt } from "./exchange.js";
import { Shell } from "./shell.js";
import { Topic } from "./topic.js";

/** @import { Options, Screen } from "./game.js" */

export class Venue {
  /** @type {Shell | undefined} */
  shell;
  hidden = false;
  visibility = new Topic();
  /** Tells the key that another tab changed. @type {Topic<string | null>} */
  storage = new Topic();
  closing = new AbortController();
  signal = this.closing.signal;

  /** @param {ShadowRoot} shadow @param {Options} options */
  constructor(shadow, options) {
    this.shadow = shadow;
    this.options = options;
    this.asset = options.asset ?? (() => "");
  }

  /** It takes the place of the screen before. @param {Screen} screen */
  show(screen) {
    if (this.signal.aborted) throw new InputError("the puzzle has been closed");
    const wantsKeys = this.shell || this.options.autofocus;
    this.shell?.close();
    this.shell = new Shell(this, screen);
    if (wantsKeys) this.shell.refocus();
    return this.shell;
  }

  /** Reports bad input in whichever shell is open by then. @param {() => unknown} job */
  attempt(job, source = "") {
    return attempt(job, (message) => this.shell?.notify(message, true), source);
  }

  close() {
    this.shell?.close();
    this.shell = undefined;
    this.closing.abort();
  }
}
