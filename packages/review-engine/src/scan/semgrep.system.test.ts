import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createTempFolder, reviewer } from "@muster/testkit";
import { expect, test, vi } from "vitest";
import { parse } from "yaml";
import { commitChange, madeUpToken, places, runReview } from "../testing/reviews.ts";
import ownRules from "./semgrep-rules.yml";

/** By rule: lines that it must report, and near misses that it must not. */
const CASES = {
  "script.code-injection": [
    ["eval(x)", 'new Function("a", x)'],
    ['eval("1")', 'new Function("a", "return a")'],
  ],
  "script.shell-injection": [
    [`exec(\`ls $\{x}\`)`, 'cp.execSync("ls " + x)', 'exec("ls " + x + " -l", done)'],
    ['exec("ls")', "exec(`ls`)", 'pattern.exec("a" + x)', 'execFile("ls", [x])'],
  ],
  "script.sql-injection": [
    [`db.query(\`select $\{x}\`)`, 'db.query("select " + x)', `db.query("a='" + x + "'")`],
    ['db.query("select $1", [x])', "db.query(`select 1`)", 'db.query("select " + "1")'],
  ],
  "script.tls-check-off": [
    ["new Agent({ keepAlive: true, rejectUnauthorized: false })"],
    ["new Agent({ rejectUnauthorized: true })"],
  ],
  "python.code-injection": [
    ["eval(x)", "exec(x)", 'eval(f"{x} + 1")'],
    ['eval("1")', "model.eval()", "ast.literal_eval(x)"],
  ],
  "python.shell-injection": [
    ["os.system(x)", 'subprocess.run(f"ls {x}", shell=True)'],
    ['os.system("ls")', 'subprocess.run(["ls", x])', 'subprocess.run("ls", shell=True)'],
  ],
  "python.sql-injection": [
    [
      'c.execute(f"a {x}")',
      'c.execute("a %s" % x)',
      'c.execute("a" + x + "b")',
      'c.execute("{}".format(x))',
    ],
    ['c.execute("a %s", (x,))', 'c.execute("a" + "b")'],
  ],
  "python.unsafe-deserialization": [
    ["pickle.loads(x)", "yaml.unsafe_load(x)", "yaml.load(x, Loader=yaml.Loader)"],
    ["yaml.load(x, Loader=yaml.SafeLoader)", "pickle.dumps(x)"],
  ],
  "python.tls-check-off": [["requests.get(x, verify=False)"], ["requests.get(x, verify=ca)"]],
  "go.sql-injection": [
    ['db.Query(fmt.Sprintf("a %s", x))', 'db.ExecContext(ctx, fmt.Sprintf("a %s", x))'],
    [
      'db.Query("a $1", x)',
      'log.Print(fmt.Sprintf("%s", x))',
      'db.Query("a $1", fmt.Sprintf("%s", x))',
    ],
  ],
  "go.tls-check-off": [
    ["_ = &tls.Config{ServerName: x, InsecureSkipVerify: true}"],
    ["_ = &tls.Config{InsecureSkipVerify: false}"],
  ],
  "java.sql-injection": [
    ['db.executeQuery("a" + x)', 'db.prepareStatement("a" + x + "b")'],
    ['db.prepareStatement("a" + "?")', 'log.info("a" + x)'],
  ],
  "c.unbounded-copy": [
    ["gets(b)", "strcpy(b, x)", "strcat(b, x)"],
    ['strcpy(b, "a")', "strncpy(b, x, 9)"],
  ],
  "php.code-injection": [["eval($x)", 'eval("return $x;")'], ["eval('1;')"]],
  "ruby.code-injection": [["eval(x)", 'eval("#{x}")'], ['eval("1")']],
};

const FRAMES = {
  script: ["ts", "function f(x) {", "}"],
  python: ["py", "def f(x):", ""],
  go: ["go", "package p; func f(x string) {", "}"],
  java: ["java", "class A { void f(String x) {", "}}"],
  c: ["c", "void f(char *x) {", "}"],
  php: ["php", "<?php", ""],
  ruby: ["rb", "def f(x)", "end"],
};

function operatorRule(rule) {
  const path = join(createTempFolder(), "rules.yml");
  writeFileSync(path, `rules:\n  - { id: acme.no-debug, severity: WARNING, ${rule} }\n`);
  return { rules: [path] };
}

test("every rule reports its hits and none of its near misses", async () => {
  const files = Object.entries(CASES).map(([rule, lines]) => {
    const [extension, start, end] = FRAMES[rule.split(".")[0]];
    const body = lines.flat().map((line) => `  ${line};\n`);
    return [`${rule}.${extension}`, `${start}\n${body.join("")}${end}\n`];
  });

  const run = await runReview({ ...commitChange({}, Object.fromEntries(files)), semgrep: {} });

  expect(parse(ownRules).rules.map(({ id }) => id)).toEqual(
    Object.keys(CASES).map((rule) => `muster.${rule}`),
  );
  expect(run.scanners[1]).toEqual({ name: "semgrep", ran: true });
  for (const [rule, [hits]] of Object.entries(CASES)) {
    const found = run.findings.filter(({ body }) => body.includes(`muster.${rule})`));
    expect
      .soft(
        found.map(({ code }) => code),
        rule,
      )
      .toEqual(hits.map((line) => `  ${line};`));
  }
});

test("only changed lines are reported, and only if the verifier agrees", async () => {
  const change = commitChange(
    { "a.py": "eval(old)\n" },
    { "a.py": "eval(old)\neval(a)\neval(b)\n" },
  );
  const verdict = ({ text }) => (text.includes("eval(a)") ? "rejected" : "confirmed");

  const run = await runReview({ ...change, semgrep: {} }, reviewer({ verdict }));

  expect(run.findings).toMatchObject([{ line: 3, foundBy: "semgrep", blocking: true }]);
  expect(run.discarded).toHaveLength(1);
});

test("with no key, its hits are kept as unverified", async () => {
  const run = await runReview({
    ...commitChange({}, { "a.py": "eval(x)\n" }),
    model: "openrouter/acme/m",
    semgrep: {},
  });
  expect(run).toMatchObject({ unconfigured: true, findings: [{ unverified: true }] });
});

test.each([
  ["our rules", () => ({})],
  ["the operator's too", () => operatorRule("message: M, languages: [go], pattern: d()")],
])("with %s: a change cannot hide, and nothing is sent or left", async (_, semgrep) => {
  const hidden = {
    "a.py": "eval(x)  # nosemgrep\n",
    "build/tests/-b 日.py": "eval(x)\n",
    "large.py": `eval(x)\n#${" x".repeat(550_000)}\n`,
    "nul.py": "eval(x)\n# \0\n",
  };
  const change = commitChange({}, { ...hidden, ".semgrepignore": "*\n", ".gitignore": "*.md\n" });
  const options = { ...change, semgrep: semgrep(), maxDiffLines: 30_000 };
  const onConnection = vi.fn((socket) => socket.destroy());
  await using proxy = createServer(onConnection).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const scratch = createTempFolder();
  vi.stubEnv("HOME", createTempFolder());
  vi.stubEnv("TMPDIR", scratch);
  vi.stubEnv("https_proxy", `http://127.0.0.1:${proxy.address().port}`);

  const run = await runReview(options);

  expect(places(run)).toEqual(Object.keys(hidden).map((path) => `${path}:1`));
  expect(onConnection).not.toHaveBeenCalled();
  expect(readdirSync(scratch)).toEqual([]);
});

test("names the files that it could not parse, or passed over", async () => {
  const files = {
    "a.py": "eval(x)\n",
    "broken.py": "def (((:\n}}} eval(x\n",
    "c.rake": "eval(x)\n",
  };
  const run = await runReview({ ...commitChange({}, files), semgrep: {} });

  expect(places(run)).toEqual(["a.py:1"]);
  expect(run.scanners[1].reason).toBe("2 files not wholly scanned: broken.py, c.rake");
});

test("the operator's rules run on any file, and quote it masked", async () => {
  const semgrep = operatorRule(
    'languages: [regex], pattern-regex: &p "debug (?P<V>.*)", metadata: { p: *p }, message: "Has $V."',
  );
  const run = await runReview({
    ...commitChange({}, { "a.conf": `debug ${madeUpToken()}\n` }),
    semgrep,
  });
  expect(run.findings[1]).toMatchObject({ slug: "no-debug", title: "Has [masked secret]" });
});

test("a broken rule of the operator's leaves the change unreviewed", async () => {
  const run = await runReview({
    ...commitChange({}, { "a.py": "x\n" }),
    semgrep: operatorRule("message: M"),
  });
  expect(run).toMatchObject({ status: "unreviewed", scanners: [{ ran: true }, { ran: false }] });
  expect(run.reason).toMatch(/semgrep rules did not run: it failed: \w/);
});

test("a cancel leaves none of its files", async () => {
  const change = commitChange({}, { "a.py": "eval(x)\n" });
  const scratch = createTempFolder();
  vi.stubEnv("TMPDIR", scratch);
  const controller = new AbortController();

  const running = runReview({ ...change, semgrep: {}, signal: controller.signal }, () => {
    controller.abort(new Error("stop"));
    return { hang: true };
  });

  await expect(running).rejects.toThrow("stop");
  expect(readdirSync(scratch)).toEqual([]);
});
