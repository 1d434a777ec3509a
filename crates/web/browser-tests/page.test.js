// Drives the built playground in Chromium, and compares it with the command line.
//
// PLAYGROUND is the built folder and FINALIST the binary. CHROMIUM overrides the browser on PATH,
// and SCREENSHOTS names a folder for pictures of the page.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const { PLAYGROUND, FINALIST, CHROMIUM, SCREENSHOTS } = process.env;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const files = new Map(readdirSync(PLAYGROUND).map((name) => [name, readFileSync(join(PLAYGROUND, name))]));

const cli = (words, input = "") => execFileSync(FINALIST, words.split(" "), { input, stdio: "pipe" }).toString();
const sample = (problem) => readFileSync(new URL(`../../../testdata/${problem}/demo.in`, import.meta.url), "utf8");

// In a subfolder, as many static hosts would serve it.
const server = createServer((request, response) => {
  const name = request.url.replace("/tools/", "") || "index.html";
  response.writeHead(files.has(name) ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
  response.end(files.get(name));
});
let browser;
let address;

before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  address = `http://127.0.0.1:${server.address().port}/tools/`;
  browser = await chromium.launch({ executablePath: CHROMIUM ?? execSync("command -v chromium").toString().trim() });
});

after(async () => {
  await browser?.close();
  server.close();
});

/** A test on a fresh page, which must raise no error and ask no other host for anything. */
function onPage(title, body, { fragment = "", ...options } = {}) {
  test(title, async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => new URL(request.url()).origin !== new URL(address).origin && faults.push(request.url()));
    const idle = () => page.locator('body[aria-busy="false"]').waitFor({ timeout: 120_000 });
    const settled = (act) => async (...words) => {
      await act(...words);
      await idle();
    };
    const user = {
      page,
      idle,
      click: settled((name) => page.getByRole("button", { name, exact: true }).click()),
      choose: settled((name) => page.getByRole("radio", { name }).check()),
      fill: settled((id, text) => page.fill(`#${id}`, text)),
      press: settled((key) => page.keyboard.press(key)),
      text: (id) => page.innerText(`#${id}`),
      value: (id) => page.inputValue(`#${id}`),
      picture: () => page.evaluate(async () => (await fetch(document.getElementById("picture").src)).text()),
    };
    await page.goto(address + fragment);
    await idle();
    await body(user);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

test("the download is under 500 KB compressed", (context) => {
  const bytes = [...files.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  context.diagnostic(`${bytes} bytes with gzip`);
  assert.ok(bytes < 500_000);
});

for (const problem of ["maze", "cards"]) {
  const fragment = `#${problem}`;

  onPage(`${problem}: pasted, opened, picked and generated input gets the command line's answer`, async (user) => {
    const agrees = async (input) => assert.equal(await user.value("output"), cli(`${problem} solve`, input));
    await agrees(sample(problem));

    const pasted = cli(`${problem} gen --seed 9 --count 30`);
    await user.fill("input", pasted.replaceAll("\n", " "));
    await agrees(pasted);

    const buffer = Buffer.from(`\ufeff${sample(problem)}`, "utf16le");
    await user.page.setInputFiles("#file", { name: "cases.txt", mimeType: "text/plain", buffer });
    await user.page.waitForFunction((text) => document.getElementById("input").value === text, sample(problem));
    await user.idle();
    await agrees(sample(problem));

    await user.page.selectOption("#example", "full");
    await user.idle();
    await agrees(cli(`${problem} gen --seed 1 --kind full`));

    await user.page.getByText("Generate test cases").click();
    await user.fill("seed", "7");
    await user.click("Generate");
    assert.equal(await user.value("input"), cli(`${problem} gen --seed 7 --count 10`));
    await agrees(await user.value("input"));
  }, { fragment });

  onPage(`${problem}: an error is shown at its line, after the answers before it`, async (user) => {
    const lines = sample(problem).split("\n");
    const line = problem === "maze" ? 13 : 6;
    await user.fill("input", lines.with(line - 1, "1 2 ?").join("\n"));
    assert.match(await user.text("remarks"), new RegExp(`error: .*\n *--> input:${line}:`));
    assert.equal(await user.text("cases"), "of 1");
    await user.click(`Go to line ${line}`);
    assert.equal(await user.page.$eval("#input", (box) => box.value.slice(box.selectionStart, box.selectionEnd)), "1 2 ?");
  }, { fragment });

  onPage(`${problem}: the second case is drawn, saved and shared as the command line has it`, async (user) => {
    await user.click("Next case");
    const drawn = cli(`${problem} draw --case 2`, sample(problem));
    const [download] = await Promise.all([user.page.waitForEvent("download"), user.page.getByText("Save SVG").click()]);
    assert.equal(readFileSync(await download.path(), "utf8"), drawn);

    await user.click("Share this case");
    const link = await user.value("link");
    await user.page.goto("about:blank");
    await user.page.goto(link);
    await user.idle();
    assert.deepEqual([await user.text("cases"), await user.picture()], ["of 1", drawn]);
  }, { fragment });
}

onPage("maze: a wrong output gets its verdict, its step marked and its mistake", async (user) => {
  await user.fill("mine", cli("maze solve", sample("maze")));
  assert.equal(await user.text("verdict"), "Accepted");
  await user.fill("input", "A\n2 1 E 1 2\n2 2 ER *\n0\nEND\n");
  await user.fill("mine", "A\n  (2,1) (2,2) (1,2)\n");
  assert.match(await user.text("verdict"), /Wrong answer.*step 2 turns left at \(2,2\).*left-right-swapped/s);
  assert.match(await user.picture(), /class="fault"/);
});

onPage("cards: a wrong output gets its verdict, its case and its mistake", async (user) => {
  await user.fill("mine", cli("cards solve", sample("cards")).replace("loses", "wins"));
  assert.match(await user.text("verdict"), /Wrong answer.*Case 2.*margin-not-turned/s);
  assert.equal(await user.value("case"), "2");
}, { fragment: "#cards" });

onPage("an output is judged without its last line end, and not at all on a broken input", async (user) => {
  await user.fill("mine", cli("maze solve", sample("maze")).trimEnd());
  assert.equal(await user.text("verdict"), "Accepted");
  await user.fill("input", sample("maze").replace("1 1 E", "1 1 Q"));
  assert.match(await user.text("verdict"), /^The input must be whole/);
});

onPage("long work can be stopped, and a paste made meanwhile is kept", async (user) => {
  const game = cli("cards gen --seed 1 --count 1");
  await user.page.getByText("Generate test cases").click();
  await user.page.selectOption("#kind", "through-entrance");
  await user.fill("count", "10000");
  await user.page.getByRole("button", { name: "Generate" }).click();
  await user.page.getByRole("radio", { name: "House of Cards" }).check();
  await user.page.fill("#input", game);
  await user.page.getByRole("button", { name: "Stop working" }).click();
  await user.page.waitForFunction(() => document.getElementById("output").value !== "");
  await user.idle();
  assert.deepEqual([await user.value("input"), await user.value("output")], [game, cli("cards solve", game)]);
  assert.equal(await user.page.locator("#kind option", { hasText: "widest" }).count(), 1);
});

onPage("a puzzle is shared unsolved, and the address forgets it after an edit", async (user) => {
  await user.choose("Walk it");
  await user.click("Share this case");
  await user.page.reload();
  await user.idle();
  assert.match(await user.text("status"), /^After 1 move you are/);
  await user.fill("input", sample("maze"));
  assert.equal(new URL(user.page.url()).hash, "#maze");
});

onPage("cards: a grey button and a pasted output leave a game alone", async (user) => {
  await user.choose("Play it");
  await user.page.locator("#options button").first().click();
  await user.idle();
  const status = await user.text("status");
  await user.page.click("#case-back", { force: true });
  await user.fill("mine", "x");
  assert.equal(await user.text("status"), status);
}, { fragment: "#cards" });

onPage("maze: the search goes by headings and by layers", async (user) => {
  await user.choose("Search");
  await user.click("Heading ›");
  assert.equal(await user.text("status"), "After 1 move: (2,2) heading north.");
  for (let layer = 2; layer <= 7; layer++) await user.click("Layer »");
  assert.equal(await user.text("status"), "After 7 moves: (3,3) heading east. That is the goal.");
  await user.click("« Layer");
  assert.match(await user.text("status"), /^After 6 moves/);
});

onPage("maze: a designed maze can be walked by keys alone", async (user) => {
  await user.page.getByText("Design a puzzle").press("Enter");
  await user.page.selectOption("#difficulty", "hard");
  await user.fill("design-seed", "3");
  await user.press("Tab");
  await user.press("Enter");
  const designed = cli("maze design --difficulty hard --seed 3");
  assert.equal(await user.value("input"), designed);
  const { steps } = JSON.parse(cli("maze explain --format json", designed));
  const keys = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft" };
  for (const { heading } of steps.slice(1)) await user.page.keyboard.press(keys[heading]);
  await user.idle();
  assert.equal(await user.text("status"), `You reached the goal in ${steps.length} moves. Nobody can do better.`);
});

onPage("maze: it can be walked by taps on a phone", async (user) => {
  await user.choose("Walk it");
  for (const name of ["Go north", "Go west", "Step back"]) await user.page.getByRole("button", { name }).tap();
  await user.idle();
  assert.equal(await user.text("status"), "After 2 moves you are at (1,2), heading north.");
}, { viewport: { width: 360, height: 740 }, hasTouch: true });

onPage("cards: the best game can be stepped through", async (user) => {
  const { turns } = JSON.parse(cli("cards explain --case 1 --format json", sample("cards")));
  for (const turn of turns.toReversed()) {
    assert.ok((await user.text("status")).startsWith(`${turn.player} draws ${turn.drawn} and plays ${turn.move}`));
    await user.click("Previous turn");
  }
  assert.equal(await user.text("turn-text"), "Turn 0 of 4");
}, { fragment: "#cards" });

onPage("cards: a game shows values on request, names a mistake, and can be undone", async (user) => {
  await user.choose("Play it");
  const notes = () => user.page.locator("#options small").allInnerTexts();
  assert.ok(!(await notes()).join().includes("wins"));
  await user.page.check("#values");
  await user.idle();
  const { moves } = JSON.parse(cli("cards explain --case 1 --format json", sample("cards")));
  assert.deepEqual(await notes(), moves.map(({ result, best }) => (best ? `${result} (best)` : result)));

  await user.page.locator("#options button").first().focus();
  await user.press("Enter");
  assert.match(await user.text("status"), /That cost Axel 14.*Birgit draws/s);
  await user.click("Undo");
  for (let turn = 0; turn < 2; turn++) {
    await user.page.locator("#options .best").first().click();
    await user.idle();
  }
  assert.match(await user.text("status"), /The game is over: Axel wins by 10/);
}, { fragment: "#cards" });

onPage("a name that looks like markup stays text, from a link too", async (user) => {
  await user.fill("mine", "<img src=y>\n");
  assert.equal(await user.value("output"), "<img src=x>\n  (1,1) (1,2)\n");
  assert.match(await user.text("verdict"), /<img src=x>.*<img src=y>/);
  assert.match(await user.picture(), /&lt;img src=x&gt;/);
  assert.equal(await user.page.locator("img").count(), 1);
}, { fragment: `#maze=${encodeURIComponent("<img src=x>\n1 1 E 1 2\n0\nEND\n")}` });

onPage("the page goes on drawing while 10,000 games are solved", async (user) => {
  await user.page.getByText("Generate test cases").click();
  await user.page.selectOption("#kind", "full");
  await user.fill("count", "10000");
  await user.page.evaluate(() => {
    window.busyFrames = 0;
    const count = () => {
      if (document.body.ariaBusy === "true" && document.getElementById("input").value.length > 1e5) window.busyFrames++;
      requestAnimationFrame(count);
    };
    count();
  });
  await user.click("Generate");
  assert.equal(await user.value("output"), cli("cards solve", await user.value("input")));
  assert.ok((await user.page.evaluate(() => window.busyFrames)) > 1);
}, { fragment: "#cards" });

for (const [width, colorScheme] of [[1280, "light"], [1280, "dark"], [360, "light"], [360, "dark"]]) {
  onPage(`nothing sticks out at ${width} pixels in ${colorScheme}`, async (user) => {
    const look = async (name) => {
      await user.page.$eval("#picture", (image) => image.decode());
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), width);
      if (SCREENSHOTS) await user.page.screenshot({ path: join(SCREENSHOTS, `${name}-${width}-${colorScheme}.png`), fullPage: true });
    };
    await user.choose("Search");
    for (let layer = 0; layer < 4; layer++) await user.click("Layer »");
    await look("search");
    await user.fill("mine", "Roundabout\n  (3,2) (2,2) (1,2) (1,3) (2,3) (3,3)\n");
    await look("fault");
    await user.choose("House of Cards");
    await user.click("Next case");
    await user.choose("Play it");
    await user.page.check("#values");
    for (let turn = 0; turn < 3; turn++) {
      await user.idle();
      await user.page.locator("#options button").first().click();
    }
    await user.idle();
    await look("play");
  }, { viewport: { width, height: 900 }, colorScheme });
}
