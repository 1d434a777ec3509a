// The page's side of the worker.

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/** @type {{resolve: (reply: any) => void, reject: (error: Error) => void}[]} */
const waiting = [];

/** @param {MessageEvent<string>} event */
worker.onmessage = ({ data }) => {
  const reply = JSON.parse(data);
  const next = waiting.shift();
  if ("error" in reply) next?.reject(new Error(reply.error));
  else next?.resolve(reply.ok);
  document.body.ariaBusy = String(waiting.length > 0);
};

/**
 * @template Reply
 * @param {object} request
 * @returns {Promise<Reply>}
 */
export function ask(request) {
  document.body.ariaBusy = "true";
  worker.postMessage(JSON.stringify(request));
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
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
