// Shows that the linters refuse what the oldest supported browsers lack.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint({ cwd: import.meta.dirname + "/.." });

for (const [kind, source, complaint] of [
  ["css", "a { contain-intrinsic-size: 1px }", /contain-intrinsic-size .*safari 16/],
  ["css", "@media (hover) and ((width: 1px) or (pointer: coarse)) { a { top: 0 } }", /or in @media .*safari 16/],
  ["css", "a:not(:has(b)) { top: 0 }", /:has .*firefox 115/],
  ["css", "@supports (top: 0) { a:has(b) { top: 0 } }", /:has/],
  ["css", "@supports selector(:has(*)) { a:has(b) { top: 0 } }", /^$/],
  ["css", "@media (width < 1px) { a { top: 0 } }", /range/],
  ["css", "a { b { top: 0 } }", /nesting/],
  ["css", "a { color: color-mix(in srgb, red, blue) }", /color-mix.*chrome 105/],
  ["css", "a { height: 1dvh }", /dvh .*chrome 105/],
  ["css", "a { grid-template-rows: subgrid }", /subgrid/],
  ["css", "a { user-select: none }", /user-select .*safari/],
  ["css", "a { -webkit-user-select: none; user-select: none }", /^$/],
  ["css", "[role=gridcell] { top: 0 }", /iOS/],
  ["js", "requestIdleCallback(() => {});", /Safari 16/],
  ["js", "/(?<=a)b/.test('');", /Safari 16/],
  ["js", "class A { static {} }", /Safari 16/],
  ["js", "/a/v.test('');", /Parsing error/],
]) {
  test(source, async () => {
    const [{ messages }] = await eslint.lintText(source, { filePath: `static/${kind}/sample.${kind}` });
    assert.match(messages.map(({ message }) => message).join("\n"), complaint);
  });
}
