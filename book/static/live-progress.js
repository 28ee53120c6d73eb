// Which exercises have passed, and a count beside each chapter in the contents.

import { element } from "./dom.js";
import { bookRoot, exercises, labels } from "./live-page.js";
import { everything, forget, recall, remember } from "./storage.js";

/** @param {string} exercise A pass holds for as long as the code that earned it. */
export function hasPassed(exercise) {
  const code = recall(`code.${exercise}`);
  return code !== null && recall(`passed.${exercise}`) === code;
}

/**
 * @param {string} exercise
 * @param {string} code
 * @param {boolean} passed
 */
export function setPassed(exercise, code, passed) {
  const key = `passed.${exercise}`;
  if (passed) remember(key, code);
  else if (recall(key) === code) forget(key);
  showProgress();
}

const counts = [...document.querySelectorAll(".bd-sidenav a, .toctree-wrapper a")].flatMap((link) => {
  const { pathname } = /** @type {HTMLAnchorElement} */ (link);
  const names = exercises[pathname.slice(bookRoot.pathname.length)];
  return names ? { names, count: link.appendChild(element("span", { class: "live-count" })) } : [];
});

let hasAsked = false;

/** Ask the browser not to clear our storage when it is short of room. It may refuse. */
export function askToKeep() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

const caution = element("span");
document.querySelector(".live-links")?.append(caution);

export function showProgress() {
  const hasWork = Object.keys(everything()).some((key) => /^(code|cell|file)\./.test(key));
  caution.textContent = hasWork ? ` · ${labels.caution}` : "";
  for (const { names, count } of counts) {
    const passed = names.filter(hasPassed).length;
    count.textContent = passed ? `${passed === names.length ? "✓ " : ""}${passed}/${names.length}` : "";
    count.title = labels.progress;
  }
}

showProgress();
for (const moment of ["storage", "pageshow"]) addEventListener(moment, showProgress);
