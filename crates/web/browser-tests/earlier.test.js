// What earlier releases stored, and the links that they made.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address, cli, onPage, sample } from "./support.js";

/** Release 0fb353a wrote it. */
const stored = readFileSync(new URL("stored-1.json", import.meta.url), "utf8");
const { programs, desks, replaced } = JSON.parse(stored).state;
const texts = (user) => Promise.all(["input", "mine"].map(user.value));

/** Puts records in the storages before the page first opens. */
const having = (local, session) => async (page) => {
  await page.goto(`${address}licences.txt`);
  await page.evaluate((both) => [localStorage, sessionStorage].forEach((store, index) => both[index] && store.setItem("finalist", both[index])), [local, session]);
};

onPage("all that version 1 stored opens, and stays through a reload", async (user) => {
  await user.reload();
  assert.equal(await user.page.getAttribute("html", "lang"), "zh-Hans");
  await user.click("English");
  assert.deepEqual(await Promise.all(["input", "case", "you-are", "opponent"].map(user.value)), [desks.cards.input, "2", "1", "1"]);
  assert.match(await user.text("reply"), /Turn 5: you, Birgit/);

  await user.click("Abbott's Revenge");
  assert.deepEqual([await texts(user), await user.value("case")], [[desks.maze.input, desks.maze.output], "2"]);
  assert.match(await user.text("status"), /^Take \(2,2\)/);
  assert.ok(await user.page.getByLabel("Mark only crossings").isChecked());
  await user.click("Walk it");
  assert.match(await user.text("status"), /^After 3 moves/);
  await user.reopen("with an output");
  assert.deepEqual(await texts(user), [replaced.maze[0].input, replaced.maze[0].output]);

  await user.click("Find my mistake");
  assert.equal(await user.source(), programs.maze.text);
  assert.match(await user.text("findings"), /Crash.*Line 3/s);
  assert.equal(await user.page.locator("#editor .quoted").count(), 1);
  await user.reopen("From an earlier visit");
  assert.equal(await user.source(), programs.maze.earlier[0].text);
  assert.equal(await user.page.locator("#recent li").count(), 1);
}, { fragment: "", prepare: having(stored), expected: /404/ });

onPage("an old tab's own copy opens in it, beside what the others stored", async (user) => {
  for (const name of ["English", "Abbott's Revenge"]) await user.click(name);
  assert.match(await user.value("input"), /^Own\n/);
  await user.reopen("Branches");
  assert.equal(await user.value("input"), desks.maze.input);
}, { fragment: "", prepare: having(stored, stored.replace('"Branches', '"Own')), expected: /404/ });

const large = cli("maze gen --seed 1 --kind full --count 2000");
onPage("a record that takes most of the storage opens too", async (user) => {
  await user.reload();
  for (const name of ["English", "Abbott's Revenge"]) await user.click(name);
  assert.ok(large.length > 2.7e6 && (await user.value("input")) === large);
}, { fragment: "", prepare: having(stored.replace(JSON.stringify(desks.maze.input), JSON.stringify(large))), expected: /404/ });

const link = (problem, input, rest = "") => `${address}#${new URLSearchParams({ [problem]: input })}${rest}`;

onPage("the links of e8a3e78 open", async (user) => {
  await user.visit(link("cards", sample("cards")));
  assert.equal(await user.value("output"), cli("cards solve", sample("cards")));
  await user.visit(link("cards", sample("cards"), "&play"));
  assert.match(await user.text("reply"), /^\s*Turn 1: you, Axel/);
  await user.visit(link("maze", "A+B & C\n1 1 E 1 3\n1 2 EF *\n0\nEND\n", "&play"));
  assert.match(await user.value("input"), /^A\+B & C\n/);
  assert.match(await user.text("status"), /^After 1 move/);
  assert.equal(await user.page.locator("#output").count(), 0);
});

onPage("each key of the links of 0fb353a has its meaning", async (user) => {
  const [maze, cards] = ["maze", "cards"].map((problem) => (rest) => user.visit(link(problem, sample(problem), rest)));
  const chosen = (id) => user.page.innerText(`#${id} :checked`);
  const step = () => user.page.getByLabel("Step", { exact: true }).inputValue();
  await maze("&walk=NW&play");
  assert.equal(await user.text("status"), "After 3 moves you are at (1,1) heading west.");
  await maze("&step=4&crossings=1");
  assert.deepEqual([await step(), await user.page.getByLabel("Mark only crossings").isChecked()], ["4", true]);
  await cards("&turns=2");
  assert.equal(await user.text("turn"), "Turn 2 of 4");
  await cards("&moves=H&as=Birgit&opponent=greedy&play");
  assert.deepEqual([await user.text("reply").then((text) => /Turn 2: you, Birgit/.test(text)), await chosen("opponent")], [true, "greedy"]);
  await cards("&step=3&root=H&order=best&prunes=0&depth=1");
  assert.deepEqual([await step(), await chosen("order"), await chosen("depth"), await user.page.getByLabel("Prune").isChecked()], ["3", "best first", "1", false]);
  assert.match(await user.text("root"), /after H\./);
  await maze("&source=print%281%29%0D%0Aprint%282%29");
  assert.equal(await user.source(), "print(1)\nprint(2)");
  await user.visit(`${address}#cards&find`);
  assert.deepEqual(await user.page.locator("header [aria-pressed=true]").allInnerTexts(), ["House of Cards", "Find my mistake"]);
});
