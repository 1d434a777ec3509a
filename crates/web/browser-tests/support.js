// Serves the built playground, and drives it in Chromium.
//
// PLAYGROUND is the built folder and FINALIST the binary. CHROMIUM overrides the browser on PATH.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const { PLAYGROUND, FINALIST, CHROMIUM } = process.env;
const TYPES = { ".txt": "text/plain", ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

export const cli = (words, input = "") => execFileSync(FINALIST, words.split(" "), { input, stdio: "pipe", maxBuffer: 1e8, env: { ...process.env, LC_ALL: "C" } }).toString();
export const sample = (problem) => readFileSync(new URL(`../../../testdata/${problem}/demo.in`, import.meta.url), "utf8");
export const LEARNERS = new URL("../../../testdata/learners", import.meta.url).pathname;
export const learner = (path) => readFileSync(join(LEARNERS, path), "utf8");
export const onPath = (program) => execSync(`command -v ${program}`).toString().trim();

/** What the server has been asked for, and the files that it pretends not to have. */
export const site = { asked: [], lost: new Set() };

// In a subfolder, as many static hosts would serve it. With `no-store`, Back finds no cached page.
const server = createServer((request, response) => {
  const name = request.url.replace("/tools/", "") || "index.html";
  const isThere = !site.lost.has(name) && existsSync(join(PLAYGROUND, name));
  site.asked.push(name);
  response.writeHead(isThere ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", "cache-control": "no-store" });
  response.end(isThere ? readFileSync(join(PLAYGROUND, name)) : "");
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const address = `http://127.0.0.1:${server.address().port}/tools/`;
let browser;

after(async () => {
  await browser?.close();
  server.closeAllConnections();
  server.close();
});

function userOf(page) {
  const idle = () => page.locator('#app[data-busy="false"]').waitFor({ timeout: 400_000 });
  const settled = (act) => async (...words) => {
    await act(...words);
    await idle();
  };
  // Playwright's typing would take minutes over a long text.
  const paste = (id, text) => page.$eval(`#${id}`, (box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input")), text);
  const button = (name) => page.getByRole("button", { name, exact: true }).first();
  const find = settled(() => page.click("#clinic .primary"));
  const write = async (source, name = "Your program's source") => {
    const editor = page.getByRole("textbox", { name });
    await editor.press("ControlOrMeta+a");
    await editor.evaluate((box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, source);
  };
  return {
    find,
    write,
    async hunt(source) {
      await write(source);
      const start = performance.now();
      await find();
      return { seconds: (performance.now() - start) / 1000, titles: await page.locator(".finding h3").allInnerTexts(), text: await page.innerText("#findings") };
    },
    page,
    idle,
    button,
    click: settled((name) => button(name).click()),
    check: settled((name, isOn = true) => page.getByLabel(name).setChecked(isOn)),
    select: settled((id, option) => page.selectOption(`#${id}`, option)),
    fill: settled((id, text) => (text.includes("\n") ? paste(id, text) : page.fill(`#${id}`, text))),
    press: settled((key) => page.keyboard.press(key)),
    reload: settled(() => page.reload()),
    visit: settled(async (link) => (await page.goto("about:blank"), page.goto(link))),
    move: settled((which = "button") => page.locator(`#options ${which}`).first().press("Enter")),
    paste,
    async order(form, fields) {
      await page.$eval(`#${form}`, (element) => (element.parentElement.open = true));
      for (const [name, value] of Object.entries(fields)) {
        await page[["kind", "level"].includes(name) ? "selectOption" : "fill"](`#${form} [name=${name}]`, String(value));
      }
      await page.press(`#${form} [name=seed]`, "Enter");
    },
    back: settled(() => page.goBack()),
    /** Opens the earlier input or source whose entry has this text. */
    reopen: settled((text) => page.locator("#recent li", { hasText: text }).getByRole("button").first().click()),
    source: () => page.locator("#editor .cm-content").evaluate((box) => [...box.children].map((line) => line.textContent).join("\n")),
    async newTab(fragment = "") {
      const user = userOf(await page.context().newPage());
      await user.page.goto(address + fragment);
      await user.idle();
      return user;
    },
    async share(...switches) {
      await button("Share this case").click();
      for (const name of switches) await page.getByLabel(name).check();
      await page.waitForFunction(() => document.getElementById("link")?.value);
      return page.inputValue("#link");
    },
    text: (id) => page.innerText(`#${id}`),
    value: (id) => page.inputValue(`#${id}`),
    picture: () => page.evaluate(async () => (await fetch(document.getElementById("picture").src)).text()),
  };
}

/** A test on a fresh page, which must raise no error and ask no other host for anything. */
export function onPage(title, body, { fragment = "#maze", prepare, expected = /^$/, ...options } = {}) {
  test(title, async (context) => {
    browser ??= await chromium.launch({ executablePath: CHROMIUM ?? onPath("chromium") });
    const page = await (await browser.newContext({ viewport: { width: 1280, height: 900 }, locale: "en-GB", ...options })).newPage();
    context.after(() => (site.lost.clear(), page.context().close()));
    const faults = [];
    page.context().on("weberror", (error) => faults.push(error.error().message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith("http") && !request.url().startsWith(address) && faults.push(request.url()));
    const user = userOf(page);
    site.asked.length = 0;
    await prepare?.(page);
    await page.goto(address + fragment);
    await user.idle();
    await body(user, context);
    assert.deepEqual(faults.filter((fault) => !expected.test(fault)), []);
  });
}
