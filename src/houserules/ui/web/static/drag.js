// Dragging a card of the hand: up to the table to play it, or along the hand to put it elsewhere.
import { aimedAt } from "./taps.js";

const START = 12; // px that a finger moves before its touch is a drag and not a tap
const CLEAR = 30; // px above the hand, from where a card is on the table

/** @typedef {{card: HTMLElement, hand: HTMLElement, x: number, y: number, at: string, key: string, symbol: string, ghost?: SVGElement}} Drag */

/** @type {Drag | null} */
let drag = null;
let hasJustDropped = false;

/** @param {Element} hand */
function cardsOf(hand) {
  return [...hand.querySelectorAll(".card")];
}

/** @param {Drag} drag @param {PointerEvent} event */
function isOverTheTable({ hand }, { clientX, clientY }) {
  const dock = document.getElementById("dock")?.getBoundingClientRect();
  return clientY < hand.getBoundingClientRect().top - CLEAR || clientX < (dock?.left ?? 0);
}

/** The card whose strip is nearest a finger. @param {Element} hand @param {PointerEvent} event */
function nearest(hand, { clientX: x, clientY: y }) {
  /** @param {Element} card */
  const distance = (card) => {
    const box = card.getBoundingClientRect();
    return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
  };
  return cardsOf(hand).reduce((best, card) => (distance(card) < distance(best) ? card : best));
}

/** @param {Drag} drag @param {PointerEvent} event */
function follow(drag, event) {
  if (!drag.ghost) {
    drag.ghost = /** @type {SVGElement} */ (drag.card.querySelector("svg")?.cloneNode(true));
    document.getElementById("air")?.append(drag.ghost);
  }
  drag.ghost.style.transform = `translate(${event.clientX - 30}px, ${event.clientY - 70}px) scale(1.1)`;
  const isThrown = isOverTheTable(drag, event);
  mark(drag.card, isThrown ? (drag.key ? document.getElementById("felt") : null) : nearest(drag.hand, event));
}

/** @param {Element | null} card @param {Element | null} target */
function mark(card, target) {
  for (const each of document.querySelectorAll(".dragged, .target")) each.classList.remove("dragged", "target");
  card?.classList.add("dragged");
  target?.classList.add("target");
}

function end() {
  drag?.ghost?.remove();
  drag = null;
  mark(null, null);
}

/** @param {(key: string, at: string, value: string) => void} send */
export function listenToDrags(send) {
  addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const card = target instanceof Element ? target.closest(".own .hand .card") : null;
    const hand = card?.closest(".hand");
    end();
    hasJustDropped = false;
    if (!(card instanceof HTMLElement && hand instanceof HTMLElement)) return;
    drag = { card, hand, x, y, at: aimedAt(), key: card.dataset.throw ?? "", symbol: card.dataset.card ?? "" };
  });
  addEventListener("pointermove", (event) => {
    if (drag && (drag.ghost || Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > START)) follow(drag, event);
  });
  addEventListener("pointerup", (event) => {
    const dropped = drag;
    end();
    if (!dropped?.ghost) return;
    hasJustDropped = true;
    const { card, hand, key, at, symbol } = dropped;
    if (isOverTheTable(dropped, event)) return key && send(key, at, "");
    const cards = cardsOf(hand);
    // The hand may have changed under the finger.
    if (!cards.includes(card) || card.dataset.card !== symbol) return;
    const [from, to] = [cards.indexOf(card), cards.indexOf(nearest(hand, event))];
    // A finger that has only slid a little on its card meant to tap it.
    if (from === to && card.dataset.do) send(card.dataset.do, at, "");
    else if (hand.dataset.arrange) send(hand.dataset.arrange, at, `${from} ${to}`);
  });
  addEventListener("pointercancel", end);
  // Otherwise a browser may take a quick drag for a fling, and swallow the next tap to stop that.
  addEventListener("touchmove", (event) => drag?.ghost && event.preventDefault(), { passive: false });
  // A mouse clicks at the end of a drag.
  addEventListener("click", (event) => hasJustDropped && event.detail > 0 && event.stopPropagation(), { capture: true });
}
