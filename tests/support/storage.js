// Looks into the page's storage, fills it, and carries it to another device.
import { Arcade, expect } from "./arcade.js";

/** Runs in the page. Returns each of a game's rows in the database, with its attachment. */
async function readRows(game) {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await result(IDBFactory.prototype.open.call(indexedDB, "quad-arcade"));
  const transaction = database.transaction(["rows", "attachments"]);
  const range = IDBKeyRange.bound([game], [game, []]);
  const [texts, keys, attachments, attachmentKeys] = await Promise.all(
    ["rows", "attachments"].flatMap((name) =>
      ["getAll", "getAllKeys"].map((get) => result(transaction.objectStore(name)[get](range))),
    ),
  );
  database.close();
  const attachmentOf = ([, key]) => attachments[attachmentKeys.findIndex(([, other]) => other === key)];
  return texts.map((text, index) => ({ ...JSON.parse(text).data[0], attachment: attachmentOf(keys[index]) }));
}

/** The items that the database itself has, oldest first, without those that are deleted. */
export async function storedItems(arcade, game) {
  const items = await arcade.page.evaluate(readRows, game);
  return items.filter(({ data }) => data).sort((a, b) => a.order - b.order);
}

export async function storedRounds(arcade) {
  return (await storedItems(arcade, "targets")).flatMap(({ data }) => data.finished ?? []);
}

export function localNames(arcade) {
  return arcade.page.evaluate(() => Object.keys(localStorage).sort());
}

/** Runs in the page, and makes every write to storage fail until `window.makeRoom` is called. */
export function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  const { setItem } = Storage.prototype;
  const refuse = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  IDBObjectStore.prototype.put = refuse;
  Storage.prototype.setItem = refuse;
  window.makeRoom = () => {
    IDBObjectStore.prototype.put = put;
    Storage.prototype.setItem = setItem;
  };
}

/** Runs in the page, and leaves the database without an answer until `indexedDB.open` is deleted. */
export function silenceDatabase() {
  indexedDB.open = () => {
    window.isAsked = true;
    return Object.assign(Object.create(IDBOpenDBRequest.prototype), { addEventListener() {} });
  };
}

/** Tries to close the page, and stays. */
export async function expectToBeAsked(page) {
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
}

export async function anotherTab(arcade, route) {
  const tab = new Arcade(await arcade.page.context().newPage(), arcade.site);
  await tab.open(route);
  return tab;
}

/** A browser with storage of its own, at the front page. The caller closes its page. */
export async function anotherDevice(arcade, options = {}) {
  const page = await arcade.page
    .context()
    .browser()
    .newPage({ serviceWorkers: "block", ...options });
  await page.clock.pauseAt("2030-01-01");
  const device = new Arcade(page, arcade.site);
  await device.open("");
  return device;
}

export async function backUp(arcade) {
  await arcade.open("");
  return (await arcade.download("Back up")).bytes;
}

export async function restore(arcade, bytes) {
  await arcade.upload("backup.json", bytes);
  await arcade.ready(null);
}
