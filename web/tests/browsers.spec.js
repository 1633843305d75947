// One game in each of the engines that the other tests do not use.

import { expect, test } from "@playwright/test";
import * as drivers from "./drivers.js";
import { PAGE } from "./fixture.js";

for (const [name, launch] of Object.entries(drivers)) {
  test(`${name} opens a link, plays, reloads and wins`, async () => {
    const { send, stop } = await launch(test.info().outputPath("home"));
    const expectText = (selector, text) => {
      const script = "return document.querySelector(arguments[0])?.textContent ?? ''";
      const read = () => send("ExecuteScript", { script, args: [selector] });
      return expect.poll(read, { timeout: 30_000 }).toContain(text);
    };
    const click = async (value) => {
      const [id] = Object.values(await send("FindElement", { using: "css selector", value }));
      await send("ElementClick", { id });
    };
    try {
      await send("Navigate", { url: `${PAGE}#position=100000,3,1&rule=misere` });
      await expectText(".count", "100,000");
      await click("#take-most");
      await expectText("#detail", "Bob takes 1 stone from heap 0.");
      await send("Refresh");
      await expectText("#detail", "Bob takes 1 stone from heap 0.");
      await click("[aria-label='Take 3 stones from heap 1']");
      await expectText("#headline", "You win!");

      await send("Navigate", { url: `${PAGE}#v=2&why&position=4,4,3+4&end` });
      await expectText("#why", "raises the value of layout 0 from 3 to 4");
      await click(".stone.starred");
      await expectText("#moves", "You take all 4 stones");
    } finally {
      stop();
    }
  });
}
