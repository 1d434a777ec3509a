// Runs the engine off the page's thread, and answers requests in the order they come.

const compiled = fetch("finalist.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

/** @type {import("./protocol").Exports | undefined} */
let engine;

/** @param {MessageEvent<string>} event */
onmessage = async ({ data }) => {
  try {
    const module = await compiled;
    engine ??= /** @type {import("./protocol").Exports} */ (
      /** @type {unknown} */ (new WebAssembly.Instance(module).exports)
    );
    const { memory, buffer_resize, buffer_address, answer } = engine;
    /** @param {number} length */
    const buffer = (length) => new Uint8Array(memory.buffer, buffer_address() >>> 0, length);
    const request = new TextEncoder().encode(data);
    buffer_resize(request.length);
    buffer(request.length).set(request);
    postMessage(new TextDecoder().decode(buffer(answer())));
  } catch (error) {
    // After a trap its memory cannot be trusted.
    engine = undefined;
    postMessage(JSON.stringify({ error: `the engine stopped (${error})` }));
  }
};
