// Nothing that the user has done is lost.

import assert from "node:assert/strict";
import { address, cli, onPage, sample, site } from "./support.js";

const nine = cli("maze gen --seed 3 --count 9 --kind full");

onPage("a reload, Back and a new tab all find the same place", async (user) => {
  await user.fill("input", nine);
  await user.fill("mine", cli("maze solve", nine));
  for (let number = 2; number <= 5; number++) await user.click("Next case");
  const place = () => Promise.all([...["input", "mine", "output", "case"].map(user.value), user.text("verdict"), user.picture()]);
  const before = await place();
  await user.reload();
  assert.deepEqual(await place(), before);
  await user.page.goto(`${address}style.css`);
  await user.page.goBack();
  await user.idle();
  assert.deepEqual(await place(), before);
  const tab = await user.page.context().newPage();
  await tab.goto(address);
  assert.equal(await tab.inputValue("#case"), "5");
}, { expected: /404/ });

onPage("a text that an example, Design, Generate or a link replaces can be brought back", async (user) => {
  await user.fill("input", nine);
  await user.fill("mine", "mine");
  for (const replace of [
    () => user.select("example", "sample"),
    () => user.order("design", {}),
    () => user.order("generate", {}),
    () => user.page.goto(`${address}#maze=${encodeURIComponent(sample("maze"))}`),
  ]) {
    await replace();
    await user.page.waitForFunction((old) => document.getElementById("input").value !== old, nine);
    await user.reload();
    await user.reopen("Yours");
    assert.deepEqual([await user.value("input"), await user.value("mine")], [nine, "mine"]);
  }
});

onPage("what was pasted over a generated input outlasts a step back", async (user) => {
  await user.order("generate", { seed: 5 });
  await user.idle();
  const generated = await user.value("input");
  await user.fill("input", nine);
  await user.reopen("Generated");
  assert.equal(await user.value("input"), generated);
  await user.reopen("Yours");
  assert.equal(await user.value("input"), nine);
  await user.back();
  assert.equal(await user.value("input"), generated);
});

onPage("untouched designs give way to each other, and never to my texts, which only I delete", async (user) => {
  await user.fill("input", nine);
  await user.fill("mine", "mine");
  for (let seed = 1; seed <= 8; seed++) await user.order("design", { seed }).then(user.idle);
  await user.reload();
  assert.deepEqual(await user.page.locator("#recent b").allInnerTexts(), ["Yours", ...Array(5).fill("Designed")]);
  user.page.once("dialog", (dialog) => dialog.dismiss());
  await user.click("Delete");
  await user.reopen("Yours");
  assert.deepEqual([await user.value("input"), await user.value("mine")], [nine, "mine"]);

  await user.select("example", "sample");
  user.page.once("dialog", (dialog) => dialog.accept());
  await user.click("Delete");
  await user.reload();
  assert.doesNotMatch(await user.text("recent"), /Yours/);
});

onPage("a walk is shared as a blank puzzle, and with its steps only on request", async (user) => {
  await user.click("Walk it");
  const blank = await user.picture();
  await user.press("ArrowUp");
  const walked = await user.picture();
  const [puzzle, begun] = [await user.share(), await user.share("With my moves")];
  assert.doesNotMatch(await user.text("shared"), /without the answer/);
  await user.visit(puzzle);
  assert.equal(await user.picture(), blank);
  await user.visit(begun);
  assert.equal(await user.picture(), walked);
});

onPage("another maze pasted over a finished walk starts at move 1, however alike it is", async (user) => {
  const maze = "A\n1 1 E 1 3\n1 2 EF *\n0\nEND\n";
  await user.click("Walk it");
  for (const other of [maze.replace("EF", "EFR"), "Other\n2 1 E 2 3\n2 2 EF *\n0\nEND\n"]) {
    await user.fill("input", maze);
    if (other.startsWith("A")) await user.click("Go east");
    assert.match(await user.text("status"), /You reached the goal/);
    await user.fill("input", other);
    assert.match(await user.text("status"), /^After 1 move/);
  }
});

onPage("another game pasted over a finished one starts at turn 1, and the first can be had back", async (user) => {
  const game = sample("cards");
  await user.click("Play it");
  for (let turn = 0; turn < 2; turn++) await user.move();
  for (const other of [game.replace("3R 6B 1R", "1R 6B 3R"), "Axel\n5\n1R 2R 3R 4R 5R 1B 2B 3B 4B 5B\nEnd\n"]) {
    assert.match(await user.text("status"), /The game is over/);
    await user.fill("input", other);
    assert.deepEqual([await user.text("status"), /Turn 1:/.test(await user.text("reply"))], ["", true]);
    await user.fill("input", game);
  }
  assert.match(await user.text("status"), /The game is over/);
}, { fragment: "#cards" });

onPage("my seat belongs to my game, and no move of the computer's is blamed on me", async (user) => {
  for (const name of ["Next case", "Play it"]) await user.click(name);
  await user.select("you-are", "Birgit");
  for (let turn = 0; turn < 2; turn++) await user.move();
  const game = () => Promise.all([user.value("you-are"), ...["reply", "status"].map(user.text), user.picture()]);
  const before = await game();

  await user.click("Next case");
  await user.select("you-are", "Axel");
  await user.click("Previous case");
  assert.deepEqual(await game(), before);

  await user.page.goto(`${address}#cards=${encodeURIComponent(sample("cards"))}&as=Axel&play`);
  await user.idle();
  await user.reopen("The sample");
  assert.deepEqual(await game(), before);

  await user.select("you-are", "Axel");
  assert.equal(await user.text("status"), "");
}, { fragment: "#cards" });

onPage("Back from a link that was followed in the same tab leads to where I was", async (user) => {
  await user.fill("input", nine);
  for (const name of ["Next case", "Search", "Next step"]) await user.click(name);
  const place = () => Promise.all([user.value("input"), user.text("viewer"), user.picture()]);
  const before = await place();
  await user.page.evaluate((input) => (location.hash = `cards=${encodeURIComponent(input)}&play`), sample("cards"));
  await user.page.locator("#options").waitFor();
  await user.back();
  assert.deepEqual(await place(), before);
  await user.page.goForward();
  await user.page.locator("#options").waitFor();
});

onPage("Back to another page leaves what I have pasted open on mine", async (user) => {
  await user.click("Explore");
  await user.fill("input", nine);
  await user.back();
  await user.click("Explore");
  assert.equal(await user.value("input"), nine);

  await user.click("Find my mistake");
  await user.write("print(1)");
  await user.click("Load a wrong example");
  await user.write("print(2)");
  await user.page.evaluate(() => history.go(-2));
  await user.page.locator("#input").waitFor();
  await user.click("Find my mistake");
  assert.equal(await user.source(), "print(2)");
}, { fragment: "" });

onPage("Back from a first example leads to the empty editor", async (user) => {
  await user.click("Load a wrong example");
  await user.back();
  assert.match(await user.source(), /^Paste your/);
  await user.page.goForward();
  await user.page.locator("#editor").getByText("#include").first().waitFor();
}, { fragment: "" });

onPage("a maze that is pasted during a walk is a puzzle, though it was here before", async (user) => {
  await user.fill("input", nine);
  await user.select("example", "sample");
  await user.click("Walk it");
  await user.fill("input", nine);
  assert.equal(await user.button("Walk it").getAttribute("aria-pressed"), "true");
});

onPage("a link that is opened again and again does not fill the list", async (user) => {
  for (let visit = 0; visit < 4; visit++) await user.visit(`${address}#maze=${encodeURIComponent(nine)}`);
  assert.deepEqual(await user.page.locator("#recent b").allInnerTexts(), ["From a link", "The sample"]);
});

onPage("a walk and a game outlast a look elsewhere, and a reload", async (user) => {
  await user.click("Walk it");
  await user.press("ArrowUp");
  const walk = await user.text("status");
  assert.match(walk, /^After 2 moves/);
  for (const name of ["Search", "Next case", "Previous case", "House of Cards", "Next case", "Play it"]) await user.click(name);
  for (let turn = 0; turn < 4; turn++) await user.move();
  const game = await user.text("reply");
  assert.match(game, /Turn (9|10):/);
  for (const name of ["Best game", "Search", "Play it"]) await user.click(name);
  await user.reload();
  assert.equal(await user.text("reply"), game);
  for (const name of ["Abbott's Revenge", "Walk it"]) await user.click(name);
  assert.equal(await user.text("status"), walk);
});

onPage("typing a sign into the last case, key by key, keeps that case", async (user) => {
  await user.fill("input", nine);
  await user.fill("case", "9");
  await user.press("Enter");
  await user.page.$eval("#input", (box) => (box.focus(), box.setSelectionRange(box.value.length - 6, box.value.length - 6)));
  for (const key of ["Enter", "ArrowUp", ..."1 1 NF *"]) await user.press(key);
  assert.deepEqual([await user.value("case"), await user.text("remarks").then((text) => /error/i.test(text))], ["9", false]);
  assert.equal(await user.page.locator("#viewer .stale").count(), 0);
});

onPage("a game that is shared with its moves opens at its turn and seat, without the result", async (user) => {
  for (const name of ["Next case", "Play it"]) await user.click(name);
  await user.select("you-are", "Birgit");
  await user.select("opponent", "greedy");
  for (let turn = 0; turn < 3; turn++) await user.move();
  const place = () => Promise.all([user.text("reply"), user.text("options"), user.picture()]);
  const before = await place();
  assert.doesNotMatch(await user.share(), /moves=/);
  const link = await user.share("With my moves");
  await user.select("you-are", "Axel");
  await user.select("example", "sample");
  await user.visit(link);
  assert.deepEqual(await place(), before);
  assert.doesNotMatch(await user.page.$eval("#app", (app) => app.querySelector("#viewer").innerHTML + app.querySelector("#outputs").innerHTML), /(wins|loses)( by)? \d/);
}, { fragment: "#cards" });

const storages = {
  full: () => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }),
  forbidden: () => ["localStorage", "sessionStorage"].map((name) => Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } })),
};
for (const [name, spoil] of Object.entries(storages)) {
  onPage(`a ${name} storage is no error, and is told`, async (user) => {
    await user.fill("input", nine);
    assert.equal(await user.value("output"), cli("maze solve", nine));
    const { y, height } = await user.page.locator("#unsaved").getByText("cannot keep all of your work").boundingBox();
    assert.ok(y + height <= user.page.viewportSize().height, "it is in sight");
    const asked = user.page.waitForEvent("dialog").then(async (dialog) => (await dialog.dismiss(), dialog.type()));
    await user.click("Next case");
    await user.page.evaluate(() => void setTimeout(() => location.reload()));
    assert.deepEqual([await asked, await user.value("input")], ["beforeunload", nine]);
  }, { prepare: (page) => page.addInitScript(spoil) });
}

for (const file of ["finalist.wasm", "worker.js"]) {
  onPage(`a failed download of ${file} is told, and can be tried again`, async (user) => {
    assert.match(await user.page.getByRole("alert").innerText(), /could not be loaded/);
    site.lost.clear();
    await user.click("Try again");
    assert.match(await user.value("output"), /^Branches/);
  }, { prepare: () => site.lost.add(file), expected: /404/ });
}

onPage("when the storage is full, what the page can make again gives way", async (user) => {
  for (const seed of [1, 2]) await user.order("generate", { kind: "full", count: 1000, seed }).then(user.idle);
  await user.page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    for (let size = 1 << 22; size > 0; size >>= 1) try { localStorage.setItem(`other ${size}`, "x".repeat(size)); } catch { /* The next is smaller. */ }
  });
  await user.fill("input", nine);
  await user.reload();
  assert.equal(await user.value("input"), nine);
});

onPage("an edit can be undone after a visit to Explore, and a source outlasts examples", async (user) => {
  await user.write("int main() {}");
  await user.page.keyboard.press("Enter");
  await user.page.keyboard.type("// later");
  for (const name of ["Explore", "House of Cards", "Abbott's Revenge", "Find my mistake"]) await user.click(name);
  await user.page.getByRole("textbox").press("ControlOrMeta+z");
  assert.doesNotMatch(await user.source(), /later/);
  assert.match(await user.source(), /^int main/);

  await user.click("Load a wrong example");
  await user.reload();
  await user.reopen("Yours");
  assert.match(await user.source(), /^int main\(\) \{\}/);
}, { fragment: "" });
