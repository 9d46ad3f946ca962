// The site's page: its views come from Python in a worker, and its taps go there.
import { remember } from "../../web/static/preferences.js";
import { listenToAll, show, warn } from "../../web/static/views.js";
import { download, listenToFiles } from "./files.js";

const site = new URL(".", location.href).href;
const worker = new Worker(new URL("../workers/python.js", import.meta.url), { type: "module" });
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("#door progress"));
let followed = "";
let isLinkSpent = false;
let hasAskedToKeep = false;

function followLink() {
  [followed, isLinkSpent] = [location.hash, false];
  for (const each of document.querySelectorAll("#door .play")) each.classList.toggle("chosen", each.getAttribute("href") === location.hash);
  document.getElementById("door")?.setAttribute("class", location.hash && !document.querySelector("#door .chosen") ? "linked" : "");
  worker.postMessage({ kind: "link", fragment: location.hash.slice(1), locale: document.documentElement.lang });
}

/**
 * A link stays in the address bar while its sheet is open, so that it can be opened in another browser.
 * After that it must go, or a reload would follow it again. A dialog has its own place in the history, which is left first.
 */
function forgetSpentLink() {
  if (isLinkSpent && followed && location.hash === followed && history.state !== "dialog") history.replaceState(null, "", location.pathname + location.search);
}

/** @param {{view?: import("../../web/static/views.js").View, downloads: [string, Uint8Array<ArrayBuffer>][], link: string, showsLink: boolean, isKept: boolean}} news */
function take({ view, downloads, link, showsLink, isKept }) {
  isLinkSpent ||= !showsLink && link === location.hash.slice(1);
  forgetSpentLink();
  warn(isKept ? "" : "unsaved");
  for (const [name, data] of downloads) download(name, data);
  if (!view) return;
  show(view);
  remember("language", view.lang);
  if (!hasAskedToKeep && document.getElementById("table")) {
    hasAskedToKeep = true;
    navigator.storage?.persist?.(); // Otherwise a browser that is short of space may delete the saved games.
  }
}

/** The offline copy is made once Python has loaded, so that the two do not fetch the same files at once. */
function loaded() {
  navigator.serviceWorker?.register("offline.js").catch(() => {}); // The site works without it.
}

function giveWay() {
  worker.terminate();
  document.querySelector("dialog")?.remove();
  document.getElementById("main")?.replaceChildren();
  warn("elsewhere");
}

worker.addEventListener("message", ({ data }) => {
  if (data.kind === "progress") progress.value = data.share;
  if (data.kind === "loaded") loaded();
  if (data.kind === "choosing" && !location.hash) document.getElementById("door")?.classList.add("choosing");
  if (data.kind === "news") take(data);
  if (data.kind === "elsewhere") giveWay();
  if (data.kind === "unloaded") warn("unloaded");
  if (data.kind === "broken") throw new Error(data.why);
});
worker.addEventListener("error", () => warn("unloaded"));
worker.postMessage({ kind: "start", site, python: `${site}${progress.dataset.python}/`, bytes: Number(progress.dataset.bytes) });
followLink();

listenToAll((key, at, value) => worker.postMessage({ kind: "tap", key, at, value }));
listenToFiles((files) => worker.postMessage({ kind: "files", files }));
addEventListener("hashchange", followLink);
addEventListener("popstate", () => setTimeout(forgetSpentLink));
addEventListener("click", (event) => {
  const { target } = event;
  const game = target instanceof Element ? target.closest("#door .play") : null;
  if (game instanceof HTMLAnchorElement) {
    event.preventDefault();
    location.replace(game.href); // so that Back cannot lead to it in the middle of another game
  }
  const button = target instanceof Element ? target.closest("button") : null;
  if (button?.matches("[data-reload]")) location.reload();
  if (button?.matches("[data-print]")) print();
  if (button?.dataset.speak) remember("language", (document.documentElement.lang = button.dataset.speak));
});
