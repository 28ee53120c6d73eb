// A place to write Python: a plain text area, which becomes Ace once it comes into view.

import { element } from "./dom.js";
import { labels, packageUrl, whenSeen } from "./live-page.js";

/** @type {Promise<any> | undefined} */
let loadingAce;

function loadAce() {
  const folder = `${packageUrl("ace-builds")}src-min-noconflict/`;
  loadingAce ??= new Promise((resolve) => {
    const script = element("script", { src: `${folder}ace.js` });
    script.addEventListener("load", () => {
      const { ace } = /** @type {any} */ (window);
      ace.config.set("basePath", folder);
      resolve(ace);
    });
    document.head.append(script); // If it never loads, the text area stays.
  });
  return loadingAce;
}

const theme = () =>
  `ace/theme/cloud_editor${document.documentElement.dataset.theme === "dark" ? "_dark" : ""}`;

/**
 * @param {string} code
 * @param {{onChange: (code: string) => void, onRun: () => void}} listeners
 */
export function createEditor(code, { onChange, onRun }) {
  const area = element("textarea", {
    "aria-label": labels.editor,
    autocapitalize: "off",
    spellcheck: "false",
  });
  area.value = code;
  area.rows = Math.max(8, code.split("\n").length);
  area.addEventListener("input", () => onChange(area.value));
  const root = element("div", { class: "live-editor" }, area);
  /** @type {any} */
  let editor;
  let isReplacing = false;

  whenSeen(root, async () => {
    const ace = await loadAce();
    const hadFocus = area.matches(":focus");
    const host = element("div");
    root.replaceChildren(host);
    editor = ace.edit(host, {
      value: area.value,
      mode: "ace/mode/python",
      theme: theme(),
      enableKeyboardAccessibility: true,
      textInputAriaLabel: labels.editor,
      fontSize: 14,
      minLines: 8,
      maxLines: Infinity,
      showFoldWidgets: false,
      showPrintMargin: false,
      useWorker: false,
      wrap: true,
    });
    editor.renderer.setScrollMargin(6, 6);
    // Ace is still at work when it tells of a change, and `onChange` may replace the text.
    editor.on("change", () => isReplacing || queueMicrotask(() => onChange(editor.getValue())));
    editor.commands.addCommand({ name: "check", bindKey: "Shift-Enter", exec: onRun });
    if (hadFocus) editor.focus();
    const follow = new MutationObserver(() => editor.setTheme(theme()));
    follow.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  });

  /** @param {string} text It is not the reader's typing, so `onChange` is not told. */
  function replace(text) {
    isReplacing = true;
    if (editor) editor.setValue(text, 1);
    else area.value = text;
    isReplacing = false;
  }

  return { root, replace };
}
