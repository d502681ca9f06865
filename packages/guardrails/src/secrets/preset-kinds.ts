import { type Span, spansOf } from "./span.ts";

export interface Kind {
  label: string;
  /** Found in every secret of this kind, and far cheaper to search for than the rule's pattern. */
  clue: RegExp;
  /** Where the secret is, as offsets from the start of what the rule matched. Default: all of it. */
  locate?: (match: string, following: string) => Span[];
}

const PLACEHOLDER = /^(?:\$[a-z_]+|%\(\w+\)s|<.*>|\[\w+\]|x-oauth-basic)$/i;

/** A weak password for a real host is a leak. One of these, for a host that nobody owns, is a sample. */
const STOCK_PASSWORD = /^(?:my|your|test)?[-_]?(?:pass|passwd|password|pwd|secret|test|changeme)$/i;
const RESERVED_HOST =
  /^(?:[\w-]+\.){0,8}(?:example(?:\.(?:com|org|net))?|test|invalid|localhost)(?![\w.-])|^127\.0\.0\.1\b/i;

const VAULT = { label: "Vault token", clue: /hv[sbr]\./ };
const VERCEL = { label: "Vercel token", clue: /vc[piark]_/ };
const GRAFANA = { label: "Grafana token", clue: /gl(?:c|sa)_/ };

/**
 * What the preset reports, by message id. Left out: AWS account ids, which are no secret, and the
 * three messages that depend on a file's name, whose secrets own-rules.ts finds in any file.
 */
export const PRESET_KINDS: Record<string, Kind> = {
  ANTHROPIC_API_KEY: { label: "Anthropic key", clue: /sk-ant-/ },
  AWSAccessKeyID: { label: "AWS access key id", clue: /A(?:KIA|SIA|3T)/, locate: awsKeyId },
  AWSSecretAccessKey: { label: "AWS secret key", clue: /secret_?access_?key/i },
  BasicAuth: { label: "URL password", clue: /:\/\/[\w-]{1,256}:[\w-]{1,256}@/, locate: passwords },
  DATABRICKS_PERSONAL_ACCESS_TOKEN: { label: "Databricks token", clue: /dapi/ },
  DOCKER_PERSONAL_ACCESS_TOKEN: { label: "Docker token", clue: /dckr_pat_/ },
  FIGMA_PERSONAL_ACCESS_TOKEN: { label: "Figma token", clue: /figd_/ },
  GITHUB_TOKEN: { label: "GitHub token", clue: /gh[pousr]_|github_pat_/ },
  GITLAB_PERSONAL_ACCESS_TOKEN: { label: "GitLab token", clue: /glpat-/ },
  GRAFANA_CLOUD_API_TOKEN: GRAFANA,
  GRAFANA_SERVICE_ACCOUNT_TOKEN: GRAFANA,
  GROQ_API_KEY: { label: "Groq key", clue: /gsk_/ },
  HASHICORP_VAULT_BATCH_TOKEN: VAULT,
  HASHICORP_VAULT_RECOVERY_TOKEN: VAULT,
  HASHICORP_VAULT_SERVICE_TOKEN: VAULT,
  HUGGINGFACE_USER_ACCESS_TOKEN: { label: "Hugging Face token", clue: /hf_/ },
  IncomingWebhook: { label: "Slack webhook", clue: /hooks\.slack\.com/i },
  LINEAR_API_TOKEN: { label: "Linear token", clue: /lin_api_/ },
  MongoDBConnection: { label: "MongoDB password", clue: /mongodb(?:\+srv)?:/i, locate: passwords },
  MySQLConnection: { label: "MySQL password", clue: /mysqlx?:/i, locate: passwords },
  NOTION_INTEGRATION_TOKEN: { label: "Notion token", clue: /ntn_/ },
  NPM_ACCESS_TOKEN: { label: "npm token", clue: /npm_/ },
  OPENAI_TOKEN: { label: "OpenAI key", clue: /T3BlbkFJ/ },
  OPS_TOKEN: { label: "1Password token", clue: /ops_ey/ },
  PackageJSON_xOauthToken: { label: "GitHub token", clue: /:x-oauth-basic@/, locate: urlUser },
  PostgreSQLConnection: {
    label: "PostgreSQL password",
    clue: /postgres(?:ql)?:/i,
    locate: passwords,
  },
  PrivateKey: { label: "Private key", clue: /PRIVATE KEY/ },
  SENDGRID_KEY: { label: "SendGrid key", clue: /SG\./ },
  SHOPIFY_KEY: { label: "Shopify key", clue: /shp(?:pa|ca|at|ss)_/ },
  SLACK_TOKEN: { label: "Slack token", clue: /xox[bpaor]-|xapp-/, locate: slackToken },
  VERCEL_AI_GATEWAY_API_KEY: VERCEL,
  VERCEL_APP_ACCESS_TOKEN: VERCEL,
  VERCEL_APP_REFRESH_TOKEN: VERCEL,
  VERCEL_INTEGRATION_TOKEN: VERCEL,
  VERCEL_PERSONAL_ACCESS_TOKEN: VERCEL,
};

/** The rule also matches the ids of users, roles and policies. */
function awsKeyId(match: string): Span[] {
  return spansOf(/^A(?:KIA|SIA|3T)\w+/g, match);
}

/** The rules match up to the next space, which would mask closing quotes and the code after them. */
function passwords(match: string): Span[] {
  const credentials = match.matchAll(/(:\/\/([^:/]+):)([^/"'`]+)@/g);
  return Array.from(credentials).flatMap(({ 1: lead = "", 2: user, 3: password = "", index }) => {
    const start = index + lead.length;
    const end = start + password.length;
    const isSample = STOCK_PASSWORD.test(password) && RESERVED_HOST.test(match.slice(end + 1));
    return isSample || password === user || PLACEHOLDER.test(password) ? [] : [{ start, end }];
  });
}

/** The rule matches from the first URL on the line. */
function urlUser(match: string): Span[] {
  return spansOf(/(?<=^|\/)\w{20,}$/g, match);
}

/** The rule stops before a part of over 40 characters, and takes `xoxb-your-token` for a token. */
function slackToken(match: string, following: string): Span[] {
  return /\d/.test(match) ? spansOf(/^[\w-]+/g, match + following) : [];
}
