### Trouble with the place where games are kept.

## Warnings. Each $cause is one of the causes further down, and ends with its own full stop.

store-cannot-read = Saved games cannot be read: { $cause }
store-setting-not-saved = The setting was not saved: { $cause }
store-not-saving = Games are not being saved: { $cause } The moves wait for as long as Parlor runs.
store-saving-again = Games are being saved again, with every move that waited.
store-export-incomplete =
    { $games ->
        [one] The export has only { $games } game, since the rest cannot be read: { $cause }
       *[other] The export has only { $games } games, since the rest cannot be read: { $cause }
    }

## Causes, each with what the player can do

store-file-busy = { $file } is locked by another program. Close that program, or let it finish.
store-file-full = { $file } has no room to grow. Free some space.
store-file-read-only = { $file } is read-only, or its folder is. Make both writable.
store-file-cannot-open = { $file } cannot be opened. Check that it is a file, in a folder that you can write to.
store-file-disk = { $file } met a disk error. Check that the disk is local, and has room.
store-file-damaged = { $file } is damaged. Restore it from a backup, or move it away to start afresh.
store-file-newer = { $file } was written by a newer Parlor. Update this one.
store-file-foreign = { $file } is some other program's database. Move it away.
store-browser-busy = this browser's storage is held by another tab. Close the other tabs of Parlor.
store-browser-newer = this browser's storage was written by a newer Parlor. Close its other tabs, and reload.
store-browser-damaged = this browser's storage is damaged. Export what is left from Settings, clear this site's data, and import your exports.
store-browser-cannot-open = this browser's storage cannot be opened. Export your new games from Settings, and restart the browser.
store-browser-full = this browser's storage has no room to grow. Free some space, or export your games from Settings.
store-played-elsewhere = another Parlor is playing the same game.

## Errors, as clauses

store-no-folder = there is no data folder
store-game-not-found = saved game { $key } was not found
store-game-damaged = saved game { $key } cannot be read: { $cause }
store-game-open-already = that game is open already
store-damaged-setup = its setup: { $cause }
store-damaged-time = the time of event { $number } is before 1970

## On a computer

host-no-data-folder = Games are not being saved: there is no data folder. Set PARLOR_HOME.
host-last-moves-not-saved = The last moves were not saved.
host-no-thread = cannot start a thread: { $cause }
