// Keys and swipes become events.

/** @import {BoardEvent, Direction} from "./frame.js" */

/** @type {Record<Direction, string[]>} */
const KEYS = {
  left: ["arrowleft", "a", "h"],
  right: ["arrowright", "d", "l"],
  up: ["arrowup", "w", "k"],
  down: ["arrowdown", "s", "j"],
};
const SWIPE_PIXELS = 24;

/**
 * @param {KeyboardEvent} press
 * @returns {BoardEvent | null}
 */
function eventFor(press) {
  if (press.ctrlKey || press.metaKey || press.altKey) return null;
  // On a keyboard with another alphabet, go by where the key is.
  const latin = /^[ -~]+$/.test(press.key) && press.key !== "Process";
  const key = (latin ? press.key : press.code.replace("Key", "")).toLowerCase();
  if (key === "u") return { type: "undo" };
  if (key === "?") return { type: "hint" };
  const directions = /** @type {Direction[]} */ (Object.keys(KEYS));
  const direction = directions.find((way) => KEYS[way].includes(key));
  return direction ? { type: "move", direction } : null;
}

/**
 * Saving, running and leaving are the only keys that the page around us may see.
 * @param {KeyboardEvent} press
 */
function belongsToPage({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const command = ctrlKey || metaKey;
  if (key === "Enter") return command || altKey || shiftKey;
  return key === "Escape" || key === "Tab" || (command && key.toLowerCase() === "s");
}

/**
 * Hand the focus to whatever holds the board: in Jupyter, its cell.
 * @param {HTMLElement} root
 * @param {HTMLElement} focused
 */
function leave(root, focused) {
  focused.blur();
  const holder = root.parentElement?.closest("[tabindex]");
  if (holder instanceof HTMLElement) holder.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} root Keys count while the focus is inside this.
 * @param {(event: BoardEvent) => void} send
 * @param {() => boolean} dismiss Closes what is open, and says whether anything was.
 * @param {AbortSignal} signal Stops the listening.
 */
export function listenForKeys(root, send, dismiss, signal) {
  /** @param {KeyboardEvent} press */
  function onKey(press) {
    const target = press.composedPath()[0];
    if (!(target instanceof HTMLElement) || !root.contains(target)) return;
    if (press.key === "Escape" && dismiss()) return press.stopImmediatePropagation();
    if (press.key === "Escape") leave(root, target);
    if (belongsToPage(press)) return;
    press.stopImmediatePropagation();
    if (target.closest("select")) return;
    const event = eventFor(press);
    if (event || (press.key === " " && !target.closest("button"))) press.preventDefault();
    if (event) send(event);
  }
  // Jupyter captures keys on the document, and only the window comes before that.
  window.addEventListener("keydown", onKey, { capture: true, signal });
}

/**
 * @param {HTMLElement} surface
 * @param {(event: BoardEvent) => void} send
 */
export function listenForSwipes(surface, send) {
  /** @type {PointerEvent | null} */
  let start = null;
  surface.addEventListener("pointerdown", (down) => {
    start = down.isPrimary && down.button === 0 ? down : null;
    if (start) surface.setPointerCapture(down.pointerId);
  });
  surface.addEventListener("pointerup", (up) => {
    if (start?.pointerId !== up.pointerId) return;
    const [x, y] = [up.clientX - start.clientX, up.clientY - start.clientY];
    start = null;
    surface.focus({ preventScroll: true });
    if (Math.hypot(x, y) < SWIPE_PIXELS) return;
    const across = x > 0 ? "right" : "left";
    const along = y > 0 ? "down" : "up";
    send({ type: "move", direction: Math.abs(x) > Math.abs(y) ? across : along });
  });
}
