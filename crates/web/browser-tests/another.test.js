// "Another problem": pasted tests, or a reference and a generator. SCREENSHOTS names a folder for pictures.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { onPage } from "./support.js";

const { SCREENSHOTS } = process.env;
const other = { fragment: "#other" };

// The problem is to print the largest of n numbers. The wrong program never looks at the last.
const RIGHT = "input()\nprint(max(map(int, input().split())))\n";
const WRONG = "input()\nnumbers = list(map(int, input().split()))\nprint(max(numbers[:-1] or numbers))\n";
const GENERATORS = {
  rand: `#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {\n  if (argc != 2) return 1;\n  srand(atoi(argv[1]));\n  long n = rand() % 200 + 1;
  printf("%ld\\n", n);\n  while (n--) printf("%d ", rand() % 1000);\n}\n`,
  mt19937: `#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n  mt19937 draw(random_device{}());\n  int n = uniform_int_distribution<long>(1, 200)(draw);
  cout << n << endl;\n  while (n--) cout << draw() % 1000 << " ";\n}\n`,
  python: "import sys\nfrom random import randint, seed\nseed(int(sys.argv[1]))\nn = randint(1, 200)\nprint(n)\nprint(*[randint(0, 999) for _ in range(n)])\n",
};

const marked = (user, editor) => user.page.locator(`#${editor} .quoted`).allInnerTexts();

async function stress(user, { reference = RIGHT, generator = GENERATORS.python }) {
  await user.click("Reference and generator");
  await user.write(reference, "The reference");
  await user.write(generator, "The generator");
  return user.hunt(WRONG);
}

onPage("pasted tests pass and fail, within a tolerance too, and outlast a reload", async (user) => {
  await user.fill("input-1", "2\n5 3\n");
  await user.fill("answer-1", "5");
  assert.match((await user.hunt(WRONG)).text, /No mistake found. It passed the test/);

  for (let added = 0; added < 2; added++) await user.click("Add a test");
  await user.fill("input-3", "2\n1 4\n");
  await user.fill("answer-3", "<b>4</b>");
  await user.find();
  const report = await user.text("findings");
  assert.match(report, /Wrong answer Test 3.*<b>4<\/b>/s);
  assert.doesNotMatch(report, /Open this case/);
  for (const name of ["House of Cards", "Another problem"]) await user.click(name);
  await user.reload();
  assert.deepEqual([await user.text("findings"), await user.source(), await user.value("input-3")], [report, WRONG, "2\n1 4\n"]);

  await user.page.getByRole("group", { name: "Test 2" }).getByRole("button").click();
  await user.fill("answer-2", "4.001");
  assert.deepEqual((await user.hunt(RIGHT)).titles, ["Wrong answer Test 2"]);
  await user.fill("tolerance", "2");
  assert.match(await user.text("jury"), /from 0 to below 1/);
  await user.fill("tolerance", "1e-2");
  await user.find();
  assert.match(await user.text("findings"), /passed all 2 tests/);
  await user.reopen("numbers");
  assert.equal(await user.source(), WRONG);
}, other);

onPage("a failing input is shrunk through a generator in C, C++ or Python", async (user, context) => {
  for (const [name, generator] of Object.entries(GENERATORS)) {
    const { text, seconds } = await stress(user, { generator });
    context.diagnostic(`${name}: ${seconds.toFixed(1)} s`);
    assert.match(await user.page.innerText("#findings .input"), /^2\n0 1·?$/, text);
  }
  assert.match((await user.hunt(RIGHT)).text, /agreed with the reference on [\d,]{2,} different inputs/);
}, other);

onPage("a helper that fails is blamed, in its own editor", async (user) => {
  const crashed = await stress(user, { reference: "input()\nprint([][0])\n" });
  assert.match(crashed.text, /The reference, in Python, has failed.*Line 2/s);
  assert.deepEqual([crashed.titles, await marked(user, "reference"), await marked(user, "editor")], [[], ["print([][0])"], []]);

  assert.match((await stress(user, { generator: "import random\nn = = 1\n" })).text, /The generator\s+Compile error\s+Line 2/);
  await user.click("Line 2");
  await user.page.locator("#generator .cm-focused").waitFor();
  assert.deepEqual([await marked(user, "generator"), await marked(user, "reference")], [["n = = 1"], []]);

  assert.match((await stress(user, { generator: "import random\nprint(random.randint(2, 1))\n" })).text, /The generator, in Python, has failed.*seed 1.*Line 2/s);
  assert.match((await stress(user, { reference: `import numpy\n${RIGHT}` })).text, /The reference\s+.*part of Python that is missing.*--gen gen\.py --reference brute\.py -- my\.py/s);
}, other);

onPage("the example is caught both ways; nothing sticks out, and axe finds no fault", async (user) => {
  await user.page.evaluate(axe.source);
  const look = async (name) => {
    for (const width of [390, 1280]) {
      await user.page.setViewportSize({ width, height: 900 });
      if (SCREENSHOTS) await user.page.screenshot({ path: join(SCREENSHOTS, `other-${name}-${width}.png`), fullPage: true });
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), width, name);
      const { violations } = await user.page.evaluate(() => window.axe.run({ preload: false }));
      assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`), []);
    }
  };
  await user.click("Load a wrong example");
  await user.find();
  assert.match(await user.text("findings"), /Wrong answer Test 2/);
  await look("tests-en");
  for (const name of ["中文", "对拍"]) await user.click(name);
  await user.find();
  assert.match(await user.page.innerText("#findings .input"), /^1\n-\d+$/);
  await look("stress-zh");
  await user.click("English");
  await user.write("input()\nprint([][0])\n", "The reference");
  await user.find();
  await look("mishap-en");
}, other);
