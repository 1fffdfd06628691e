// The envelope of what the shell itself stores. The core's is the same: see crate/src/engine/stored.rs.

/**
 * @typedef {object} Format
 * @property {string} name
 * @property {((data: object) => object)[]} migrations From version 1 to 2, and so on. Adding one raises the version.
 */

/** @param {Format} format */
export function versionOf({ migrations }) {
  return 1 + migrations.length;
}

/** @param {Format} format @param {object} data */
export function wrap(format, data) {
  return JSON.stringify({ format: format.name, version: versionOf(format), data });
}

/** Migrates data to the current version, and throws on an unknown one. @param {Format} format @param {number} version @param {object} data */
export function migrate(format, version, data) {
  if (!(version >= 1 && version <= versionOf(format))) {
    throw new Error(`the stored ${format.name} data is of version ${version}, which this page can't read`);
  }
  return format.migrations.slice(version - 1).reduce((older, step) => step(older), data);
}

/** Throws if the text can't be read. The caller must then not overwrite it. @param {Format} format @param {string} text */
export function unwrap(format, text) {
  const stored = JSON.parse(text);
  if (stored?.format !== format.name) throw new Error(`what is stored is not ${format.name} data`);
  return migrate(format, stored.version, stored.data ?? {});
}
