// The server of `cargo xtask web --serve`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";

test("the page's files are served with their types, and a port in use is told", async (context) => {
  const taken = createServer();
  await once(taken.listen(0, "127.0.0.1"), "listening");
  const { port } = taken.address();
  const serve = () => spawn(process.execPath, ["serve.js", process.env.PLAYGROUND, port]);
  assert.match(String(await once(serve().stderr, "data")), /another port/);
  await once(taken.close(), "close");

  const server = serve();
  context.after(() => server.kill());
  assert.match(String(await once(server.stdout, "data")), new RegExp(`http://localhost:${port}/`));
  for (const [name, type] of [["", "text/html"], ["main.js", "text/javascript"], ["style.css", "text/css"], ["finalist.wasm", "application/wasm"]]) {
    const response = await fetch(`http://127.0.0.1:${port}/${name}`);
    assert.equal(response.headers.get("content-type").split(";")[0], type);
    await response.arrayBuffer();
  }
});
