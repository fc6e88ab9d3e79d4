const MOST_STEPS = 1000;

/** Undo and redo. @template Step */
export class History {
  /** @type {Step[]} */
  done = [];
  /** @type {Step[]} */
  undone = [];

  /** @param {Step} step */
  record(step) {
    this.done = [...this.done.slice(-MOST_STEPS), step];
    this.undone = [];
  }

  /** The step to take back, or with `forward` to take again. @param {boolean} forward */
  travel(forward) {
    const step = (forward ? this.undone : this.done).pop();
    if (step) (forward ? this.done : this.undone).push(step);
    return step;
  }
}
