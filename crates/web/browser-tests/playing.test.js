// Walking, playing, and stepping through the searches.

import assert from "node:assert/strict";
import { cli, onPage, sample } from "./support.js";

const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const oneLine = (text) => text.replace(/\s+/g, " ");

/** The page's every step is one that the terminal prints, in the same order. */
async function stepsAs(user, printed) {
  let rest = oneLine(printed);
  for (let isLast = false; !isLast; await user.page.evaluate(() => document.querySelector(".steps .primary").click()), await user.idle()) {
    const told = oneLine(await user.text("status"));
    assert.ok(rest.includes(told), told);
    rest = rest.slice(rest.indexOf(told) + told.length);
    isLast = (await user.button("Next step").getAttribute("aria-disabled")) === "true";
  }
  assert.equal(rest.trim(), "");
}

onPage("maze: the search has the terminal's steps, and marking only crossings loses the route", async (user) => {
  await user.click("Search");
  for (let state = 0; state < 2; state++) await user.click("On to the next state taken");
  assert.equal(await user.page.locator("#queue span").count(), 1, "the first example branches");
  await user.page.getByLabel("Step", { exact: true }).fill("0");
  await user.idle();
  await stepsAs(user, cli("maze explain --search --case 1", await user.value("input")));
  await user.check("Mark only crossings");
  assert.match(await user.text("status"), /marking only crossings has lost/);
});

onPage("cards: the search has the terminal's steps, marks its cut-offs and counts its nodes", async (user) => {
  await user.click("Search");
  await stepsAs(user, cli("cards explain --search --case 1", sample("cards")));
  const counts = async () => (await user.text("counts")).match(/\d+/g).map(Number);
  const [all, pruned, soFar] = await counts();
  const saved = (await user.page.locator(".cut small").allInnerTexts()).map((text) => Number(/\d+/.exec(text)));
  assert.deepEqual([soFar, saved.reduce((sum, nodes) => sum + nodes)], [pruned, all - pruned]);
  await user.check("Prune with α and β", false);
  assert.deepEqual([await user.page.locator(".node").count(), (await counts())[1]], [all, all]);
  await user.click("H");
  assert.match(await user.text("root"), /after H\./);
}, { fragment: "#cards" });

onPage("maze: a designed maze can be walked by keys at once", async (user) => {
  await user.order("design", { level: "hard", seed: 3 });
  await user.idle();
  const designed = cli("maze design --difficulty hard --seed 3");
  assert.equal(await user.value("input"), designed);
  const { steps } = JSON.parse(cli("maze explain --format json", designed));
  const keys = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft" };
  for (const { heading } of steps.slice(1)) await user.page.keyboard.press(keys[heading]);
  await user.idle();
  assert.equal(await user.text("status"), `You reached the goal in ${steps.length} moves. Nobody can do better.`);
});

onPage("maze: typing in the input goes on undisturbed during a walk", async (user) => {
  await user.click("Walk it");
  await user.page.focus("#input");
  await user.press("ControlOrMeta+a");
  const maze = "A\n1 1 E 1 3\n1 2 EF *\n0\nEND\n";
  for (const key of maze) await user.press(key === "\n" ? "Enter" : key);
  assert.deepEqual([await user.value("input"), await user.text("status")], [maze, "After 1 move you are at (1,2) heading east."]);
});

onPage("maze: it can be walked by taps on a phone", async (user) => {
  await user.click("Walk it");
  for (const name of ["Go north", "Go east", "Step back"]) await user.button(name).tap();
  await user.idle();
  assert.equal(await user.text("status"), "After 2 moves you are at (1,1) heading north.");
  assert.ok(await user.page.$eval(".controls", (box) => box.getBoundingClientRect().bottom + scrollY <= innerHeight));
}, phone);

onPage("cards: on a phone no turn needs scrolling, and a double tap plays one move", async (user) => {
  for (const name of ["Next case", "Play it"]) await user.click(name);
  await user.select("you-are", "Birgit");
  await user.click("New game");
  await user.page.evaluate(() => scrollTo(0, 0));
  const { x, y } = await user.page.locator("#options button").first().boundingBox();
  await user.page.mouse.dblclick(x + 9, y + 9, { delay: 60 });
  await user.idle();
  assert.match(await user.text("reply"), /^Axel draws.*Turn 3:/);
  for (let turn = 3; turn < 18; turn += 2) {
    assert.ok(await user.page.$eval("#options", (box) => box.getBoundingClientRect().bottom + scrollY <= innerHeight), `turn ${turn}`);
    await user.move();
  }
  assert.match(await user.text("status"), /The game is over/);
  await user.click("New game");
  assert.match(await user.text("reply"), /Turn 1:/);
}, { ...phone, fragment: "#cards" });

onPage("cards: the best game can be stepped through", async (user) => {
  const { turns } = JSON.parse(cli("cards explain --case 1 --format json", sample("cards")));
  for (const turn of turns.toReversed()) {
    assert.ok((await user.text("status")).startsWith(`${turn.player} draws ${turn.drawn} and plays ${turn.move}`));
    await user.click("Previous turn");
  }
  assert.equal(await user.text("turn"), "Turn 0 of 4");
}, { fragment: "#cards" });

onPage("cards: a game shows values on request, names a mistake, and can be undone", async (user) => {
  await user.click("Play it");
  await user.select("opponent", "perfect");
  assert.doesNotMatch(await user.text("options"), /wins/);
  await user.check("Show each move's value");
  const { moves } = JSON.parse(cli("cards explain --case 1 --format json", sample("cards")));
  assert.deepEqual(await user.page.locator("#options .value").allInnerTexts(), moves.map(({ result, best }) => (best ? `${result} (best)` : result)));
  await user.move();
  assert.match(await user.text("status"), /That cost Axel 14/);
  await user.click("Undo");
  for (let turn = 0; turn < 2; turn++) await user.move(".best");
  assert.match(await user.text("status"), /The game is over: Axel wins by 10/);
}, { fragment: "#cards" });
