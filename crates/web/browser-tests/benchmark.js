// Puts programs of the diagnosis benchmark through the page and the command line, and compares.
// SETS names folders of testdata/learners, and ONLY is a pattern for the files. Run it with the machine
// to itself.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { learner, LEARNERS, onPage } from "./support.js";

const { FINALIST, SETS = "right fresh", ONLY = "" } = process.env;
const summary = (findings) => findings.map(({ verdict, mistakes, line }) => [verdict, ...mistakes, line && `line ${line}`].filter(Boolean).join(" "));

for (const problem of ["maze", "cards"]) {
  onPage(problem, async (user) => {
    const accused = [];
    for (const set of SETS.split(" ")) {
      for (const name of readdirSync(`${LEARNERS}/${set}/${problem}`).filter((file) => /\.(c|cpp|py)$/.test(file) && new RegExp(ONLY).test(`${problem}/${file}`))) {
        const path = `${set}/${problem}/${name}`;
        const { stdout } = spawnSync(FINALIST, [problem, "stress", "--seed", "1", "--no-fix", "--format", "json", "--", `${LEARNERS}/${path}`]);
        const { seconds, titles } = await user.hunt(learner(path));
        const { outcome } = await user.page.evaluate((owner) => {
          dispatchEvent(new Event("pagehide"));
          return JSON.parse(localStorage[`finalist.2.piece.${history.state.open[`${owner} program`]}`]).last;
        }, problem);
        const findings = outcome.report?.findings.map((finding) => ({ ...finding, line: finding.points.find(({ quote }) => quote)?.quote[0] }));
        const [page, terminal] = [findings ? summary(findings) : [JSON.stringify(outcome)], summary(JSON.parse(stdout).findings)];
        console.log([path, seconds.toFixed(1), String(page) === String(terminal) ? "same" : page[0] === terminal[0] ? "first" : "other", page, terminal].join("\t"));
        if (set === "right" && titles.length > 0) accused.push(path);
      }
    }
    assert.deepEqual(accused, []);
  }, { fragment: `#${problem}&find` });
}
