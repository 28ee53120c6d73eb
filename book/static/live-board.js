// Connects the view to a worker, and keeps the game in local storage.

import { createBoard } from "./board.js";
import { dataIn, labels, startWorker, whenSeen } from "./live-page.js";
import { recall, remember } from "./storage.js";

/** @import {BoardEvent} from "./frame.js" */

/** @param {Element} place */
function bringToLife(place) {
  const { seed, setup, frame: firstFrame } = dataIn(place);
  const key = `game.${location.pathname.replace(/\/$/, "/index.html")}`;
  const board = createBoard(setup, send, new AbortController().signal);
  /** @type {Worker | undefined} */
  let worker;
  let saved = "";
  let lastFrame = "";

  /** @param {BoardEvent} event */
  function send(event) {
    worker ??= start();
    worker.postMessage({ type: "event", event });
  }

  function start() {
    const started = startWorker();
    saved = recall(key) ?? "";
    board.warn(labels.loading);
    place.setAttribute("data-state", "loading");
    started.postMessage({ type: "open", saved, seed });
    started.addEventListener("message", ({ data }) => receive(data));
    started.addEventListener("error", () => receive({ type: "failed" }));
    return started;
  }

  /** @param {any} message */
  function receive(message) {
    if (message.type === "opened") {
      if (message.trouble) remember(`${key}.unreadable`, saved);
      board.warn(message.trouble);
      place.setAttribute("data-state", "ready");
    } else if (message.type === "frame") {
      lastFrame = message.text;
      board.draw(JSON.parse(lastFrame));
    } else if (message.type === "saved") {
      const kept = Boolean(message.text) && remember(key, message.text);
      if (kept) remember(`${key}.picture`, lastFrame);
      board.warn(kept ? "" : labels.notKept);
    } else {
      board.warn(labels.failed);
      board.halt();
      place.setAttribute("data-state", "failed");
    }
  }

  // Until Python is ready, the view is a still picture of the game that it will resume.
  try {
    const frame = JSON.parse(recall(`${key}.picture`) ?? "");
    board.draw({ ...frame, serial: -1, seconds: 0, ticking: false, blocked: null });
  } catch {
    board.draw(firstFrame);
  }
  place.replaceChildren(board.root);
  whenSeen(place, () => send({ type: "look" }));
}

document.querySelectorAll(".live-board").forEach(bringToLife);
