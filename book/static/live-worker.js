// Runs `lib2048.web` in Pyodide, away from the page. The board has one such worker and
// the exercises another, so a reader's endless loop can't hold up the game.

/** @type {any} */
let pyodide;
/** @type {any} */
let board;

/** @type {Record<string, (message: any) => unknown>} */
const HANDLERS = {
  async load({ pyodide: indexURL, language }) {
    const library = fetch("lib2048.zip").then((response) => response.arrayBuffer());
    const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
    pyodide = await loadPyodide({ indexURL });
    pyodide.unpackArchive(await library, "zip");
    pyodide.pyimport("lib2048").set_language(language);
  },
  open({ saved, seed }) {
    board = pyodide.pyimport("lib2048.web.board").WebBoard(saved, seed);
    postMessage({ type: "opened", trouble: board.trouble, saved });
  },
  event({ event, opening }) {
    const text = board.answer(JSON.stringify(event));
    const saved = ["look", "hint"].includes(event.type) ? undefined : board.saved();
    postMessage({ type: "frame", text, saved, opening });
  },
  run({ preamble, source }) {
    const runCell = pyodide.pyimport("lib2048.web.cell").run_cell;
    postMessage({ type: "running" });
    postMessage({ type: "ran", ...JSON.parse(runCell(preamble, source)) });
  },
};

let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  queue = queue
    .then(async () => void (await HANDLERS[data.type](data)))
    .catch((error) => postMessage({ type: "failed", reason: String(error) }));
});
