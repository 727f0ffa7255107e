// Runs in the page before its own scripts, and notes what the benchmark asks about.
export function installProbes() {
  const probes = (window.probes = { saves: [] });
  const EVERY_CHANGE = { attributes: true, characterData: true, childList: true, subtree: true };
  const HELD_LAYER = ".held, .marks, .proposal, .change";
  /** A response is over when the page has not changed for this long. */
  const QUIET_MS = 300;

  const isWithin = (node, selector) => (node instanceof Element ? node : node.parentElement)?.closest(selector);
  const afterPaint = (then) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = then;
      port2.postMessage(0);
    });

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const result = await instantiate(...parts);
    probes.memory = result.instance.exports.memory;
    return result;
  };

  const starting = new MutationObserver(() => {
    if (!document.querySelector(".board")) return;
    starting.disconnect();
    afterPaint(() => (probes.boardAt = performance.now()));
  });
  starting.observe(document, { childList: true, subtree: true });

  // A save begins by reading the stored game, to see whether another tab has changed it.
  const { getItem, setItem } = Storage.prototype;
  const readAt = new Map();
  Storage.prototype.getItem = function (key) {
    readAt.set(key, performance.now());
    return getItem.call(this, key);
  };
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    if (key.includes(":game:") && readAt.has(key)) probes.saves.push(performance.now() - readAt.get(key));
  };

  /** Times the next input: from the event that the page acts on, to the painting of its last visible change.
   * `firstFrame` is the time to the painting of its first. */
  probes.expectResponse = (awaited) => {
    const listening = new AbortController();
    let began, painted, timer;
    for (const type of ["pointerup", "click", "change"]) {
      addEventListener(type, () => (began = performance.now()), { capture: true, signal: listening.signal });
    }
    probes.response = new Promise((resolve) => {
      const finish = () => {
        if (!document.querySelector(awaited)) return;
        changes.disconnect();
        resolve(painted - began);
      };
      const changes = new MutationObserver((records) => {
        if (began === undefined || records.every(({ target }) => isWithin(target, ".unseen"))) return;
        listening.abort();
        clearTimeout(timer);
        afterPaint(() => {
          if (painted === undefined) probes.firstFrame = performance.now() - began;
          painted = performance.now();
          clearTimeout(timer);
          timer = setTimeout(finish, QUIET_MS);
        });
      });
      changes.observe(document.body, EVERY_CHANGE);
    });
  };

  const isHeld = (node) => isWithin(node, HELD_LAYER);
  // Yew keeps the place of an absent element with an empty text node.
  const isElsewhere = ({ type, target, addedNodes, removedNodes }) =>
    !isHeld(target) && (type !== "childList" || [...addedNodes, ...removedNodes].some((node) => node.data !== "" && !isHeld(node)));

  probes.watchFrames = () => {
    const frames = [];
    const longTasks = [];
    let mutations = 0;
    const tasks = new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)));
    tasks.observe({ type: "longtask" });
    const changes = new MutationObserver((records) => (mutations += records.filter(isElsewhere).length));
    changes.observe(document.body, EVERY_CHANGE);
    let request = requestAnimationFrame(function note(time) {
      frames.push(time);
      request = requestAnimationFrame(note);
    });
    probes.stopWatching = () => {
      cancelAnimationFrame(request);
      changes.disconnect();
      tasks.disconnect();
      return { perSecond: ((frames.length - 1) * 1000) / (frames.at(-1) - frames[0]), longTasks, mutations };
    };
  };
}

/** Plays one game to its end with the last piece that fits each time, and starts the next. */
export async function playThrough() {
  const settle = () => new Promise((settled) => setTimeout(settled));
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  for (let slot; (slot = [...document.querySelectorAll(".slot:enabled:not(.dimmed)")].at(-1)) && !document.querySelector(".skip"); await settle()) {
    slot.click();
    await settle();
    press("n");
    await Promise.resolve();
    press("Enter");
  }
  const rematch = () => document.querySelector(".results .primary");
  for (; !rematch(); await settle()) press("Escape");
  rematch().click();
  await settle();
  return window.probes.memory.buffer.byteLength;
}
