// Turns each exercise's cell into an editor with buttons. Code runs only on Check.

import { button, element } from "./dom.js";
import { createEditor } from "./live-editor.js";
import { dataIn, labels, startWorker } from "./live-page.js";
import { shared } from "./storage.js";

const PATIENCE_MS = 70_000; // More than the checker allows itself.

/** @type {Worker | undefined} One Python serves all the exercises, one at a time. */
let worker;
/** @type {(() => void) | undefined} Ends the run that is under way. */
let stopRun;

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([`${text}\n`], { type: "text/x-python" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Element} cell */
function bringToLife(cell) {
  const { name, source, preamble } = dataIn(cell);
  const stored = shared(`code.${name}`, follow);
  let code = stored.value() ?? source;
  /** @type {string | undefined} What Reset took away, until the next change. */
  let beforeReset;

  const output = element("div", { class: "live-output", role: "status" });
  const warning = element("p", { class: "live-note", role: "alert" });
  const forPrint = element("pre", { class: "live-print" }, code);
  const editor = createEditor(code, { onChange, onRun: check });
  const stop = button("stop", labels.stop, () => stopRun?.());
  const reset = button("reset", labels.reset, toggleReset);
  stop.disabled = true;

  /** @param {string} text */
  function onChange(text) {
    const outcome = stored.store(text);
    if (outcome !== "overtaken") take(text, outcome === "kept" ? "" : labels.notKept);
  }

  /** @param {string} text What the reader has written in another tab. */
  function follow(text) {
    editor.replace(text);
    take(text, labels.followed);
  }

  /**
   * @param {string} text
   * @param {string} remark
   */
  function take(text, remark) {
    code = forPrint.textContent = text;
    warning.textContent = remark;
    beforeReset = undefined;
    reset.textContent = labels.reset;
  }

  function toggleReset() {
    const [old, restored] = [code, beforeReset];
    editor.replace(restored ?? source);
    onChange(restored ?? source);
    output.replaceChildren();
    if (restored !== undefined || old === source) return;
    beforeReset = old;
    reset.textContent = labels.unreset;
  }

  function check() {
    stopRun?.();
    output.textContent = worker ? labels.running : labels.starting;
    worker ??= startWorker();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;

    function finish() {
      clearTimeout(timer);
      stop.disabled = true;
      stopRun = undefined;
    }

    /** @param {string} reason */
    function abandon(reason) {
      worker?.terminate();
      worker = undefined;
      finish();
      output.textContent = reason;
    }

    stopRun = () => abandon(labels.stopped);
    stop.disabled = false;
    worker.onerror = () => abandon(labels.failed);
    worker.onmessage = ({ data }) => {
      if (data.type === "failed") return abandon(labels.failed);
      if (data.type === "running") {
        output.textContent = labels.running;
        timer = setTimeout(() => abandon(labels.stopped), PATIENCE_MS);
        return;
      }
      finish();
      // The report has escaped all that is the reader's. Its script is the stepper's.
      output.replaceChildren(document.createRange().createContextualFragment(data.html));
      if (data.text) output.prepend(element("pre", {}, data.text));
    };
    worker.postMessage({ type: "run", preamble, source: code });
  }

  const buttons = element(
    "div",
    { class: "live-buttons" },
    button("check", labels.check, check),
    stop,
    reset,
    button("download", labels.download, () => download(`my_${name}.py`, code)),
  );
  const attributes = { class: "live-exercise", "data-exercise": name };
  cell.replaceWith(element("div", attributes, editor.root, forPrint, buttons, warning, output));
}

for (const data of document.querySelectorAll(".tag_exercise script.data")) {
  bringToLife(/** @type {Element} */ (data.closest(".cell")));
}
