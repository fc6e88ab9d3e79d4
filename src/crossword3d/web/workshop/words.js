// The workshop's word lists and its two workers: one fills, so that advice never holds a fill up.
import { Engine } from "../engine/client.js";
import { LARGEST_LIST, readText } from "../model/files.js";
import { preference } from "../shell/storage.js";
import { Topic } from "../shell/topic.js";
import { rememberedLists, rememberLists, upgraded } from "./shelf.js";

/** @import { Venue } from "../shell/venue.js" */

/** Its subscribers hear when the words change. */
export class Words extends Topic {
  /** @type {File[]} */
  lists = [];
  /** @type {{builtIn: number, lists: {words: number, skipped: number}[]} | null} */
  counts = null;
  /** Goes up whenever the words change. */
  edition = 0;

  /** @param {string} language @param {Pick<Venue, "asset" | "options">} venue */
  constructor(language, { asset, options }) {
    super();
    /** @type {Engine} */
    this.filler = new Engine(asset);
    /** @type {Engine} */
    this.adviser = new Engine(asset);
    /** From the page itself, or else from the server that served it. */
    this.shipped = async (/** @type {string} */ name) =>
      asset(name) || (options.fetchAsset?.(name) ?? "");
    /** @type {string} */
    this.shippedLanguage = options.settings?.language ?? language;
    this.language = language;
    this.ready = rememberedLists(language)
      .then((lists) =>
        this.load(lists)
          .catch(async () => this.load(await Promise.all(lists.map(upgraded))))
          .catch(() => this.load([])),
      )
      .then(() => this.notify());
  }

  get available() {
    return Boolean(this.counts?.builtIn || this.lists.length);
  }

  /** A list that is refused changes nothing. @param {File[]} lists */
  async load(lists) {
    const { language, shipped } = this;
    const suits = this.shippedLanguage.slice(0, 2) === language.slice(0, 2);
    const words =
      suits && (preference("builtInWords", true) || !lists.length) ? await shipped("words") : "";
    // Read here, because WebKit's workers cannot read a File in a page opened from a file.
    const texts = await Promise.all(
      lists.map(async (list) => ({ name: list.name, text: await readText(list, LARGEST_LIST) })),
    );
    const sources = { language, words, lists: texts, clues: "" };
    const clues = suits ? await shipped("clues") : "";
    [this.counts] = await Promise.all([
      this.filler.ask("load", sources),
      this.adviser.ask("load", { ...sources, clues }),
    ]);
    this.lists = lists;
    this.edition++;
  }

  /** Loads these lists instead. Gives whether the browser will remember them. @param {File[]} lists */
  async use(lists) {
    await this.ready;
    await this.load(lists);
    const remembered = await rememberLists(this.language, lists);
    this.notify();
    return remembered;
  }

  close() {
    this.filler.close();
    this.adviser.close();
  }
}

/**
 * Advice that is always about the newest question. While one is being answered, only the last of
 * those that follow is kept.
 * @param {(message: string) => void} report
 */
export function latestOnly(report) {
  let [asked, busy] = ["", false];
  /** @type {(() => Promise<() => void>) | null} */
  let waiting = null;
  /** @param {unknown} question @param {() => Promise<() => void>} answer Resolves with how to show it. */
  return async (question, answer) => {
    if (asked === JSON.stringify(question)) return;
    asked = JSON.stringify(question);
    waiting = answer;
    while (waiting && !busy) {
      const next = waiting;
      [waiting, busy] = [null, true];
      const show = await next().catch((error) => () => report(error.message));
      busy = false;
      if (!waiting) show();
    }
  };
}
