// What `extensions/live.py` has left in the page, and the workers that run Python.

/**
 * @param {ParentNode} place
 * @param {string} selector
 */
export function dataIn(place, selector = "script.data") {
  return JSON.parse(place.querySelector(selector)?.textContent ?? "");
}

/**
 * @type {{base: string, pins: Record<string, string>, language: string,
 *   editions: string[], labels: Record<string, string>}}
 */
const settings = dataIn(document, ".live-settings");
export const { labels, language } = settings;

/** The folder that this page's edition of the book is in. */
export const bookRoot = new URL("..", import.meta.url);

/** The path of this page in each language, with English first. */
export function pathInEachEdition() {
  const page = location.pathname.slice(bookRoot.pathname.length) || "index.html";
  const [english] = settings.editions;
  const root = new URL(language === english ? "." : "..", bookRoot).pathname;
  return settings.editions.map((code) => `${root}${code === english ? "" : `${code}/`}${page}`);
}

/**
 * The address of a pinned package: in the book's own files, or on the CDN.
 * @param {string} name
 */
export function packageUrl(name) {
  return new URL(`${settings.base}${name}@${settings.pins[name]}/`, bookRoot).href;
}

/** Start a Python. Messages sent to it before it is ready wait their turn. */
export function startWorker() {
  const worker = new Worker(new URL("live-worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ type: "load", pyodide: packageUrl("pyodide"), language });
  return worker;
}

/**
 * @param {Element} target
 * @param {() => void} action Called once, when the target first comes into view.
 */
export function whenSeen(target, action) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    action();
  });
  observer.observe(target);
}
