// Tabs share one storage, and none of them spoils another's work.

import assert from "node:assert/strict";
import { cli, onPage } from "./support.js";

const [three, nine] = [3, 9].map((count) => cli(`maze gen --seed ${count} --count ${count} --kind full`));
const texts = (user) => Promise.all(["input", "mine"].map(user.value));
const close = (user) => user.page.goto("about:blank");

for (const [how, textOf] of [["pasted", () => nine], ["edited", (sample) => sample.replace("Branches", "Mine")]]) {
  onPage(`texts ${how} in a tab that is then closed outlast a click in an older one`, async (older) => {
    const user = await older.newTab();
    const input = textOf(await user.value("input"));
    await user.fill("input", input);
    await user.fill("mine", "mine");
    await close(user);
    for (const name of ["Search", "Next step", "中文"]) await older.click(name);
    await close(older);
    assert.deepEqual(await texts(await older.newTab()), [input, "mine"]);
  });
}

onPage("two tabs that write in the same piece each keep their own text, through a reload too", async (one) => {
  await one.fill("input", three);
  await one.reload();
  const other = await one.newTab();
  await Promise.all([one.fill("mine", "one"), other.fill("mine", "other")]);
  await one.page.locator("#recent").getByText("with an output").waitFor();
  for (const user of [one, other]) await user.reload();
  assert.deepEqual([await texts(one), await texts(other)], [[three, "one"], [three, "other"]]);
});

onPage("a walk in one tab outlasts a click in another", async (older) => {
  await older.reload();
  const user = await older.newTab();
  await user.click("Walk it");
  await user.press("ArrowUp");
  await close(user);
  for (const name of ["Search", "Next step", "Walk it"]) await older.click(name);
  assert.match(await older.text("status"), /^After 2 moves/);
});

onPage("a source outlasts the saving of an older tab", async (older) => {
  const user = await older.newTab();
  await user.write("mine");
  await close(user);
  await older.click("中文");
  await close(older);
  assert.equal(await (await older.newTab()).source(), "mine");
}, { fragment: "" });
