// The crossword: it opens in the player or the workshop, and passes between them.

import { InputError } from "../model/errors.js";
import { parseJson, readText } from "../model/files.js";
import { fromShared } from "../model/link.js";
import { fromDocument } from "../model/read.js";
import { toDocument } from "../model/write.js";
import { Player } from "../play/player.js";
import { draftOf, latestDraft, savedDraft } from "../workshop/drafts.js";
import { Words } from "../workshop/words.js";
import { Workshop } from "../workshop/workshop.js";

/** @import { Puzzle } from "../model/puzzle.js" */
/** @import { Venue } from "../shell/venue.js" */
/** @import { DraftStore } from "../workshop/store.js" */

/** Null if there is none, or it can no longer be read. @param {unknown} document */
function reopened(document) {
  try {
    return document ? fromDocument(document) : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

class Session {
  designing = false;
  /** Lists stay loaded from one draft to the next. @type {Words | undefined} */
  words;

  /** @param {Venue} venue @param {unknown} given */
  constructor(venue, given) {
    const { settings = {}, place } = venue.options;
    const own = given ? fromDocument(given) : null;
    const opened = reopened(venue.options.opened);
    const interrupted = place && settings.design !== false ? savedDraft(place) : null;
    this.venue = venue;
    this.resumed = Boolean(interrupted ?? opened);
    /** The puzzle that the workshop goes back to. */
    this.solving = opened ?? (settings.workshop ? null : own);
    venue.signal.addEventListener("abort", () => this.words?.close());
    if (interrupted) this.design(interrupted);
    else if (opened) this.play(opened);
    else if (!own) this.design(latestDraft(settings.language ?? "en-US"));
    else if (settings.workshop) this.design(draftOf(own));
    else this.play(own);
  }

  /** @param {Puzzle} puzzle */
  play(puzzle) {
    this.designing = false;
    this.venue.options.onPlace?.(null);
    new Player(this.venue, puzzle, {
      design: () => this.design(draftOf(puzzle)),
      open: this.openFile,
    });
  }

  /** Plays one that is not the page's own. @param {Puzzle} puzzle */
  adopt(puzzle) {
    this.solving = puzzle;
    this.play(puzzle);
    this.venue.options.onOpened?.(toDocument(puzzle));
  }

  /** @param {DraftStore} store */
  design(store) {
    const { venue, solving, openFile: open } = this;
    const { language } = store.draft.puzzle.texts;
    if (venue.signal.aborted) return;
    this.designing = true;
    if (this.words?.language !== language) {
      this.words?.close();
      this.words = new Words(language, venue);
    }
    new Workshop(venue, store, this.words, {
      trial: (puzzle) =>
        new Player(venue, puzzle, { design: () => this.design(store), open, trial: true }),
      design: (other) => this.design(other),
      open,
      leave: solving ? () => this.play(solving) : undefined,
    });
  }

  openFile = (/** @type {File} */ file) =>
    this.venue.attempt(async () => {
      const puzzle = fromDocument(parseJson(await readText(file)));
      if (this.designing) this.design(draftOf(puzzle));
      else this.adopt(puzzle);
    }, file.name);

  /** @param {unknown} shared */
  openShared(shared) {
    this.adopt(fromShared(shared));
  }
}

/** @type {import("../shell/game.js").Game} */
export const CROSSWORD = { start: (venue, puzzle) => new Session(venue, puzzle) };
