// Connects the view to a Jupyter kernel, through anywidget.

import { createBoard } from "./board.js";

/**
 * @import {BoardEvent} from "./frame.js"
 *
 * @typedef {object} Kernel The part of JupyterLab's kernel connection that we look at.
 * @property {string} status
 * @property {boolean} isDisposed
 * @property {string} connectionStatus
 * @property {{connect(slot: () => void): void, disconnect(slot: () => void): void}} statusChanged
 *
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(content: BoardEvent) => void} send
 * @property {(name: string, listener: () => void) => void} on
 * @property {(name: string, listener: () => void) => void} off
 * @property {{kernel?: Kernel | null}} [widget_manager]
 */

const PATIENCE_MS = 800;
const ENDED = ["restarting", "autorestarting", "terminating", "dead"];

/** @param {{model: Model, el: HTMLElement}} context */
function render({ model, el }) {
  const setup = model.get("_setup");
  const kernel = model.widget_manager?.kernel;
  const life = new AbortController();
  const board = createBoard(setup, send, life.signal);
  let gone = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let waiting;

  /** @param {BoardEvent} event */
  function send(event) {
    checkKernel();
    if (gone) return;
    waiting ??= setTimeout(complain, PATIENCE_MS);
    model.send(event);
  }

  function complain() {
    const lost = gone || (kernel && kernel.connectionStatus !== "connected");
    board.warn(lost ? setup.labels.gone : setup.labels.busy);
  }

  function checkKernel() {
    gone ||= Boolean(kernel && (kernel.isDisposed || ENDED.includes(kernel.status)));
    if (!gone) return;
    board.halt();
    complain();
  }

  function draw() {
    clearTimeout(waiting);
    waiting = undefined;
    const frame = model.get("_frame");
    board.draw(frame);
    board.warn(frame.trouble ?? "");
  }

  el.append(board.root);
  draw();
  model.on("change:_frame", draw);
  kernel?.statusChanged.connect(checkKernel);
  send({ type: "look" }); // The frame that we have may be old, and its clock with it.
  // Find out whether the kernel answers before the player's first key, not after.
  board.root.addEventListener("focusin", ({ relatedTarget }) => {
    if (!(relatedTarget instanceof Node && board.root.contains(relatedTarget)))
      send({ type: "look" });
  });

  return () => {
    life.abort();
    clearTimeout(waiting);
    model.off("change:_frame", draw);
    kernel?.statusChanged.disconnect(checkKernel);
  };
}

export default { render };
