// Streamline's editor and daily level, and the reviews and puzzles of the line games.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  PHONE,
  SMALL,
  board,
  button,
  cell,
  downloaded,
  fromHome,
  openLink,
  scenario,
  settled,
  shows,
  start,
} from "./parlor.js";
import { PARLOR } from "./programs.js";

const SMALL_PHONE = { viewport: PHONE.viewport };

scenario(
  "a level is made on a phone, saved, opened by its link, passed and watched",
  async ({ page, address }) => {
    await fromHome(page, /^Editor/);
    await shows(page, "in 2 moves, in more than one way");
    await cell(page, 0, 0).click();
    await cell(page, 6, 6).click();
    await shows(page, "in 3 moves, in more than one way");
    await button(page, "→").click();
    await cell(page, 3, 0).click();
    await shows(page, "in 2 moves, in one way only");

    const file = await downloaded(page, () => button(page, "Save file").click());
    assert.ok(file.toString().startsWith("7 7\n6 0\n0 6\nX      \n"));
    await button(page, "Clear").click();
    await shows(page, "in more than one way");
    await page
      .getByLabel("Open file")
      .setInputFiles({ name: "level.txt", mimeType: "text/plain", buffer: file });
    await shows(page, "in one way only");

    await button(page, "Copy link").click();
    const [link] = /#\S+/.exec(await page.locator(".notice p").textContent());
    await page.goto("about:blank");
    await page.goto(address + link);
    await settled(page);
    for (const key of "dwa") await page.keyboard.press(key);
    await button(page, "Rewind").click();
    await shows(page, "Took back");
    await page.keyboard.press("r");
    for (const key of "ww") await page.keyboard.press(key);
    await shows(page, "Level Passed!");
    await button(page, "Review").click();
    await shows(page, "Yours is a shortest way.");
    await button(page, "Watch").click();
    await shows(page, "2 of 2");
    await page.waitForSelector("#beside-0-6.snake");
  },
  SMALL_PHONE,
);

scenario(
  "the daily level is the command line's, and ends in a line to share",
  async ({ page, env }) => {
    await start(page, "Streamline", ["daily"]);
    const shown = execFileSync(PARLOR, ["streamline", "--daily"], {
      env,
      input: "save -\n",
    }).toString();
    const obstacles = (await board(page)).map((row) =>
      row
        .split("|")
        .map((tile) => (tile === "obstacle" ? "X" : "[^X]"))
        .join(""),
    );
    assert.match(shown, new RegExp(obstacles.join("\n")));
    while (!(await page.getByText("Level Passed!").count())) {
      await page.keyboard.press("i");
      await shows(page, /^Go /);
      await page.keyboard.press(
        { up: "w", left: "a", down: "s", right: "d" }[
          /Go (\w+)/.exec(await page.locator(".said").textContent())[1]
        ],
      );
      await page.getByText(/^Go /).waitFor({ state: "detached" });
    }
    await button(page, "Share your result").click();
    await shows(page, /daily Streamline, [\d-]+: (\d+) moves, par \1, with help/);
  },
);

scenario(
  "a round of Mashup is reviewed on a phone, and played on from its mistake",
  async ({ page, address }) => {
    await openLink(page, address, "game=mashup&opponent=friend");
    await button(page, "Values").click();
    await page.waitForSelector('#cell-0-0[data-mark="draw"]');
    for (const [row, col] of ["00", "10", "01", "11", "02", "12", "03"])
      await cell(page, Number(row), Number(col)).click();
    await shows(page, "Player 1 wins!");
    await button(page, "Review").click();
    await shows(
      page,
      "Move 6: Hearts played 1,2, which threw away the draw. 0,3 would have held it.",
    );
    await page.waitForSelector('#cell-1-2[data-mark="loss played"]');
    await page.keyboard.press("ArrowLeft");
    await shows(page, "Move 5: Spades played 0,2, which holds the draw.");
    await button(page, "Next mistake").click();
    await shows(page, "5 of 7");
    await button(page, "Play on").click();
    await shows(page, "Player 2 (hearts) to move.");
    assert.equal((await board(page)).join().match(/ of /g).length, 5);
  },
  SMALL_PHONE,
);

scenario("a win in two is tried, rated and analysed", async ({ page, address }) => {
  await page.goto(`${address}#/train/lines/2`);
  await shows(page, "in 2 moves");
  await button(page, "Show me").click();
  await shows(page, "Not this time. -");
  const best = await page.locator('[data-mark="better"]').getAttribute("id");
  await button(page, "Analyse").click();
  await page.waitForSelector(`#${best}[data-mark="win"]`);
  await page.goto(`${address}#/train`);
  await shows(page, /Mashup\. Rating: \d{3}\?/);
});

scenario(
  "a link that was copied opens under Play a shared board, with its rules and no token",
  async ({ page, address }) => {
    for (const [link, title] of [
      [`id=${SMALL}&rules=classic`, "classic rules"],
      ["game=mines&board=daily", "daily"],
      ["game=streamline&number=3", "level 3"],
    ]) {
      await openLink(page, address, link);
      await page.keyboard.press("c");
      const copied = (await page.locator(".notice p").textContent())
        .split(/\s/)
        .find((word) => word.includes("#"));
      assert.doesNotMatch(copied.split("#")[0], /[0-9a-f]{32}/);
      await button(page, "Dismiss").click();
      await page.getByRole("link", { name: "Parlor" }).click();
      await page.getByLabel("A game ID or a link").fill(copied);
      await button(page, "Open").click();
      await page.getByRole("heading", { name: title }).waitFor();
    }
  },
);
