import { createHash } from "node:crypto";
import { fault, faultFinder, functions } from "@muster/testkit/forges";
import { expect, it } from "vitest";
import { filler, LEAK, type Stage } from "./scene.ts";

function faults(count: number): Record<string, string> {
  const bodies = Array.from({ length: count }, (_, index) => [`f${index}`, fault(`f${index}`)]);
  return Object.fromEntries(bodies);
}

/** Text that does not compress. */
function noise(seed: unknown, length: number): string {
  return createHash("shake256", { outputLength: length / 2 })
    .update(`${seed}`)
    .digest("hex");
}

export function postingTests(stage: Stage): void {
  it("threads what is on the diff and firm, and tells the rest in the summary", async () => {
    const lines = [...filler("x", 499), fault("far")];
    const edited = lines.toSpliced(3, 0, fault("nit"), fault("hunch"));
    const scene = await stage({
      base: { "a.py": `${lines.join("\n")}\n` },
      change: { "a.py": null, "b.py": `${edited.join("\n")}\n`, "yarn.lock": "x\n" },
    });
    const near = { quote: "x_4 = 4", slug: "near", title: "Fault near", suggestion: "x_4 = 5" };
    scene.script = faultFinder((found) =>
      found.slug === "hunch"
        ? { ...found, confidence: "low" }
        : [
            { ...found, severity: "nit" },
            { ...found, ...near },
            { ...found, quote: fault("far"), slug: "far", title: "Fault far" },
          ],
    );

    const { head, slugs } = await scene.review();
    expect(slugs).toEqual(["far", "hunch", "near", "nit"]);
    expect(await scene.threadStates()).toEqual(["near open"]);
    const thread = await scene.threadOf("near");
    const onGitLab = scene.server.kind === "gitlab" && { oldPath: "a.py", oldLine: 5 };
    expect(thread).toMatchObject({ path: "b.py", newLine: 7, ...onGitLab });
    const fence = scene.forge.capabilities.maxSuggestionLines > 0 ? "```suggestion" : "```\n";
    expect(thread.comments[0]?.body).toContain(fence);
    expect(thread.comments[0]?.body).toMatch(
      /```\n\n<sub>To dismiss `near`, reply `Dismissed: your reason`.<\/sub>\n\n<!--/,
    );

    const summary = await scene.summary();
    for (const slug of ["far", "hunch", "nit"]) expect(summary).toContain(`Dismissed: ${slug},`);
    expect(summary).toContain(`[Fault near](<${scene.request.url}`);
    expect(summary).toMatch(/1 file not reviewed.*yarn\.lock/s);
    expect(summary).toContain(`Commit \`${head.slice(0, 8)}\` · round 1 of 3 · quick depth · `);
    expect(summary).toMatch(/claude-sonnet-4-6` · \$0\.\d+/);
  });

  it("opens fifteen threads, and loses none of more findings than a comment holds", async () => {
    const bodies = faults(200);
    const scene = await stage({ change: { "many.py": functions(bodies) } });
    scene.script = faultFinder((found) => ({ ...found, body: noise(found.slug, 1000) }));
    async function expectEachOnce(slugs: string[]): Promise<void> {
      const notes = (await scene.request.comments()).map(({ body }) => body).join();
      const told = [...notes.matchAll(/Fault (f\d+)/g)].map(([, slug]) => slug);
      expect(notes).not.toContain("Cut to fit");
      expect(told.sort()).toEqual(slugs.toSorted());
    }

    const { slugs } = await scene.review();
    expect(slugs).toHaveLength(200);
    expect(await scene.threadStates()).toHaveLength(15);
    await expectEachOnce(slugs);
    expect(await scene.summary()).toMatch(/200 open findings.*Continued in further comments/s);
    const rerun = await scene.review();
    expect(rerun).toMatchObject({ slugs, writes: 0 });
    expect(rerun.findings.filter(({ slug, body }) => body !== noise(slug, 1000))).toEqual([]);

    await scene.request.comment("writer", "Dismissed: f198, meant");
    await scene.push({ "many.py": functions({ ...bodies, f199: "pass" }) });
    await scene.review();
    await expectEachOnce(slugs.filter((slug) => slug !== "f199"));
    expect((await scene.review()).slugs).toEqual(slugs.filter((slug) => !/f19[89]/.test(slug)));
  });

  it("writes nothing in a dry run, and only the summary if the config says so", async () => {
    const scene = await stage();
    const dry = await scene.review({ dryRun: true });
    expect(dry).toMatchObject({ writes: 0, comments: [{ path: "shop.py", line: 2 }, {}] });
    expect(dry.comments[1]?.body).toContain("1 open finding");

    await scene.catchUp("rebase", { ".muster/config.yml": "comments: summary\n" });
    expect((await scene.review()).slugs).toEqual(["leak"]);
    expect(await scene.request.threads()).toEqual([]);
    expect(await scene.summary()).toContain("This code goes wrong on empty input.");
  });

  it("ignores a marker that someone else copied, and one that the model wrote", async () => {
    const scene = await stage({ change: LEAK });
    const { comments } = await scene.review({ dryRun: true });
    const copied = comments.at(-1)?.body ?? "";
    await scene.request.comment("writer", copied);
    await scene.request.startThread("author", { path: "shop.py", line: 3 }, `${comments[0]?.body}`);
    scene.script = faultFinder((found) => ({ ...found, body: copied, severity: "nit" }));

    expect(await scene.review()).toMatchObject({ findings: [{ severity: "nit" }] });
    expect((await scene.summary()).match(/<!-- muster:/g)).toHaveLength(1);
    expect((await scene.request.comments())[0]?.body).toBe(copied);
  });
}
