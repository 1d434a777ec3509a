// The search for a fix, which follows a report. SCREENSHOTS names a folder for pictures.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { learner, onPage } from "./support.js";

const { SCREENSHOTS } = process.env;

async function awaitFix(user, context) {
  const start = performance.now();
  await user.page.locator("#fix progress").waitFor({ state: "detached", timeout: 200_000 });
  context.diagnostic(`the search took ${((performance.now() - start) / 1000).toFixed(1)} s`);
  return user.text("fix");
}

async function look(user, name) {
  if (SCREENSHOTS) await user.page.screenshot({ path: join(SCREENSHOTS, `fix-${name}.png`) });
  await user.page.evaluate(axe.source);
  const { violations } = await user.page.evaluate(() => window.axe.run("#fix", { preload: false }));
  assert.deepEqual(violations.map(({ id }) => id), []);
}

onPage("a wrong constant in C++ gets a fix, which is shown on request, applied and undone", async (user, context) => {
  const wrong = learner("right/maze/contest.cpp").replace("cnt % 10", "cnt % 9");
  await user.hunt(wrong);
  await look(user, "searching-en");
  assert.match(await awaitFix(user, context), /A fix was found.*Line 17\s+Show the change$/s);
  const report = await user.text("findings");
  assert.match(report, /Where[^]*Line 17/);
  await user.click("Show the change");
  assert.match(await user.text("fix"), /passes [\d,]+ mazes.*cnt % 10/s);
  await look(user, "shown-en");

  await user.click("Apply the change");
  await user.page.locator("#editor .cm-line", { hasText: "cnt % 10" }).waitFor();
  await user.reload();
  await user.click("Undo the change");
  await user.button("Apply the change").waitFor();
  assert.equal(await user.text("findings"), report);

  await user.page.getByRole("textbox", { name: "Your program's source" }).press("Enter");
  assert.match(await user.text("fix"), /has changed since/);
  assert.equal(await user.button("Apply the change").getAttribute("aria-disabled"), "true");
}, { fragment: "#maze&find" });

onPage("Stop and an edit end the search, and Python on another problem gets a fix", async (user, context) => {
  const wrong = "n = int(input())\ntotal = 0\nfor i in range(1, n):\n    total += i\nprint(total)\n";
  const editor = user.page.getByRole("textbox", { name: "Your program's source" });
  await user.click("Reference and generator");
  await user.write("n = int(input())\nprint(n * (n + 1) // 2)\n", "The reference");
  await user.write("from random import randint\nprint(randint(1, 500))\n", "The generator");
  const { text: report } = await user.hunt(wrong);
  await user.click("Stop");
  assert.deepEqual([await user.page.locator("#fix").count(), await user.text("findings")], [0, report]);
  await user.find();
  await editor.press("Enter");
  assert.equal(await user.page.locator("#fix").count(), 0);
  await editor.press("ControlOrMeta+z");

  await user.click("中文");
  await user.find();
  assert.match(await awaitFix(user, context), /找到了一种改法/);
  for (const name of ["显示改动", "应用改动"]) await user.click(name);
  await user.button("撤销改动").waitFor();
  await look(user, "applied-zh");
  assert.match(await user.source(), /n \+ 1/);
  await user.page.locator("#editor .cm-content").press("ControlOrMeta+z");
  assert.equal(await user.source(), wrong);
}, { fragment: "#other" });
