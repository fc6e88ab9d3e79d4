// The crossword page: it opens in the player or the workshop, and passes between them.
import { parseJson, readText } from "./model/files.js";
import { fromShared } from "./model/link.js";
import { fromDocument } from "./model/read.js";
import { Player } from "./play/player.js";
import { acceptArrivals, attempt, block, pageSettings } from "./shell/exchange.js";
import { report } from "./shell/shell.js";
import { draftOf, interruptedDraft, latestDraft, leaveDraft } from "./workshop/drafts.js";
import { Workshop } from "./workshop/workshop.js";

/** @import { Puzzle } from "./model/puzzle.js" */
/** @import { Drafts } from "./workshop/drafts.js" */

let designing = false;

/** @param {Puzzle} puzzle */
function play(puzzle) {
  designing = false;
  leaveDraft();
  new Player(puzzle, { design: () => design(draftOf(puzzle)), open });
}

/** @param {Drafts} drafts */
function design(drafts) {
  designing = true;
  const trial = (/** @type {Puzzle} */ puzzle) =>
    new Player(puzzle, { design: () => design(drafts), open, trial: true });
  new Workshop(drafts, {
    trial,
    open,
    design,
    leave: own && !workshop ? () => play(own) : undefined,
  });
}

/** @param {File} file */
function open(file) {
  return attempt(
    async () => {
      const puzzle = fromDocument(parseJson(await readText(file)));
      if (designing) design(draftOf(puzzle));
      else play(puzzle);
    },
    report,
    file.name,
  );
}

const { workshop, language = "en-US" } = pageSettings();
const embedded = JSON.parse(block("puzzle"));
const own = embedded ? fromDocument(embedded) : null;
const resumed = interruptedDraft();
if (resumed) design(resumed);
else if (!own) design(latestDraft(language));
else if (workshop) design(draftOf(own));
else play(own);
acceptArrivals({ file: open, link: (shared) => play(fromShared(shared)), report }, !resumed);
