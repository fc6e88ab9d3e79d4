// What a part of the workshop may be handed. Each names the few that it needs. Types only.

/**
 * @typedef {object} Services
 * @property {import("./store.js").DraftStore} store
 * @property {import("./selection.js").Selection} selection
 * @property {import("./words.js").Words} words
 * @property {import("./filling.js").Filling} filling
 * @property {import("./readout.js").Readout} readout
 * @property {import("../shell/dialogs.js").Dialogs} dialogs
 * @property {(message: string) => void} notify
 * @property {AbortSignal} signal Ends its subscriptions. A panel's is aborted when its tab is left.
 */
/** @template {keyof Services} Name @typedef {Pick<Services, Name>} Needs */
/** @typedef {{parts: HTMLElement[], focus?(): void}} Panel */

