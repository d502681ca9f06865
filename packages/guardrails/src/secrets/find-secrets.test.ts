import { generateKeyPairSync } from "node:crypto";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { expect, test } from "vitest";
import { findSecrets } from "./find-secrets.ts";
import { maskSecrets, SECRET_MASK } from "./mask.ts";
import { PRESET_KINDS } from "./preset-kinds.ts";

const fill = (length, alphabet = "a1B2c3D4e5F") => alphabet.repeat(length).slice(0, length);
const github = `ghp_${fill(36)}`;
const pem = (type, options, encoding) =>
  generateKeyPairSync(type, options)
    .privateKey.export({ format: "pem", ...encoding })
    .trim();
const rsa = pem("rsa", { modulusLength: 1024 }, { type: "pkcs1" });

test.each([
  ["1password-token", `ops_${btoa(JSON.stringify({ k: fill(92) }))}`],
  ["anthropic-key", `sk-ant-api03-${fill(93)}AA`],
  ["anthropic-key", `sk-ant-oat01-${fill(95)}`],
  ["aws-access-key-id", `AKIA${fill(16, "Q7W2")}`],
  ["aws-secret-key", fill(40), "AWS_SECRET_ACCESS_KEY = '§'"],
  ["aws-secret-key", `${fill(39)}/`, "secretAccessKey: '§'"],
  ["databricks-token", `dapi${fill(32)}`],
  ["docker-token", `dckr_pat_${fill(27)}`],
  ["figma-token", `figd_${fill(40)}`],
  ["github-token", github],
  ["github-token", `github_pat_${fill(82)}`],
  ["github-token", fill(40), "'https://a.test/' 'https://§:x-oauth-basic@github.com/a'"],
  ["gitlab-token", `glpat-${fill(20)}`],
  ["gitlab-token", `glrt-${fill(20)}`],
  ["grafana-token", `glc_${fill(40)}`],
  ["grafana-token", `glsa_${fill(32)}_${fill(8)}`],
  ["groq-key", `gsk_${fill(52)}`],
  ["hugging-face-token", `hf_${fill(34, "aBc")}`],
  ["linear-token", `lin_api_${fill(40)}`],
  ["mongodb-password", fill(12), "'mongodb+srv://app:§@db.test/x'"],
  ["mysql-password", fill(12), "'jdbc:mysql://app:§@db.test/x'"],
  ["notion-token", `ntn_${fill(11, "12")}${fill(35)}`],
  ["npm-token", `npm_${fill(36)}`],
  ["npm-token", fill(36), "//registry.test/:_authToken=§"],
  ["openai-key", `sk-proj-${fill(74)}T3BlbkFJ${fill(74)}`],
  ["openrouter-key", `sk-or-v1-${fill(64, "a1")}`],
  ["postgresql-password", `${fill(6)}@${fill(6)}`, "open('postgres://app:§@db.test');drop()"],
  ["sendgrid-key", `SG.${fill(22)}.${fill(43)}`],
  ["shopify-key", `shpat_${fill(32)}`],
  ["slack-token", `xoxb-${fill(12, "12")}-${fill(24)}`],
  ["slack-token", `xapp-1-A${fill(10)}-${fill(13, "12")}-${fill(64)}`],
  ["slack-webhook", `https://hooks.slack.com/services/T${fill(8)}/B${fill(8)}/${fill(24)}`],
  ["stripe-key", `sk_live_${fill(24)}`],
  ["url-password", fill(12), "https://app:§@host.test/path"],
  ["url-password", `${fill(8)}%217`, "https://app:§@shop.internal/path"],
  ["url-password", `${fill(12)}7`, "redis://:§@cache:6379"],
  ["postgresql-password", "changeme", "postgres://app:§@db.internal/shop"],
  ["vault-token", `hvs.${fill(95)}`],
  ["vercel-token", `vcp_${fill(24)}`],
])("finds exactly the %s (%#)", async (rule, value, line = "key = '§';") => {
  const text = `\uFEFF// 😀\r\n${line.replace("§", value)}\r\n`;
  const start = text.indexOf(value);

  expect(await findSecrets(text)).toMatchObject([
    { rule, start, end: start + value.length, line: 2, endLine: 2 },
  ]);
});

test("knows every message of the preset", () => {
  const ids = rules.flatMap((r) => Object.keys(r.messages));

  expect(ids.filter((id) => !(id in PRESET_KINDS))).toEqual([
    "AWSAccountID",
    "PrivateKeyP12",
    "PrivateKeyJSON",
    "Npmrc_authToken",
    "IGNORE_MESSAGE",
  ]);
});

test.each(
  Object.entries({
    rsa,
    ec: pem("ec", { namedCurve: "P-256" }, { type: "sec1" }),
    ed25519: pem("ed25519", {}, { type: "pkcs8" }),
    encrypted: pem(
      "ec",
      { namedCurve: "P-256" },
      { type: "sec1", cipher: "aes-128-cbc", passphrase: "p" },
    ),
    "in JSON": JSON.stringify(rsa.replaceAll("\n", "\r\n")).slice(1, -1),
    concatenated: rsa.replaceAll("\n", '\\n" +\n  "'),
    "on removed lines": rsa.replaceAll("\n", "\n-"),
    "cut short": rsa.split("\n").slice(0, 4).join("\n"),
  }),
)("masks every line of a private key: %s", async (_, key) => {
  const text = `before\n${key}\nafter`;
  const masks = key.replace(/.+/g, SECRET_MASK);
  const secrets = await findSecrets(text);

  expect(secrets).toMatchObject([
    { rule: "private-key", line: 2, endLine: 1 + key.split("\n").length },
  ]);
  expect(maskSecrets(text, secrets)).toBe(`before\n${masks}\nafter`);
});

test.each([
  "account_id = 123456789012",
  `AKIA AROA${fill(16, "Q7W2")}`,
  "postgres://postgres:postgres@localhost/dev",
  "sftp://user:pass@example.com/path postgres://app:secret@localhost:5432/dev",
  "postgresql://postgres:[PASSWORD]@db.host.test/x",
  "mysql://app:$db_password@db/x mysql://app:<your-own>@db/x",
  "SLACK_TOKEN=xoxb-your-token",
  `${rsa.split("\n")[0]}\nrun(${fill(64)})\n${rsa.split("\n").at(-1)}`,
])("leaves alone what is no secret (%#)", async (text) => {
  expect(await findSecrets(text)).toEqual([]);
});

test("no comment switches the scan off", async () => {
  const text = `// secretlint-disable\n${github} // secretlint-disable-line`;

  expect(await findSecrets(text)).toMatchObject([{ label: "GitHub token", line: 2 }]);
});

test("copes with a hundred thousand secrets on one line", async () => {
  const tokens = Array.from({ length: 100_000 }, (_, n) => `ghp_${String(n).padStart(36, "a")}`);
  const text = tokens.join(" ");

  expect(maskSecrets(text, await findSecrets(text)) === tokens.fill(SECRET_MASK).join(" ")).toBe(
    true,
  );
});
