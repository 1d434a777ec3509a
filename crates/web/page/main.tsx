// Opens the user's work, and joins it to the storage, the history, the engine and the view.

import { effect } from "@preact/signals";
import { render } from "preact";
import { lookForToolchains } from "./hunt/hunt";
import { keepUp } from "./jobs";
import { App } from "./views/App";
import { language } from "./words";
import { arrive } from "./work/link";
import { migrate } from "./work/migration";
import { place } from "./work/place";
import { keepSynchronized, synchronize } from "./work/storage";

synchronize();
migrate();
arrive();
keepSynchronized();
// Following a link in this tab is such an event too.
addEventListener("popstate", arrive);
effect(() => history.replaceState(place.value, ""));
effect(() => void (document.documentElement.lang = { en: "en", zh: "zh-Hans" }[language.value]));
keepUp();
document.body.replaceChildren();
render(<App />, document.body);
void lookForToolchains();
