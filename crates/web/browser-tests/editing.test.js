// The editor, and a report that is read while its source changes.

import assert from "node:assert/strict";
import { learner, onPage } from "./support.js";

const find = { fragment: "#maze&find" };
const crashing = "word = input()\nnone = []\nnone[len(word)]\n";
const marked = (user) => user.page.locator("#editor .quoted").allInnerTexts();
const keys = async (user, ...all) => { for (const key of all) await user.page.keyboard.press(key); };

onPage("Enter and Tab indent as the source does", async (user) => {
  for (const unit of ["    ", "\t", "  ", "   "]) {
    const start = `def main():\n${unit}word = input()\n${unit}if word:`;
    await user.write(start);
    await user.page.locator("#editor .tok-keyword").first().waitFor();
    await keys(user, "Enter", "a", "Enter", "b", "Enter", "Shift+Tab", "c", "Enter", "Tab", "d");
    assert.equal(await user.source(), `${start}\n${unit}${unit}a\n${unit}${unit}b\n${unit}c\n${unit}${unit}d`);
  }
  await keys(user, "Escape", "Tab");
  assert.equal(await user.page.evaluate(() => document.activeElement.textContent), "Find my mistake");
}, find);

onPage("Enter follows the block that it is in, and not a continued line or another block", async (user) => {
  const usual = "def a():\n    if x:\n        y\n";
  for (const [before, indent, after] of [
    ["def b():", "  ", "\n\n# note\n  z = 1"],
    ["def b():\n    z = [1,\n         2]  # both", "    ", "\n    return"],
    ["def b():\n    z = [1,\n         2,", "         ", "\n         3]"],
    ["def b():\n    if (x and\n            y):", "        ", ""],
    ["def b():\n    if x:\n        y\n    else:", "        ", "\n    return"],
    ["def b():\n    if x:\n        y\n        # note", "        ", "\n    return"],
  ]) {
    await user.write(usual + before + after);
    await user.page.locator("#editor .tok-keyword").first().waitFor();
    await keys(user, ...Array(after.length).fill("ArrowLeft"), "Enter", "q");
    assert.equal(await user.source(), `${usual}${before}\n${indent}q${after}`);
  }
}, find);

onPage("the language is shown, and no other is taken for Python", async (user) => {
  for (const [source, name, refusal] of [
    [learner("right/maze/contest.cpp"), "C++"],
    [learner("right/maze/arrays.c"), "C / C++"],
    [learner("right/maze/dicts.py"), "Python"],
    ["program a;\nvar s: string;\nbegin\n  readln(s);\nend.\n", "Pascal", /cannot run Pascal/],
    ["using System;\nclass A {\n  static void Main() { Console.ReadLine(); }\n}\n", "C#", /cannot run C#/],
    ['package main\n\nimport "fmt"\n\nfunc main() {\n\tfmt.Println()\n}\n', "Go", /cannot run Go/],
    ["function solve() {\n  print(readline());\n}\n", "not known", /cannot tell this source's language/],
  ]) {
    await user.write(source);
    assert.equal(await user.page.innerText("#written-in :checked"), `auto: ${name}`);
    if (!refusal) continue;
    await user.find();
    assert.match(await user.text("findings"), refusal);
  }
}, find);

onPage("a report outlasts a file that is too large and another source, and its lines follow edits", async (user) => {
  const { text } = await user.hunt(crashing);
  await user.page.setInputFiles("#source-file", { name: "huge.py", mimeType: "text/plain", buffer: Buffer.alloc(1_000_001, "#") });
  await user.page.getByText("That file is too large").waitFor();
  assert.equal(await user.text("findings"), text);
  await user.click("Load a wrong example");
  await user.reopen("with its report");
  assert.equal(await user.text("findings"), text);

  await user.page.getByRole("textbox").press("ControlOrMeta+Home");
  await keys(user, "#", "Enter", "#", "Enter");
  await user.reload();
  assert.deepEqual(await marked(user), ["none[len(word)]"]);
  await user.click("Line 3 (now 5)");
  await user.page.locator("#editor .cm-focused").waitFor();
  await keys(user, "x");
  assert.deepEqual([await user.source(), await marked(user)], ["#\n#\nword = input()\nnone = []\nx\n", ["x"]]);
  await keys(user, "Backspace", "Backspace");
  assert.deepEqual([await marked(user), await user.page.innerText("#findings s")], [[], "Line 3"]);
}, find);

onPage("a line that a note quotes is marked, and no line of an output wraps", async (user) => {
  const source = learner("right/maze/dicts.py");
  await user.hunt(`import os\nif not os.sep: os.system("pause")\n${source}`);
  const quoted = await user.page.locator("#findings .points pre").allInnerTexts();
  assert.match(quoted[0], /^Line 2 /);
  assert.equal((await marked(user)).length, quoted.length);

  await user.hunt(`print("(1,1) " * 10)\n`);
  const [height, lineHeight] = await user.page.$eval("#findings .your-output", (box) => [box.clientHeight, parseFloat(getComputedStyle(box).lineHeight)]);
  assert.ok(height < 2 * lineHeight);
}, { ...find, viewport: { width: 390, height: 664 } });
