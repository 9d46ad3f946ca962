// Narrows a list to the items that have all the words typed in its search box, whatever their case and accents.

/** @param {string} text */
function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Call it after each view is shown. */
export function filterLists() {
  for (const list of document.querySelectorAll("[data-searched]")) {
    const words = fold(list.querySelector("input")?.value ?? "").split(/\s+/);
    for (const item of list.querySelectorAll("[data-item]")) {
      const text = fold(`${item.textContent} ${item.getAttribute("data-item")}`);
      item.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
    }
    const isEmpty = (/** @type {Element} */ part) => !part.querySelector("[data-item]:not([hidden])");
    for (const group of list.querySelectorAll("[data-group]")) group.toggleAttribute("hidden", isEmpty(group));
    list.querySelector("[data-nothing]")?.toggleAttribute("hidden", !isEmpty(list));
  }
}

export function listenToSearches() {
  addEventListener("input", filterLists);
}
