// Every view, on a phone and a desk, light and dark. SCREENSHOTS names a folder for pictures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { learner, onPage, site } from "./support.js";

const { PLAYGROUND, SCREENSHOTS } = process.env;

for (const fragment of ["", "#maze"]) {
  onPage(`the first view of /${fragment} takes under 600 KB with gzip`, (_, context) => {
    const bytes = [...new Set(site.asked)].reduce((sum, name) => sum + gzipSync(readFileSync(join(PLAYGROUND, name))).length, 0);
    context.diagnostic(`${bytes} bytes with gzip`);
    assert.ok(bytes < 600_000);
  }, { fragment });
}

const phone = { viewport: { width: 390, height: 664 } };
const isInSight = (user, selector, frame = "html") => user.page.evaluate((both) => {
  const [inner, outer] = both.map((one) => document.querySelector(one)?.getBoundingClientRect());
  const [top, bottom] = both[1] === "html" ? [0, innerHeight] : [outer.top, outer.bottom];
  return !inner || (inner.top >= top && inner.bottom <= bottom && inner.left >= outer.left && inner.right <= outer.right);
}, [selector, frame]);

for (const [width, colorScheme, language] of [[1280, "light", "en"], [1280, "dark", "zh"], [390, "dark", "en"], [390, "light", "zh"]]) {
  onPage(`at ${width} pixels, in ${colorScheme} and in ${language}, nothing sticks out and axe finds no fault`, async (user) => {
    await user.page.evaluate(axe.source);
    const look = async (name) => {
      if (language === "zh") await user.click("中文");
      await user.page.waitForFunction(() => [...document.images].every((image) => image.complete && image.naturalWidth > 0));
      if (SCREENSHOTS) await user.page.screenshot({ path: join(SCREENSHOTS, `${name}-${width}-${language}.png`), fullPage: true });
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), width, name);
      const { violations } = await user.page.evaluate(() => window.axe.run({ preload: false }));
      assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`), []);
      if (language === "zh") await user.click("English");
    };
    const hunt = async (path) => {
      await user.write(learner(path));
      if (language === "zh") await user.click("中文");
      await user.find();
      if (language === "zh") await user.click("English");
    };
    await look("route");
    await user.click("Search");
    for (let state = 0; state < 5; state++) await user.click("On to the next state taken");
    await user.click("Next step");
    await look("queue");
    await user.order("generate", {}).then(user.idle);
    await user.order("design", { seed: 1 }).then(user.idle);
    await user.share();
    await look("walk");
    await user.reopen("The sample");
    await user.fill("mine", "Branches\n  (3,1) (2,1) (2,2) (3,2) (3,3)\n");
    await look("fault");
    await user.fill("input", (await user.value("input")).replace("1 1 E 2 1", "1 1 East-north-east 2 1"));
    await look("error");
    await user.click("House of Cards");
    await look("first");
    await user.click("Next case");
    await look("best");
    await user.click("Play it");
    for (let turn = 0; turn < 3; turn++) await user.move();
    await look("play");
    for (const name of ["Search from here", "Next cut-off", "Next cut-off"]) await user.click(name);
    await look("tree");
    await user.click("Find my mistake");
    await look("welcome");
    await hunt("first/cards/02.py");
    await look("cards-report");
    for (const name of ["Abbott's Revenge", "Load a wrong example"]) await user.click(name);
    await hunt("first/maze/02.py");
    await look("maze-report");
    await user.click("Watch the right search");
    await user.page.waitForFunction(() => document.activeElement.id === "viewer");
    assert.ok(await isInSight(user, "#frame"));
  }, { viewport: { width, height: width > 400 ? 900 : 664 }, colorScheme });
}

onPage("on a phone, the tabs are easy to hit, and Rules leads to the rules", async (user) => {
  await user.click("Rules");
  await user.page.waitForFunction(() => document.getElementById("rules-title").getBoundingClientRect().top < innerHeight / 2);
  assert.ok(await isInSight(user, "#rules-title"));
  for (const tab of await user.page.locator(".tabs button").all()) assert.ok((await tab.boundingBox()).height >= 40);
  const figure = await user.page.$eval("#rules img", async ({ src }) => (await fetch(src)).text());
  assert.ok(!(await user.value("input")).includes(/<title>(\w+)/.exec(figure)[1]), "the figure solves no sample");
}, { ...phone, fragment: "" });

onPage("on a phone, the game tree shows the nodes that each step speaks of", async (user) => {
  for (const name of ["Next case", "Search"]) await user.click(name);
  for (let step = 0; step < 60; step++) {
    await user.click("Next step");
    for (const node of [".current", ".returned", ".current + ul > :last-child > .cut"]) assert.ok(await isInSight(user, node, ".tree"), `${node} at step ${step}`);
  }
}, { ...phone, fragment: "#cards" });

for (const options of [phone, {}]) {
  onPage(`at ${options.viewport?.width ?? 1280} pixels, no label of a house is cut, and the buttons stay put through a game`, async (user) => {
    for (const turns of [4, 18]) {
      const places = new Set();
      for (let turn = turns; turn > 0; turn--) {
        assert.doesNotMatch(await user.picture(), /<rect [^>]*y="-/);
        places.add(await user.button("Next turn").evaluate((button) => `${button.offsetLeft} ${button.offsetTop}`));
        await user.click("Previous turn");
      }
      assert.equal(places.size, 1);
      await user.click("Next case");
    }
  }, { ...options, fragment: "#cards" });
}
