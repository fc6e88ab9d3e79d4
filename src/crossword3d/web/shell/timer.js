// The clock. It runs only while the game is unpaused, unfinished and in sight.
import { button, h } from "./dom.js";

/** @import { Progress } from "./progress.js" */
/** @import { Shell } from "./shell.js" */

/** @param {number} seconds */
export function clockText(seconds) {
  const pad = (/** @type {number} */ value) => String(Math.floor(value) % 60).padStart(2, "0");
  const start =
    seconds < 3600
      ? Math.floor(seconds / 60)
      : `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}`;
  return `${start}:${pad(seconds)}`;
}

export class Timer {
  paused = false;
  /** When the time was last added up, or null while it is stopped. @type {number | null} */
  since = null;

  /** @param {Shell} shell @param {Progress} progress */
  constructor(shell, progress) {
    this.shell = shell;
    this.progress = progress;
    this.face = h("span", { class: "clock", role: "timer" });
    this.element = h(
      "span",
      { class: "group" },
      this.face,
      button(shell.label("pause"), () => this.pause()),
    );
    const leave = () => {
      this.tick();
      progress.save();
    };
    const interval = setInterval(() => this.tick(), 500);
    const autosave = setInterval(() => this.since !== null && progress.save(), 5000);
    const { signal, venue } = shell;
    venue.visibility.subscribe(leave, signal);
    signal.addEventListener("abort", () => {
      clearInterval(interval);
      clearInterval(autosave);
      leave();
    });
    this.tick();
  }

  tick() {
    const now = performance.now();
    if (this.since !== null) this.progress.seconds += (now - this.since) / 1000;
    this.since = this.paused || this.progress.solved || this.shell.venue.hidden ? null : now;
    this.face.textContent = clockText(this.progress.seconds);
    this.face.classList.toggle("solved", this.progress.solved);
  }

  async pause() {
    const { shell } = this;
    const setPaused = (/** @type {boolean} */ paused) => {
      this.paused = shell.root.classList.toggle("paused", paused);
      this.tick();
    };
    setPaused(true);
    this.progress.save();
    await shell.dialogs.show(shell.label("paused"), [], shell.label("resume"));
    setPaused(false);
  }

  /** Stops the clock, records the time unless there was help, and says so. @param {boolean} helped @param {HTMLElement} [more] */
  finish(helped, more) {
    const { progress, shell } = this;
    this.tick();
    progress.aided ||= helped;
    if (!progress.aided)
      progress.best = Math.max(1, Math.min(progress.best || Infinity, progress.seconds));
    const lines = [
      progress.aided && shell.label("helped"),
      progress.best > 0 && shell.label("toBeat", clockText(progress.best)),
    ];
    shell.dialogs.show(shell.label("solved", clockText(progress.seconds)), [
      ...lines.map((line) => line && h("p", {}, line)),
      more,
    ]);
  }
}
