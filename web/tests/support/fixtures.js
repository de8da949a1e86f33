// Gives each test a server, a store and a page of its own. The page starts on the home screen.
//
// An uncaught error on a page, a breach of the content security policy, or a request to another
// host fails the test.

import { test as base, expect } from "@playwright/test";
import { startServer } from "./programs.js";
import { expectHome } from "./screens.js";

export { expect };
export { SMOKE, runsOn } from "./tags.js";

/** The ID of a board with four columns, three rows, and mines at 0,0 and 2,1. */
export const SMALL_BOARD = "4x3:u804";

/** The link to an expert board. The seed is fixed, since one first click in thirty proves no mine. */
export const EXPERT_LINK = "game=mines&level=expert&seed=1";

/** For each game that is played on cells: its link, the cells to pick, and the words that end it. */
export const GAMES_OF_CELLS = [
  [`id=${SMALL_BOARD}`, "0,3 1,0 2,0", "You win!"],
  ["game=tictactoe&opponent=friend", "0,0 1,0 0,1 1,1 0,2", "Player 1 wins!"],
  ["game=mashup&opponent=friend", "0,0 1,0 0,1 1,1 0,2 1,2 0,3", "Player 1 wins!"],
  ["game=deal&suit=clubs", Array(14).fill("0,0").join(" "), "#13 Dealt"],
];

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** Firefox reports this harmless error for a request that is under way when its page is left. */
const INTERRUPTED_REQUEST =
  /A ServiceWorker intercepted the request and encountered an unexpected error/;

function collectProblems(context, address, problems) {
  context.on("weberror", (event) => {
    const { message } = event.error();
    if (!INTERRUPTED_REQUEST.test(message)) problems.push(message);
  });
  context.on("console", (message) => {
    if (/Content.Security/.test(message.text())) problems.push(message.text());
  });
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(address)) problems.push(`A request to ${url}`);
  });
}

export const test = base.extend({
  transport: ["site", { option: true }],

  server: async ({ transport }, use) => {
    const server = await startServer(transport);
    await use(server);
    await server.remove();
  },

  baseURL: ({ server }, use) => use(server.address),

  /** A function that makes the test fail on any problem in a browser context. */
  watchContext: async ({ server }, use) => {
    const problems = [];
    await use((context) => collectProblems(context, server.address, problems));
    expect(problems).toEqual([]);
  },

  context: async ({ context, watchContext }, use) => {
    watchContext(context);
    await use(context);
  },

  page: async ({ page }, use) => {
    await page.goto("./");
    await expectHome(page);
    await use(page);
  },

  /** A blank page that has never visited Parlor, and shares no storage or cache with `page`. */
  freshPage: async ({ browser, watchContext }, use) => {
    const context = await browser.newContext();
    watchContext(context);
    await use(await context.newPage());
    await context.close();
  },
});
