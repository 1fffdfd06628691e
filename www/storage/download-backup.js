// What a “Back up” button does. The script that writes the file is fetched only now.
import { importScript, loadFailure } from "../loading.js";
import { showError } from "../messages.js";

export async function downloadBackup() {
  /** @type {typeof import("../front/backup.js") | undefined} */
  const backup = await importScript("www/front/backup.js").catch(() => showError(loadFailure("The backup")));
  await backup?.backUp();
}
