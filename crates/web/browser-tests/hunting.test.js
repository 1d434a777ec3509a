// "Find my mistake", on every kind of program.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address, learner, onPage, site } from "./support.js";

const RIGHT = { maze: { cpp: "right/maze/contest.cpp", c: "right/maze/arrays.c", py: "right/maze/dicts.py" }, cards: { cpp: "right/cards/copying.cpp", py: "right/cards/negamax.py" } };
const WRONG = {
  maze: { cpp: ["first/maze/03.cpp", /visited-by-intersection/], py: ["first/maze/02.py", /entrance-is-goal/] },
  cards: { cpp: ["first/cards/01.cpp", /ninth-card-decides-start/], py: ["first/cards/02.py", /two-digit-ranks|a rank is above 9/] },
};

/** Programs that read a word and then go wrong on their fourth line. */
const cpp = (fault) => `#include <cstdio>\n#include <vector>\nint main() { char word[99]; scanf("%s", word); std::vector<int> none;\n${fault}\n}\n`;
const python = (fault) => `import sys\nword = input()\nnone = []\n${fault}\n`;
const FAULTS = {
  crash: { cpp: cpp("return none.at(word[0]);"), py: python("none[len(word)]"), title: "Crash" },
  hang: { cpp: cpp("for (unsigned i = 0; word[0]; i++) word[1] += i;"), py: python("while word: none = []"), title: "Time limit" },
  flood: { cpp: cpp('while (word[0]) printf("%999s", word);'), py: python("while word: print(word * 999)"), title: "Output flood" },
};

const marked = (user) => user.page.locator("#editor .quoted").allInnerTexts();

for (const [problem, ending] of [["maze", "cpp"], ["cards", "cpp"], ["maze", "py"], ["cards", "py"]]) {
  onPage(`${problem}, ${ending}: a right, wrong, crashing, hanging, flooding and broken program`, async (user) => {
    assert.deepEqual((await user.hunt(learner(RIGHT[problem][ending]))).titles, []);
    assert.match(await user.text("findings"), /No mistake found/);

    const [path, mistake] = WRONG[problem][ending];
    assert.match((await user.hunt(learner(path))).text, mistake);

    for (const { title, [ending]: source } of Object.values(FAULTS)) {
      assert.equal((await user.hunt(source)).titles[0], title);
      assert.deepEqual(await marked(user), [source.split("\n")[3]]);
    }

    const broken = { cpp, py: python }[ending]("word = = 1;");
    assert.match((await user.hunt(broken)).text, /Compile error\s+Line 4/);
    assert.deepEqual(await marked(user), ["word = = 1;"]);
  }, { fragment: `#${problem}&find` });
}

onPage("a newcomer tries the example, loses the download once, and follows the case to its search", async (user) => {
  assert.match(await user.text("hunting"), /downloads a compiler of \d\d MB/);
  assert.ok(!site.asked.some((name) => /^compilers|^hunt/.test(name)));
  await user.click("Load a wrong example");
  await user.page.route("**/llvm.core.wasm*", (route) => route.abort(), { times: 1 });
  await user.find();
  assert.match(await user.text("findings"), /could not be downloaded/);
  await user.click("Try again");
  const report = await user.text("findings");
  assert.match(report, /Wrong answer.*visited-by-intersection/s);

  await user.reload();
  assert.deepEqual([await user.text("findings"), await user.text("hunting")], [report, ""]);
  const input = await user.page.innerText("#findings .input");
  await user.click("Open this case");
  assert.match(await user.text("status"), /^Wrong answer/);
  await user.back();
  assert.equal(await user.text("findings"), report);
  await user.click("Watch the right search");
  assert.equal(await user.value("input"), `${input}\n`);
  await user.page.locator("#queue").waitFor();

  await user.click("Share this case");
  assert.doesNotMatch(await user.value("link"), /include/);
  const link = await user.share("With my program");
  await user.page.goto(`${address}licences.txt`);
  await user.page.evaluate(() => localStorage.clear());
  await user.visit(link);
  site.asked.length = 0;
  assert.match(await user.text("findings"), /no idea why/);
  await user.find();
  assert.match(await user.text("findings"), /visited-by-intersection/);
  assert.ok(!site.asked.some((name) => name.startsWith("compilers")));
}, { fragment: "", expected: /ERR_FAILED|404/ });

onPage("what learners write compiles, and a limit of the page is not blamed on them", async (user) => {
  const habits = readFileSync(new URL("habits.cpp", import.meta.url));
  const gbk = Buffer.concat([Buffer.from([47, 47, 0xc3, 0xd4, 0xb9, 0xac, 13, 10]), habits]);
  await user.page.setInputFiles("#source-file", { name: "迷宫.CPP", mimeType: "text/plain", buffer: gbk });
  await user.page.getByText("not saved as UTF-8").waitFor();
  await user.find();
  assert.match(await user.text("findings"), /No mistake found/);

  const sought = String(habits).replace("const int start =", 'long at = headings.find("?");\n if (at != -1) return 1;\n$&');
  const atExit = `import atexit, io, os, sys\nsys.stdout = held = io.StringIO()\natexit.register(lambda: os.write(1, held.getvalue().encode()))\n${learner(RIGHT.maze.py)}`;
  for (const right of [sought, atExit]) assert.match((await user.hunt(right)).text, /No mistake found/);

  const files = learner(RIGHT.maze.c).replace(/main\(.*\)\s*\{/, '$& freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);');
  const { titles, text } = await user.hunt(files);
  assert.deepEqual([titles.length, /\[uses-files\]/.test(text)], [1, true]);

  for (const [source, words] of [
    [cpp("try { throw 1; } catch (int) {}"), /no try or throw.*finalist maze stress .* my\.cpp/s],
    [learner("right/maze/Main.java"), /cannot run Java.*my\.java/s],
    [`import numpy\n${learner(RIGHT.maze.py)}`, /part of Python that is missing.*my\.py/s],
  ]) {
    const told = await user.hunt(source);
    assert.deepEqual(told.titles, []);
    assert.match(told.text, words);
  }
}, { fragment: "#maze&find" });

onPage("the streams and the files of the system behave as on the command line, or the page cannot tell", async (user) => {
  const right = `#include <iostream>\n${learner(RIGHT.maze.cpp)}`;
  const starting = (code, source = right) => source.replace("int main() {", `$& ${code}`);
  const mixed = right.replace("puts(nm);", 'cout << nm << "\\n";');
  const withCin = right.replace('scanf("%98s", nm) != 1', "!(cin >> nm)");
  const flushed = mixed.replace('"\\n";', "endl;").replace('puts("");', 'puts(""); fflush(stdout);');
  const unsync = "ios::sync_with_stdio(false);";
  for (const wrong of [starting(unsync, mixed), starting("cin.tie(0)->sync_with_stdio(0);", withCin)]) {
    assert.notDeepEqual((await user.hunt(wrong)).titles, []);
  }
  for (const source of [
    starting(unsync, flushed),
    starting('freopen("/dev/stdin", "r", stdin); freopen("/dev/fd/1", "w", stdout); freopen("/dev/null", "w", stderr);'),
    `import sys\nsys.stdin = open("/dev/stdin")\nsys.stdout = open("/dev/fd/1", "w")\n${learner(RIGHT.maze.py)}`,
  ]) {
    assert.match((await user.hunt(source)).text, /^The report\s+No mistake found/);
  }
  for (const source of [
    starting('if (!fopen("/dev/urandom", "r")) return 1;'),
    `#include <sys/mman.h>\n${right}`,
    "#include <stdio.h>\nvoid main() {}\n",
    `import numpy\n${learner(RIGHT.maze.py)}`,
    "try:\n    import numpy\n    print(input())\nexcept Exception:\n    pass\n",
  ]) {
    const { titles, text } = await user.hunt(source);
    assert.deepEqual([titles, /No mistake|Compile error/.test(text), /finalist maze stress/.test(text)], [[], false, true], text);
  }
}, { fragment: "#maze&find" });

onPage("a source as people have it gets the command line's sentence", async (user) => {
  const [right, script] = [learner(RIGHT.maze.cpp), learner(RIGHT.maze.py)];
  for (const [source, words] of [
    [`\`\`\`python\n${script}\`\`\`\n`, /Line 1 This is a Markdown fence/],
    [right.split("\n").map((line, index) => `${index + 1} ${line}`).join("\n"), /Line 1 From here on, the line numbers/],
    [right.replace("    return int", "\u00a0 return int"), /Line 13 What looks like a blank is U\+00A0/],
    [right.replace("cnt++;", "cnt++；"), /Line 19 The Chinese or full-width/],
    [right.replace("main", "mian"), /no .?main.? function/],
    [`# \ufffd\n${script}`, /Line 1 This is saved in GBK/],
    [`f"{1}"\n${script}`, /No mistake found.*Line 1: UVa has Python 3\.5/s],
    [right.replace("cnt = 0;", "auto [a, b] = make_pair(0, 0); cnt = a + b;"), /No mistake found.*Line 66: This is C\+\+17/s],
    [learner(RIGHT.cards.cpp), /written for the other problem/],
  ]) {
    const { titles, text } = await user.hunt(source);
    assert.match(text, words);
    assert.deepEqual(titles, []);
  }
}, { fragment: "#maze&find" });

onPage("memory and recursion are bounded, and a bad index has its line", async (user) => {
  for (const [source, words] of [
    [cpp("for (;;) none.resize(2 * none.size() + 1);"), /Memory limit/],
    [python("none = [0] * 400_000_000"), /Memory limit/],
    ["#include <stdio.h>\nint down(int n) {\n  return getchar() + down(n + 1) * down(n);\n}\nint main() { return down(0); }\n", /Crash.*Line 3: This call repeats without end/s],
    ["#include <stdio.h>\nint a[9];\nint main() {\n  a[getchar() << 22] = 1;\n  return a[1];\n}\n", /Crash.*Line 4.*int\[9\]/s],
  ]) assert.match((await user.hunt(source)).text, words);
}, { fragment: "#maze&find" });

onPage("Python reaches neither the page, its storage nor the network", async (user) => {
  const source = `import js
from pyodide.ffi import to_js
run = to_js({}).constructor.constructor
def tried(code):
    try: return str(run(code)())
    except Exception: return "refused"
print([tried(code) for code in [
    "return origin", "return typeof document", "return indexedDB.open('finalist')", "return caches.keys()", "return localStorage",
    "const r = new XMLHttpRequest(); r.open('GET', '${address}reached', false); r.send(); return r.status",
]])
`;
  assert.match((await user.hunt(source)).text, /\['null', 'undefined', 'refused', 'refused', 'refused', 'refused'\]/);
  assert.ok(!site.asked.includes("reached"));
}, { fragment: "#maze&find", expected: /Content Security Policy|reached/ });

onPage("Stop works in every phase, and the page answers meanwhile", async (user) => {
  for (const [source, phase] of [[FAULTS.hang.cpp, "Downloading"], [FAULTS.hang.cpp, "Compiling"], [FAULTS.hang.cpp, "failure"], [python("sum(range(10 ** 12))"), "Starting|Trying"]]) {
    await user.write(source);
    await user.page.click("#program .primary");
    await user.page.waitForFunction((pattern) => {
      const isThere = new RegExp(pattern).test(document.getElementById("hunting").textContent);
      if (isThere) document.querySelector("#hunting button").click();
      return isThere;
    }, phase, { timeout: 300_000 });
    await user.idle();
    assert.match(await user.text("findings"), /no idea why/);
  }
  assert.match((await user.hunt(FAULTS.crash.cpp)).text, /Crash/);
}, { fragment: "#maze&find" });
