// The page's side of the worker.

/** @type {{request: object, resolve: (reply: any) => void, reject: (error: Error) => void}[]} */
const waiting = [];

function start() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @param {MessageEvent<string>} event */
  started.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    const next = waiting.shift();
    if ("error" in reply) next?.reject(new Error(reply.error));
    else next?.resolve(reply.ok);
    document.body.ariaBusy = String(waiting.length > 0);
  };
  return started;
}

let worker = start();

/** Abandons all work, and with it the loaded input. Returns the request that was in hand. */
export function stop() {
  worker.onmessage = null;
  worker.terminate();
  worker = start();
  const abandoned = waiting.splice(0);
  for (const { reject } of abandoned) reject(new Error("stopped"));
  document.body.ariaBusy = "false";
  return abandoned[0]?.request;
}

/**
 * @template Reply
 * @param {object} request
 * @returns {Promise<Reply>}
 */
export function ask(request) {
  document.body.ariaBusy = "true";
  worker.postMessage(JSON.stringify(request));
  return new Promise((resolve, reject) => waiting.push({ request, resolve, reject }));
}

/**
 * Runs `task` now, or once more after the current run, however often it is asked for meanwhile.
 * @param {() => Promise<void>} task
 * @returns {() => Promise<void>}
 */
export function coalesced(task) {
  /** @type {Promise<void> | undefined} */
  let running;
  let isWanted = false;
  const run = async () => {
    try {
      while (isWanted) {
        isWanted = false;
        await task();
      }
    } finally {
      running = undefined;
    }
  };
  return () => {
    isWanted = true;
    running ??= run();
    return running;
  };
}
