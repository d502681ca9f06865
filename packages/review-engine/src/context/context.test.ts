import { expect, test } from "vitest";
import { commitChange, numberedLines, runReview } from "../testing/reviews.ts";

test("shows the enclosing function, the definitions that it uses, and its callers", async () => {
  const total = (last) =>
    `def total(cart):\n${numberedLines(30, (n) => `    step${n} = 0`)}    return ${last}\n`;
  const { shown } = await runReview(
    commitChange(
      {
        "cart.py": total("0"),
        "tax.py": "def add_tax(n):\n    return n * RATE\n\ndef unrelated():\n    pass\n",
        "page.py": "print(total(basket))\n",
      },
      { "cart.py": total("add_tax(cart)") },
    ),
  );

  for (const text of ["    step1 = 0", "return n * RATE", "print(total(basket))"]) {
    expect(shown).toContain(text);
  }
  expect(shown).not.toContain("def unrelated");
});

test("shows plain surrounding lines where there is no grammar", async () => {
  const text = numberedLines(99, (n) => `row ${n}`);
  const { shown } = await runReview(
    commitChange({ "a.txt": text }, { "a.txt": text.replace("row 50", "fifty") }),
  );
  expect(shown).toMatch(/@@ -40,21 \+40,21 @@\n row 40\n/);
});
