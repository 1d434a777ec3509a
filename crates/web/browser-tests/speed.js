// Times the report on wrong maze programs in C++, each on its second run, after an edit. PAUSE is the
// seconds between the last key and the press. Run it with the machine to itself.

import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { learner, LEARNERS, onPage } from "./support.js";

const { PAUSE = "0", ONLY = "" } = process.env;
const EDITING_MS = 3000;

/** Runs in the page, as the driver looks only twice a second. */
function secondsToReport() {
  const [app, start] = [document.getElementById("app"), performance.now()];
  document.querySelector("#clinic .primary").click();
  return new Promise((resolve) => {
    new MutationObserver(() => app.dataset.busy === "false" && resolve((performance.now() - start) / 1000)).observe(app, { attributeFilter: ["data-busy"] });
  });
}

onPage("speed", async (user) => {
  const times = [];
  for (const name of readdirSync(`${LEARNERS}/fresh/maze`).filter((file) => file.endsWith(".cpp") && new RegExp(ONLY).test(file))) {
    const source = learner(`fresh/maze/${name}`);
    await user.hunt(source);
    await user.write(`${source}//\n`);
    await sleep(EDITING_MS);
    await user.write(`${source}// edited\n`);
    await sleep(PAUSE * 1000);
    times.push(await user.page.evaluate(secondsToReport));
    console.log(name, times.at(-1).toFixed(2));
  }
  times.sort((one, other) => one - other);
  console.log("median", ((times[times.length >> 1] + times[(times.length - 1) >> 1]) / 2).toFixed(2));
}, { fragment: "#maze&find" });
