import { reviewer } from "@muster/testkit";
import { describe, expect, test } from "vitest";
import { commitChange, runReview } from "../testing/reviews.ts";
import { enclosing, outlineOf } from "./outline.ts";

const SCRIPT =
  "class Cart {\n  total(n) {\n    return add(n);\n  }\n  size = () => 1;\n}\nconst add = (n) => n;";
const SCRIPT_OUTLINE = ["Cart 1-6", "Cart.total 2-4", "Cart.size 5-5", "add 7-7"];

describe.each([
  ["a.js", SCRIPT, SCRIPT_OUTLINE],
  ["a.ts", `${SCRIPT}\ninterface Item { n: number }`, [...SCRIPT_OUTLINE, "Item 8-8"]],
  ["a.tsx", `${SCRIPT}\nfunction Row() { return <p />; }`, [...SCRIPT_OUTLINE, "Row 8-8"]],
  [
    "a.py",
    "class Cart:\n    @cached\n    def total(n):\n        é = 1\n        return add(n)\n\nasync def go(): pass",
    ["Cart 1-5", "Cart.total 3-5", "go 7-7"],
  ],
  [
    "a.go",
    "package p\ntype Cart struct{}\nfunc (c *Cart) Total(n int) int {\n\treturn add(n)\n}\nfunc Map[T any]() {}",
    ["Cart 2-2", "Cart.Total 3-5", "Map 6-6"],
  ],
  [
    "a.rs",
    "struct Cart<T>(T);\nimpl<T> Sum for Cart<T> {\n    fn total(n: u8) -> u8 {\n        add(n)\n    }\n}",
    ["Cart 1-1", "Cart 2-6", "Cart.total 3-5"],
  ],
  [
    "A.java",
    "class Cart {\n  Cart() {}\n  int total(int n) {\n    return add(n);\n  }\n}",
    ["Cart 1-6", "Cart.Cart 2-2", "Cart.total 3-5"],
  ],
  [
    "a.c",
    "#define MAX(a) a\nstruct cart { int n; };\nstatic char *total(int n)\n{\n  return add(n);\n}\ntypedef struct { int n; } item;",
    ["MAX 1-1", "cart 2-2", "total 3-6"],
  ],
  [
    "a.php",
    "<p>Hi</p><?php\nclass Cart {\n  function total($n) {\n    return add(n);\n  }\n}",
    ["Cart 2-6", "Cart.total 3-5"],
  ],
  [
    "a.rb",
    "class Shop::Cart\n  def empty?(n)\n    add(n)\n  end\n  def self.make; end\nend",
    ["Shop::Cart 1-6", "Shop::Cart.empty? 2-4", "Shop::Cart.make 5-5"],
  ],
  [
    "a.ex",
    "defmodule Shop.Cart do\n  def total(n) when n > 0 do\n    add(n)\n  end\n  defp ok?, do: true\nend",
    ["Shop.Cart 1-6", "Shop.Cart.total 2-4", "Shop.Cart.ok? 5-5"],
  ],
])("%s", (path, text, expected) => {
  test("has an outline", async () => {
    const outline = await outlineOf(path, text.split("\n"));
    expect(outline.map(({ qualifiedName, from, to }) => `${qualifiedName} ${from}-${to}`)).toEqual(
      expected,
    );
  });

  test("gives the innermost definition around any lines", async () => {
    const outline = await outlineOf(path, text.split("\n"));
    for (let from = 0; from <= 9; from++) {
      for (let to = from; to <= 9; to++) {
        const innermost = outline.findLast((around) => around.from <= from && to <= around.to);
        expect(enclosing(outline, { from, to })).toBe(innermost);
      }
    }
  });

  test("keeps only the suggestion that parses", async () => {
    const quote = text.split("\n").find((line) => line.includes("add(n)"));
    const calls = ["add(n + 1)", "add(n", "add(n))", "add(n +)", 'add("n)'];
    const findings = calls.map((call, at) => ({
      path,
      quote,
      slug: `s${at}`,
      suggestion: quote.replace("add(n)", call),
    }));

    const run = await runReview(commitChange({}, { [path]: text }), reviewer({ findings }));

    expect(run.findings.map(({ suggestion }) => suggestion)).toEqual([
      findings[0].suggestion,
      ...Array(4).fill(undefined),
    ]);
  });
});
