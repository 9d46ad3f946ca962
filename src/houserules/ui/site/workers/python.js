// Runs `houserules.ui.site.site.Site` in Pyodide, a step at a time, and keeps each change before the page is shown it.
import { Storage, Superseded } from "./storage.js";

const APP = new URL("../../", import.meta.url).href;
// How far along the bar is once the files have come, once Python has started, and once it has imported the site.
const [FETCHED, STARTED, IMPORTED] = [0.6, 0.75, 1];

/** @type {any} */ let pyodide;
/** @type {any} */ let site;
/** @type {Storage} */ let storage;
/** @type {ReturnType<typeof setTimeout> | undefined} */ let timer;
let address = "";
let link = "";
/** Messages and steps are dealt with one at a time, in order. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {() => unknown} work */
function inTurn(work) {
  queue = queue.then(work).catch((error) => {
    if (error instanceof Superseded) return postMessage({ kind: "elsewhere" });
    console.error(error);
    postMessage({ kind: "broken", why: String(error).trim().split("\n").at(-1) });
    if (site && !error.pyodide_fatal_error) timer = setTimeout(() => inTurn(step), 1000);
  });
}

/** Pyodide would only wait for ever. */
function unloaded() {
  postMessage({ kind: "unloaded" });
}

/** Makes every fetch count towards the bar. It also names the type of WebAssembly, which not every host knows. @param {number} bytes */
function countFetches(bytes) {
  const plainFetch = self.fetch.bind(self);
  let fetched = 0;
  self.fetch = async (request, options) => {
    const answer = await plainFetch(request, options).catch(() => Response.error());
    if (!(answer.ok && answer.body)) {
      unloaded();
      return answer;
    }
    const counting = new TransformStream({
      transform(chunk, next) {
        postMessage({ kind: "progress", share: FETCHED * Math.min(1, (fetched += chunk.length) / bytes) });
        next.enqueue(chunk);
      },
    });
    const type = answer.url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    answer.body.pipeTo(counting.writable).catch(unloaded);
    return new Response(counting.readable, { headers: { "Content-Type": type } });
  };
}

/** @param {string} python the address of Pyodide's folder */
async function load(python) {
  const code = fetch(`${APP}houserules.zip`).then((answer) => answer.arrayBuffer());
  const { loadPyodide } = await import(`${python}pyodide.js`);
  pyodide = await loadPyodide({ indexURL: python });
  pyodide.unpackArchive(await code, "zip", { extractDir: "/" });
  postMessage({ kind: "progress", share: STARTED });
  pyodide.runPython(`
import gc
gc.set_threshold(50_000)
from houserules.ui.site.site import Site
from houserules.ui.site.summaries import load_summaries
load_summaries()
gc.freeze()`);
  postMessage({ kind: "progress", share: IMPORTED });
}

/** A first visit stays on the list of games until one is chosen. @param {{fragment: string, locale: string}} message */
async function follow({ fragment, locale }) {
  if (!(site || fragment || (await storage.hasFiles()))) return postMessage({ kind: "choosing" });
  site ??= pyodide.globals.get("Site")(pyodide.toPy(await storage.open()), address, locale);
  site.follow((link = fragment));
}

async function step() {
  clearTimeout(timer);
  if (!site) return;
  const made = site.step();
  const news = made.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  made.destroy();
  const isKept = await storage.keep(news.changes);
  const { view, downloads, shows_link: showsLink } = news;
  if (view || downloads.length || news.changes.length || link) postMessage({ kind: "news", view, downloads, link, showsLink, isKept });
  if (!showsLink) link = "";
  timer = setTimeout(() => inTurn(step), 1000 * news.idle_seconds);
}

addEventListener("message", ({ data }) => {
  if (data.kind === "start") {
    address = data.site;
    storage = new Storage(address, () => postMessage({ kind: "elsewhere" }));
    countFetches(data.bytes);
    // If Python cannot be loaded, nothing that waits in the queue is ever done.
    queue = new Promise((done) => load(data.python).then(done, unloaded));
    inTurn(() => postMessage({ kind: "loaded" }));
  }
  inTurn(async () => {
    if (data.kind === "link") await follow(data);
    if (data.kind === "tap") site.act(data.key, data.at, data.value);
    if (data.kind === "files") site.receive(pyodide.toPy(data.files));
    await step();
  });
});
