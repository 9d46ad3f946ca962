// What this browser has been told to go without: sound, vibration or tips. The server knows nothing of it.

/** A browser may refuse storage. Things are then remembered only until the page is loaded again. @type {Map<string, string>} */
const remembered = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return remembered.get(name) ?? localStorage.getItem(`houserules ${name}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  remembered.set(name, value);
  try {
    localStorage.setItem(`houserules ${name}`, value);
  } catch {
    // It is still in `remembered`.
  }
}

/** @param {string} preference */
export function wants(preference) {
  return recall(preference) !== "off";
}

/** Call it after each view is shown. */
export function setSwitches() {
  for (const each of document.querySelectorAll("[data-preference]")) {
    const name = each.getAttribute("data-preference") ?? "";
    each.setAttribute("aria-checked", String(wants(name)));
    each.toggleAttribute("hidden", name === "vibration" && !("vibrate" in navigator));
  }
}

/** @param {(preference: string) => void} changed */
export function listenToSwitches(changed) {
  addEventListener("click", ({ target }) => {
    const name = target instanceof Element && target.closest("[data-preference]")?.getAttribute("data-preference");
    if (!name) return;
    remember(name, wants(name) ? "off" : "on");
    setSwitches();
    changed(name);
  });
}
