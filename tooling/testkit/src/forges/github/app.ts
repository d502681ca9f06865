import { createPublicKey, generateKeyPairSync } from "node:crypto";
import { jwtVerify } from "jose";
import { tokenOf } from "../credentials.ts";
import type { Site, User } from "../stand-in/model.ts";
import { refuse } from "../stand-in/refusal.ts";
import { addUser } from "../stand-in/site.ts";
import { notFound, type Operations, repository } from "./call.ts";

const slug = "muster";
const longestJwtMs = 600_000;
const tokenLifeMs = 3_600_000;

/** A GitHub App that is installed on every repository, with the bot's role. */
export class GitHubApp {
  readonly id: number;
  readonly installationId: number;
  /** Who its installation token acts as. */
  readonly user: User;
  #privateKey: string | undefined;

  constructor(site: Site) {
    this.id = site.nextId();
    this.installationId = site.nextId();
    this.user = addUser(site, { login: `${slug}[bot]`, isBot: true, isUnderTest: true });
  }

  /** In PKCS #1, as GitHub hands it out. Made on first use, which takes a moment. */
  get privateKey(): string {
    this.#privateKey ??= generateKeyPairSync("rsa", {
      modulusLength: 2048,
      privateKeyEncoding: { type: "pkcs1", format: "pem" },
      publicKeyEncoding: { type: "spki", format: "pem" },
    }).privateKey;
    return this.#privateKey;
  }

  /** Those that take the App's own JWT, and no other token. */
  readonly operations: Operations = {
    "apps/get-authenticated": () => ({ id: this.id, slug, name: slug }),
    "apps/list-installations": () => [{ id: this.installationId, app_slug: slug }],
    "apps/get-repo-installation": (call) => {
      repository(call);
      return { id: this.installationId, app_slug: slug };
    },
    "apps/create-installation-access-token": ({ path }) => {
      if (Number(path.installation_id) !== this.installationId) notFound();
      const expires_at = new Date(Date.now() + tokenLifeMs).toISOString();
      return { token: this.user.token, expires_at, permissions: {}, repository_selection: "all" };
    },
  };

  async authenticate(request: Request): Promise<User> {
    const { payload } = await jwtVerify(tokenOf(request) ?? "", createPublicKey(this.privateKey), {
      algorithms: ["RS256"],
      requiredClaims: ["exp"],
      maxTokenAge: "1 hour",
    }).catch(() => refuse(401, { message: "A JSON web token could not be decoded" }));
    if (String(payload.iss) !== String(this.id)) refuse(401, { message: "Integration not found" });
    if (Number(payload.exp) * 1000 > Date.now() + longestJwtMs) {
      refuse(401, { message: "'Expiration time' claim ('exp') is too far in the future" });
    }
    return this.user;
  }
}
