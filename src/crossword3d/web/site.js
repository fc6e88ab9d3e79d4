// The entry script of a site's index: the visitor's progress and streak, and which day it is.
import { keepSiteOffline } from "./install.js";
import { load } from "./shell/storage.js";

/** @param {string} key */
function progressOf(key) {
  const saved = load(`progress:${key}`) ?? {};
  const written = Object.values(saved.cells ?? {}).filter((cell) => cell?.text || cell?.notes);
  const revealed = written.filter((cell) => cell.revealed).length;
  return {
    started: written.length > 0,
    percent: Number(saved.percent) || 0,
    solved: Boolean(saved.solved),
    aided: Boolean(saved.aided) || revealed > 0,
    allRevealed: revealed > 0 && revealed === written.length,
  };
}

/** @param {string} key */
function status(key) {
  const { started, percent, solved, aided, allRevealed } = progressOf(key);
  if (solved) return allRevealed ? "Revealed" : aided ? "Solved with help" : "Solved";
  return percent ? `${percent}% filled` : started ? "Started" : "Not started";
}

/** The newest day is still open, so it cannot break the run. @param {string[][]} days Each day's puzzles, newest first. */
function streak(days) {
  const won = days.map((keys) =>
    keys.map(progressOf).some(({ solved, aided }) => solved && !aided),
  );
  return [...won.slice(won[0] ? 0 : 1), false].indexOf(false);
}

/** For the visitor, or where the site is made. @param {number} day Since 1970. @param {number} offset The site's, in minutes east of UTC. */
function isToday(day, offset) {
  return [offset, -new Date().getTimezoneOffset()].some(
    (minutes) => Math.floor((Date.now() / 60000 + minutes) / (24 * 60)) === day,
  );
}

/** @param {string} name @param {(value: any) => string} text Given the JSON in each element's `data-NAME`. */
function write(name, text) {
  for (const element of document.querySelectorAll(`[data-${name}]`))
    element.textContent = text(JSON.parse(element.getAttribute(`data-${name}`) ?? ""));
}

function refresh() {
  for (const badge of document.querySelectorAll("[data-progress]"))
    badge.textContent = status(badge.getAttribute("data-progress") ?? "");
  write("day", ([day, offset]) => (isToday(day, offset) ? "Today's puzzle" : "Latest puzzle"));
  write("streak", (days) => {
    const count = streak(days);
    if (!count) return "Solve a daily without help to start a streak.";
    return `Streak: ${count} ${count === 1 ? "day" : "days"}`;
  });
}

addEventListener("pageshow", refresh);
addEventListener("storage", refresh);
// An installed site is woken days later, without being loaded again.
document.addEventListener("visibilitychange", refresh);
keepSiteOffline();
