// The workshop's word lists and its two workers: one fills, so that advice never holds a fill up.
import { Engine } from "../engine/client.js";
import { block, pageSettings } from "../shell/exchange.js";
import { preference } from "../shell/storage.js";
import { rememberedLists, upgraded } from "./shelf.js";

/** From the page itself, or else from the server that served it. @param {string} name */
async function shipped(name) {
  if (block(name) || !pageSettings().served) return block(name);
  const response = await fetch(name).catch(() => null);
  return response?.ok ? new Uint8Array(await response.arrayBuffer()) : "";
}

export class Words {
  /** @type {Engine} */
  filler = new Engine(block);
  /** @type {Engine} */
  adviser = new Engine(block);
  /** @type {File[]} */
  lists = [];
  /** @type {{builtIn: number, lists: {words: number, skipped: number}[]} | null} */
  counts = null;
  /** Goes up whenever the words change. */
  edition = 0;

  /** @param {string} language */
  constructor(language) {
    this.language = language;
    this.ready = rememberedLists(language).then((lists) =>
      this.load(lists)
        .catch(async () => this.load(await Promise.all(lists.map(upgraded))))
        .catch(() => this.load([])),
    );
  }

  get available() {
    return Boolean(this.counts?.builtIn || this.lists.length);
  }

  /** A list that is refused changes nothing. @param {File[]} lists */
  async load(lists) {
    const { language } = this;
    const own = pageSettings().language ?? language;
    const suits = own.slice(0, 2) === language.slice(0, 2);
    const words =
      suits && (preference("builtInWords", true) || !lists.length) ? await shipped("words") : "";
    const sources = { language, words, lists, clues: "" };
    const clues = suits ? await shipped("clues") : "";
    [this.counts] = await Promise.all([
      this.filler.ask("load", sources),
      this.adviser.ask("load", { ...sources, clues }),
    ]);
    this.lists = lists;
    this.edition++;
  }
}

/** @type {Words | undefined} */
let loaded;

/** Lists stay loaded from one draft to the next. @param {string} language */
export function wordsFor(language) {
  if (loaded?.language === language) return loaded;
  for (const engine of loaded ? [loaded.filler, loaded.adviser] : []) engine.end("");
  loaded = new Words(language);
  return loaded;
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
