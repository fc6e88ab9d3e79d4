// The crossword: it opens in the player or the workshop, and passes between them.
import { parseJson, readText } from "../model/files.js";
import { fromShared } from "../model/link.js";
import { fromDocument } from "../model/read.js";
import { Player } from "../play/player.js";
import { draftOf, latestDraft, savedDraft } from "../workshop/drafts.js";
import { Words } from "../workshop/words.js";
import { Workshop } from "../workshop/workshop.js";

/** @import { Puzzle } from "../model/puzzle.js" */
/** @import { Venue } from "../shell/venue.js" */
/** @import { DraftStore } from "../workshop/store.js" */

class Session {
  designing = false;
  /** Lists stay loaded from one draft to the next. @type {Words | undefined} */
  words;

  /** @param {Venue} venue @param {unknown} given */
  constructor(venue, given) {
    const { settings = {}, place } = venue.options;
    const own = given ? fromDocument(given) : null;
    const interrupted = place ? savedDraft(place) : null;
    this.venue = venue;
    this.resumed = Boolean(interrupted);
    this.leave = own && !settings.workshop ? () => this.play(own) : undefined;
    venue.signal.addEventListener("abort", () => this.words?.close());
    if (interrupted) this.design(interrupted);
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

  /** @param {DraftStore} store */
  design(store) {
    const { venue, leave, openFile: open } = this;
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
      leave,
    });
  }

  openFile = (/** @type {File} */ file) =>
    this.venue.attempt(async () => {
      const puzzle = fromDocument(parseJson(await readText(file)));
      if (this.designing) this.design(draftOf(puzzle));
      else this.play(puzzle);
    }, file.name);

  /** @param {unknown} shared */
  openShared(shared) {
    this.play(fromShared(shared));
  }
}

/** @type {import("../shell/game.js").Game} */
export const CROSSWORD = { start: (venue, puzzle) => new Session(venue, puzzle) };
