// What a report sees inside a card program's search.

import assert from "node:assert/strict";
import { learner, onPage } from "./support.js";

/** Each forgets something once the game is under way, which is no known mistake. */
const FAULTS = {
  cpp: ["right/cards/copying.cpp", "if (!holding) {", "if (!holding && from.hand[1 - player] == NONE) {"],
  py: ["right/cards/negamax.py", "    if not held:", "    if not held and not any(house[12:]):"],
};

for (const [ending, [path, right, wrong]] of Object.entries(FAULTS)) {
  onPage(`${ending}: a finding draws where the search goes astray, and opens that position`, async (user) => {
    assert.ok(learner(path).includes(right));
    const { text } = await user.hunt(learner(path).replace(right, wrong));
    const moves = /Inside\s+After ([HFP\ddh ]+), /.exec(text)?.[1];
    assert.ok(moves, text);
    const picture = await user.page.innerText("#findings .scene");
    assert.match(picture, /\/\\.*Axel has.*To be drawn: /s);

    await user.reload();
    await user.click("Search from this position");
    assert.ok((await user.text("root")).includes(moves));
    const undrawn = await user.page.locator("#undrawn .card").allInnerTexts();
    assert.ok(picture.includes(`To be drawn: ${undrawn.join(" ")}\n`));
    assert.equal(await user.page.locator(".tree :is(.waiting, .cut)").count(), 0);
    await user.back();
    assert.equal(await user.page.innerText("#findings .scene"), picture);
  }, { fragment: "#cards&find" });
}
