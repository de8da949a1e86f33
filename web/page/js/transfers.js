// Bringing files in, and taking the player's games out as one.

import { ask, go, showAfresh, tell, unwrap, visit } from "./api.js";
import { download, make, notify, report, showWork } from "./dom.js";
import { exportAll, sendFile } from "./transport.js";

/** @import { Receipt } from "#app" */

/** More notices than this would hide the page. The counts tell of the rest. */
const MOST_FAULTS = 3;

/**
 * Imports exports. A single replay is reviewed, and several join the player's games.
 * @param {File[]} files
 * @param {boolean} [keeps] Whether even one replay joins them.
 */
export async function bring(files, keeps = files.length > 1) {
  const work = showWork("Reading…");
  const chosen = Date.now();
  /** @type {Receipt[]} */
  const receipts = [];
  try {
    for (const [done, file] of files.entries()) {
      if (done > 0) work.say(`Reading: ${done} of ${files.length} files.`);
      const label = {
        name: file.name,
        written: Math.max(file.lastModified, 0),
        chosen,
        files: files.length,
        is_for_review: !keeps,
      };
      /** @type {(done: number, all: number) => void} */
      const progress = (done, all) =>
        work.say(done ? `Importing: ${done} of ${all} games.` : `Checking the file: ${all} games.`);
      const reply = unwrap(await sendFile(file, label, progress));
      if (reply.type === "opened") return go("#/review", { open: reply.value });
      if (reply.type === "imported") receipts.push(reply.value);
    }
  } catch (error) {
    report(error);
  } finally {
    work.end();
  }
  sumUp(receipts);
}

/** @param {Receipt[]} receipts One for each file. The last has the counts of them all. */
function sumUp(receipts) {
  const last = receipts.at(-1);
  if (!last) return;
  const faults = receipts.flatMap(({ fault }) => fault ?? []);
  notify([last.summary, ...faults.slice(0, MOST_FAULTS)].join("\n"), {
    isGood: faults.length === 0,
  });
  if (!last.has_games) return;
  if (last.has_question) visit("#/progress/imports");
  else showAfresh();
}

/**
 * A line that says when the last backup was made, and an action that exports and then updates it.
 * @param {string} [look] The line's class.
 */
export async function backupControls(look) {
  const lastBackup = async () => (await ask("lobby", "lobby")).backup;
  const backup = make("p", { class: look, role: "status" }, await lastBackup());
  const save = async () => {
    if (await saveExport()) backup.textContent = await lastBackup();
  };
  return { backup, save };
}

/** Hands the player one file with all their games, and says whether it could. */
async function saveExport() {
  const work = showWork("Exporting…");
  try {
    const file = await exportAll((done, all) => work.say(`Exporting: ${done} of ${all} games.`));
    download(file, `games-${new Date().toISOString().slice(0, 10)}.parlor`);
    // The answer brings the warning, if the file lacks games that could not be read.
    await tell({ settings: [] });
    return true;
  } catch (error) {
    report(error);
    return false;
  } finally {
    work.end();
  }
}
