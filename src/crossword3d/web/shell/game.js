// All that the shell knows of a game, and of the page round it. Types only.

/** @import { Plane } from "../model/planes.js" */
/** @import { Venue } from "./venue.js" */
/**
 * @typedef {object} Game
 * @property {(venue: Venue, puzzle: unknown) => Session} start It shows its first screen before it returns.
 *
 * @typedef {object} Session A game under way. An InputError from it is shown to the user.
 * @property {(file: File) => unknown} openFile
 * @property {(shared: unknown) => unknown} openShared The document in a share link.
 * @property {boolean} [resumed] Whether it went back to `options.place`.
 *
 * @typedef {object} Screen What one shell shows, and where its keys go.
 * @property {string} kind A class for styles.
 * @property {string} language Of the labels.
 * @property {import("../view/stage.js").Subject} subject
 * @property {KeyRules} keys
 * @property {Controls & import("./typing.js").Typist} controls
 * @property {Record<string, string>} [words] What it says in place of these labels.
 * @property {boolean} [ownKeyboard] It has keys on screen, so a phone's keyboard stays down.
 *
 * @typedef {object} Controls
 * @property {Record<string, () => unknown>} actions By their names in the keymap, and Delete, Home, End and repaint.
 * @property {(arrow: number[]) => void} arrow
 * @property {(plane: Plane) => void} visit
 *
 * @typedef {object} KeyRules
 * @property {string} storedAs
 * @property {RegExp} typed The signs that go in squares, and so cannot be shortcuts.
 * @property {string[]} unused The keymap's actions that mean nothing here.
 *
 * @typedef {object} Options
 * @property {Game} game
 * @property {string} styles The text of the style sheets.
 * @property {Record<string, any>} [settings] The game's own.
 * @property {(name: string) => string} [asset] The worker, kernel, words or clues. Empty if it is lacking.
 * @property {(name: string) => Promise<Uint8Array | "">} [fetchAsset] Asked for words and clues that are lacking.
 * @property {boolean} [guest] Whether the wheel, swipes and the clock wait until the game has the focus.
 * @property {boolean} [autofocus] Whether to take the keyboard at once.
 * @property {() => string} [address] What a share link's fragment is added to.
 * @property {(puzzle: Record<string, any>, title: string) => string} [playablePage] The HTML of a page that plays a puzzle.
 * @property {() => void} [goHome]
 * @property {() => void} [goPrint]
 * @property {string | null} [place] The last that `onPlace` was given, to come back to.
 * @property {(place: string | null) => void} [onPlace]
 * @property {unknown} [opened] The last that `onOpened` was given, to come back to.
 * @property {(puzzle: Record<string, any>) => void} [onOpened] Told a puzzle that was opened from a link or a file.
 * @property {(title: string, language: string) => void} [onTitle]
 * @property {(progress: {filled: number, total: number, entriesLeft?: number}) => void} [onProgress]
 * @property {(finish: {seconds: number, aided: boolean}) => void} [onFinish]
 */

