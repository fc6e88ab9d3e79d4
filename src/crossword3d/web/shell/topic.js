/** Something to subscribe to. Listeners are called in the order they came. @template [News=void] */
export class Topic {
  /** @type {Set<(news: News) => void>} */
  listeners = new Set();

  /** @param {(news: News) => void} listener @param {AbortSignal} signal Ends the subscription. */
  subscribe(listener, signal) {
    if (signal.aborted) return;
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /** @param {News} news */
  notify(news) {
    for (const listener of this.listeners) listener(news);
  }
}

/** Calls back now, and whenever one of the topics changes. @param {Topic[]} topics @param {AbortSignal} signal @param {() => void} update */
export function keepUp(topics, signal, update) {
  for (const topic of topics) topic.subscribe(update, signal);
  update();
}
