// The envelope of the shell's stored data. These tests need no browser.
import { expect, test } from "@playwright/test";
import { unwrap, wrap } from "../../www/envelope.js";

const STEPS = [({ muted }) => ({ volume: muted ? 0 : 1 }), ({ volume }) => ({ percent: 100 * volume })];
const [first, second, third] = [0, 1, 2].map((count) => ({ name: "sound", migrations: STEPS.slice(0, count) }));

test("each older version passes through just the migrations after it, and any other is refused", () => {
  for (const text of [wrap(first, { muted: false }), wrap(second, { volume: 1 }), wrap(third, { percent: 100 })]) {
    expect(unwrap(third, text)).toEqual({ percent: 100 });
  }
  expect(() => unwrap(second, wrap(third, {}))).toThrow(/version 3/);
  expect(() => unwrap({ ...first, name: "other" }, wrap(first, {}))).toThrow(/not other/);
});
