// Shows the visitor's progress on the site's index.
import { load } from "./shell/storage.js";

function showProgress() {
  for (const badge of document.querySelectorAll("[data-progress]")) {
    const saved = load(`progress:${badge.getAttribute("data-progress")}`);
    const percent = Number(saved?.percent) || 0;
    badge.textContent = saved?.solved ? "Solved" : percent ? `${percent}% filled` : "Not started";
  }
}

addEventListener("pageshow", showProgress);
addEventListener("storage", showProgress);
