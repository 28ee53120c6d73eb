// A JupyterLab extension that makes it safe to save every two seconds.

/**
 * @typedef {{connect(slot: () => void): void, disconnect(slot: () => void): void}} Signal
 * @typedef {{dirty: boolean, contentChanged: Signal}} Model
 * @typedef {{model: Model, save(): Promise<void>}} Context An open file.
 */

/**
 * If Ctrl+S comes during an automatic save, JupyterLab takes its own writing for somebody
 * else's, and asks whether to revert. So a save waits for the one before it.
 * @param {Context} context
 */
function takeTurns(context) {
  const save = context.save.bind(context);
  let running = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  let waiting;

  function start() {
    waiting = undefined;
    return (running = missNoChange(context.model, save));
  }

  context.save = () => (waiting ??= running.then(start, start));
}

/**
 * Older versions of JupyterLab count what is typed during a save as saved.
 * @param {Model} model
 * @param {() => Promise<void>} save
 */
async function missNoChange(model, save) {
  let hasChanged = false;
  const notice = () => void (hasChanged = true);
  model.contentChanged.connect(notice);
  await save().finally(() => model.contentChanged.disconnect(notice));
  model.dirty ||= hasChanged;
}

const savingPlugin = {
  id: "lib2048:saving",
  autoStart: true,
  /** @param {any} app */
  activate(app) {
    const seen = new WeakSet(); // A notebook can have several views.
    app.docRegistry.addWidgetExtension("Notebook", {
      /** @type {(view: unknown, context: Context) => void} */
      createNew(_, context) {
        if (!seen.has(context)) takeTurns(context);
        seen.add(context);
      },
    });
  },
};

// This is how JupyterLab asks for an extension. Ours imports nothing, so needs no bundler.
Reflect.set(globalThis, "_JUPYTERLAB", {
  ...Reflect.get(globalThis, "_JUPYTERLAB"),
  lib2048: { init() {}, get: async () => () => savingPlugin },
});
