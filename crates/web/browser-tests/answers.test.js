// Inputs and outputs, beside the command line's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cli, onPage, sample } from "./support.js";

const selection = (user, id) => user.page.$eval(`#${id}`, (box) => box.value.slice(box.selectionStart, box.selectionEnd));

for (const problem of ["maze", "cards"]) {
  const fragment = `#${problem}`;

  onPage(`${problem}: pasted, opened, picked and generated input gets the command line's answer`, async (user) => {
    const agrees = async (input) => assert.equal(await user.value("output"), cli(`${problem} solve`, input));
    await agrees(await user.value("input"));

    const pasted = cli(`${problem} gen --seed 9 --count 30`);
    await user.fill("input", pasted.replaceAll("\n", " "));
    await agrees(pasted);

    const buffer = Buffer.from(`\ufeff${sample(problem)}`, "utf16le");
    await user.page.setInputFiles("#file", { name: "cases.txt", mimeType: "text/plain", buffer });
    await user.idle();
    assert.equal(await user.value("input"), sample(problem));
    await agrees(sample(problem));

    await user.select("example", "full");
    await agrees(cli(`${problem} gen --seed 1 --kind full`));

    await user.order("generate", { seed: 7, count: 250 });
    await user.idle();
    assert.equal(await user.value("input"), cli(`${problem} gen --seed 7 --count 250`));
    await agrees(await user.value("input"));
  }, { fragment });

  onPage(`${problem}: an error leads to its line, and the answers before it stay`, async (user) => {
    const line = problem === "maze" ? 13 : 6;
    await user.fill("input", sample(problem).split("\n").with(line - 1, "1 2 ?").join("\n"));
    assert.doesNotMatch(await user.text("remarks"), /`/);
    assert.ok(cli(`${problem} solve`, sample(problem)).startsWith((await user.value("output")) || "nothing"));
    await user.click(`Line ${line}`);
    assert.equal(await selection(user, "input"), "1 2 ?");
  }, { fragment });

  onPage(`${problem}: the second case is saved as the command line draws it, and shared`, async (user) => {
    await user.click("Next case");
    const [download] = await Promise.all([user.page.waitForEvent("download"), user.page.getByText("Save SVG").click()]);
    assert.equal(readFileSync(await download.path(), "utf8"), cli(`${problem} draw --case 2`, await user.value("input")));

    const picture = await user.picture();
    await user.click("Share this case");
    const link = await user.value("link");
    assert.match(await user.text("shared"), /It shows the answer/);
    await user.visit(link);
    assert.deepEqual([await user.page.locator("#case").count(), await user.picture()], [0, picture]);
  }, { fragment });
}

onPage("a coordinate above 9 gets a note that leads to its line", async (user) => {
  await user.fill("input", "Wide\n1 1 E 1 3\n1 2 EF *\n1 12 EF *\n0\nEND\n");
  assert.match(await user.text("remarks"), /\(1,12\) is outside the judge's grid/);
  await user.click("Line 4");
  assert.equal(await selection(user, "input"), "1 12 EF *");
});

onPage("maze: a wrong output gets its verdict, its step marked and its mistake", async (user) => {
  await user.fill("input", "A\n2 1 E 1 2\n2 2 ER *\n0\nEND\n");
  await user.fill("mine", "A\n  (2,1) (2,2) (1,2)\n");
  assert.match(await user.text("verdict"), /Wrong answer.*tep 2 turns left at \(2,2\).*left-right-swapped/s);
  assert.match(await user.picture(), /class="fault"/);
});

onPage("cards: every wrong case is counted, and leads to the case and to its line", async (user) => {
  const lines = cli("cards solve", sample("cards")).split("\n");
  await user.fill("mine", lines.with(0, "Case 1: Axel wins 99").with(2, "Case 3: Birgit wins 98").join("\n"));
  assert.match(await user.text("verdict"), /Wrong answer in 2 of 3 cases/);
  await user.click("Case 3");
  assert.equal(await user.value("case"), "3");
  await user.click("Line 3");
  assert.equal(await selection(user, "mine"), "Case 3: Birgit wins 98");
}, { fragment: "#cards" });

onPage("cards: no right margin is called wrong after a slip in the lines, and a line is named once", async (user) => {
  const lines = cli("cards solve", sample("cards")).split("\n");
  const faults = async (output) => (await user.fill("mine", output.join("\n")), user.page.locator("#verdict li").allInnerTexts());
  assert.deepEqual(await faults(lines.map((line, index) => line.replace(/\d/, index))), [
    "Case 1 Line 1 The line is numbered 0; cases count from 1.",
    "Case 2 Line 2 The line is numbered 1, not 2.",
    "Case 3 Line 3 The line is numbered 2, not 3.",
  ]);
  assert.deepEqual(await faults(lines.toSpliced(1, 1)), [`Case 2 Line 2 The answer to this case is missing; the next line is ${lines[2]}.`]);
  assert.deepEqual(await faults(lines.toSpliced(1, 0, "")), ["Case 2 Line 2 is blank, and should not be there."]);
  await user.click("中文");
  assert.equal(await user.page.innerText("#verdict li"), "第 2 组 输出的第 2 行是多余的空行。");
  assert.ok(await user.button("第 2 行").isVisible());
}, { fragment: "#cards" });

onPage("maze: a verdict leads to the faulty line, and Yours never shows a route that is not mine", async (user) => {
  await user.fill("mine", (await user.value("output")).replace("(3,2) (2,2) (1,2)", "(3,2) (2,2) (2,3)"));
  await user.click("Line 4");
  assert.match(await selection(user, "mine"), /^ {2}\(3,2\) \(2,2\) \(2,3\)/);
  assert.match(await user.text("status"), /^Wrong answer: step 2/);
  await user.fill("input", (await user.value("input")).replace("1 1 E 2 1", "1 1 Q 2 1"));
  assert.match(await user.text("status"), /when your output has its verdict/);
  assert.doesNotMatch(await user.picture(), /class="head"|shortest route/);
});

onPage("notes follow a switch of language, and the kinds are described", async (user) => {
  const english = /[a-z]{4}/;
  for (const order of [{ seed: 3 }, { rows: 2, cols: 2, level: "hard" }]) {
    await user.order("design", order).then(user.idle);
    assert.match(await user.text("errand"), english);
    await user.click("中文");
    assert.match(await user.text("errand"), /路径/);
    assert.doesNotMatch((await user.text("errand")) + (await user.page.textContent("#generate select")), english);
    await user.click("English");
  }
});

onPage("an output is judged without its last line end, and not at all on a broken input", async (user) => {
  await user.fill("mine", (await user.value("output")).trimEnd());
  assert.equal(await user.text("verdict"), "Accepted");
  await user.fill("input", sample("maze").replace("1 1 E", "1 1 Q"));
  assert.match(await user.text("verdict"), /when the input has a case and no error/);
});

onPage("a name that looks like markup stays text, from a link too", async (user) => {
  await user.fill("mine", "<img src=y>\n");
  assert.equal(await user.value("output"), "<img src=x>\n  (1,1) (1,2)\n");
  assert.match(await user.text("verdict"), /<img src=x>.*<img src=y>/);
  assert.match(await user.picture(), /&lt;img src=x&gt;/);
  assert.equal(await user.page.locator("img:not([src^=blob])").count(), 0);
}, { fragment: `#maze=${encodeURIComponent("<img src=x>\n1 1 E 1 2\n0\nEND\n")}` });

onPage("the language follows the browser until it is switched, and the answers never change", async (user) => {
  const answers = cli("maze solve", await user.value("input"));
  await user.fill("mine", "Branches\n  No Solution Possible\n");
  assert.match(await user.text("verdict"), /^答案错误/);
  assert.match(await user.text("status"), /其实有一条 6 步的路径/);
  assert.equal(await user.value("output"), answers);
  await user.click("English");
  await user.reload();
  assert.match(await user.text("verdict"), /^Wrong answer.*there is a route/s);
  assert.equal(await user.page.getAttribute("html", "lang"), "en");
}, { locale: "zh-CN" });
