// Serves a folder on a port of the loopback address. `cargo xtask web --serve` runs this.
// esbuild has its own table of types, and does not ask the registry of Windows.

import { context } from "esbuild";

const [, , servedir, port] = process.argv;
const server = await context({});
try {
  const served = await server.serve({ servedir, host: "127.0.0.1", port: Number(port) });
  console.log(`Open http://localhost:${served.port}/ and press Ctrl+C here when you are done.`);
} catch (error) {
  console.error(`${error.message}\nTo use another port, name it: --serve 8001`);
  process.exit(1);
}
