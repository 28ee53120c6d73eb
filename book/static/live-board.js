// Connects the view to a worker, and keeps the game in local storage.

import { createBoard } from "./board.js";
import { dataIn, labels, pathInEachEdition, startWorker, whenSeen } from "./live-page.js";
import { forget, recall, remember, shared } from "./storage.js";

/** @import {BoardEvent} from "./frame.js" */

/**
 * The editions share a page's game, under the English page's path. The first release
 * kept one for each: a lone one is moved there, and if there are two, each stays.
 */
function gameKey() {
  const [english, ...others] = pathInEachEdition().map((path) => `game.${path}`);
  const lone = others.find((key) => recall(key));
  if (lone && !recall(english) && remember(english, recall(lone) ?? "")) {
    remember(`${english}.picture`, recall(`${lone}.picture`) ?? "");
    forget(lone);
    forget(`${lone}.picture`);
  }
  const own = `game.${location.pathname.replace(/\/$/, "/index.html")}`;
  return recall(own) ? own : english;
}

/** @param {Element} place */
function bringToLife(place) {
  const { seed, setup, frame: firstFrame } = dataIn(place);
  const key = gameKey();
  const board = createBoard(setup, send, new AbortController().signal);
  const saved = shared(key, follow);
  /** @type {Worker | undefined} */
  let worker;
  // The worker's answers say which opening they belong to, so late ones can be dropped.
  let opening = 0;
  let isOpen = false;

  /** @param {BoardEvent} event */
  function send(event) {
    saved.catchUp();
    worker ??= start();
    if (!isOpen) worker.postMessage({ type: "open", saved: saved.value() ?? "", seed });
    isOpen = true;
    worker.postMessage({ type: "event", event, opening });
  }

  function start() {
    const started = startWorker();
    board.warn(labels.loading);
    place.setAttribute("data-state", "loading");
    started.addEventListener("message", ({ data }) => receive(data));
    started.addEventListener("error", () => receive({ type: "failed" }));
    return started;
  }

  /** Another tab has moved. Show that now, and give Python the game at the next key. */
  function follow() {
    opening += 1;
    isOpen = false;
    drawStill(setup.labels.caughtUp);
  }

  /** @param {any} message */
  function receive(message) {
    if (message.type === "opened") {
      if (message.trouble) remember(`${key}.unreadable`, message.saved);
      board.warn(message.trouble);
      place.setAttribute("data-state", "ready");
    } else if (message.type === "frame") {
      if (message.opening !== opening || saved.catchUp()) return;
      if (message.saved !== undefined) keep(message.saved, message.text);
      board.draw(JSON.parse(message.text));
    } else {
      board.warn(labels.failed);
      board.halt();
      place.setAttribute("data-state", "failed");
    }
  }

  /**
   * @param {string} game
   * @param {string} picture It goes first, since other tabs draw it when the game changes.
   */
  function keep(game, picture) {
    if (game) remember(`${key}.picture`, picture);
    board.warn(game && saved.store(game) !== "not kept" ? "" : labels.notKept);
  }

  /**
   * Until Python has it, the view is a still picture of the game that it will resume.
   * @param {string} remark
   */
  function drawStill(remark) {
    try {
      const frame = JSON.parse(recall(`${key}.picture`) ?? "");
      const still = { serial: -1, seconds: 0, ticking: false, blocked: null, motion: null };
      board.draw({ ...firstFrame, ranked: false, ...frame, ...still, announcement: remark, remark });
    } catch {
      board.draw(firstFrame);
    }
  }

  drawStill("");
  place.replaceChildren(board.root);
  whenSeen(place, () => send({ type: "look" }));
}

document.querySelectorAll(".live-board").forEach(bringToLife);
