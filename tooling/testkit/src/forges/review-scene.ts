import { createRepo, type Files, type Repo } from "../git-repo.ts";
import type { ModelRequest, Script } from "../model/conversation.ts";
import { reviewer, type ScriptedFinding } from "../model/reviewer.ts";
import { type ScriptedModel, startScriptedModel } from "../model/scripted-model.ts";
import type {
  MergeRequestOptions,
  RepositoryOptions,
  StoredThread,
  TestForge,
  TestMergeRequest,
  TestRepository,
} from "./test-forge.ts";

export interface ReviewSceneOptions
  extends Partial<MergeRequestOptions>,
    Omit<RepositoryOptions, "from"> {
  /** The target's files. */
  base?: Files;
  /** What the merge request changes. */
  change: Files;
}

/** A merge request, and a model that finds each line written as `fault("slug")`. */
export interface ReviewScene {
  server: TestForge;
  /** On the merge request's branch. */
  local: Repo;
  repository: TestRepository;
  request: TestMergeRequest;
  model: ScriptedModel;
  /** What the model does from now on. It starts as `faultFinder()`. */
  script: Script;
  /** Commits and pushes, and gives the new head. */
  push(files: Files): Promise<string>;
  /** Commits to the target, and brings that into the merge request. */
  catchUp(how: "rebase" | "merge", files: Files): Promise<string>;
  /** The one summary note. */
  summary(): Promise<string>;
  /** For each finding with a thread, sorted: its slug, and whether it is open, fixed or dismissed. */
  threadStates(): Promise<string[]>;
  /** The newest thread about that slug. */
  threadOf(slug: string): Promise<StoredThread>;
}

export async function setReviewScene(
  server: TestForge,
  { base = { "README.md": "Shop\n" }, change, botRole, path, ...options }: ReviewSceneOptions,
): Promise<ReviewScene> {
  server.traffic.reset();
  const local = createRepo(base);
  const repository = await server.createRepository({ from: local.dir, botRole, path });
  local.git("switch", "--create", "feature");
  local.commit(change);
  const request = await repository.openMergeRequest({ branch: "feature", ...options });
  const model = await startScriptedModel((asked) => scene.script(asked));

  const scene: ReviewScene = {
    ...{ server, local, repository, request, model },
    script: faultFinder(),
    push(files) {
      local.commit(files);
      return request.push();
    },
    async catchUp(how, files) {
      local.git("switch", "main");
      local.commit(files);
      await repository.push("main");
      local.git("switch", "feature");
      local.git(how, "main");
      return request.push({ force: true });
    },
    async summary() {
      const [summary, ...others] = (await request.comments()).filter(
        ({ author, body }) =>
          author === server.users.bot.login && /^### Muster review(?!, continued)/.test(body),
      );
      if (!summary || others.length > 0) throw new Error("There is not exactly one summary");
      return summary.body;
    },
    threadStates: async () => (await request.threads()).flatMap(statesIn).sort(),
    async threadOf(slug) {
      const thread = (await request.threads()).findLast(({ comments }) =>
        comments.some(({ body }) => body.includes(`Fault ${slug}`)),
      );
      if (!thread) throw new Error(`No thread is about ${slug}`);
      return thread;
    },
  };
  return scene;
}

function statesIn({ comments }: StoredThread): string[] {
  return comments.flatMap(({ body }) => {
    const [, outcome = "open", slug] =
      /(?:(Fixed|Dismissed)[^:\n]*: )?Fault ([\w-]+)/.exec(body) ?? [];
    return slug ? `${slug} ${outcome.toLowerCase()}` : [];
  });
}

/** A Python file with a function for each entry, which holds that entry's lines. */
export function functions(bodies: Record<string, string | string[]>): string {
  return Object.entries(bodies)
    .map(([name, body]) => [`def ${name}(order):`, body, "return order"].flat().join("\n    "))
    .join("\n\n\n")
    .concat("\n");
}

export function fault(slug: string): string {
  return `fault("${slug}")`;
}

/**
 * Reports the faults on added lines, as `describe` words them. It confirms a candidate for as long
 * as it is shown that code.
 */
export function faultFinder(
  describe: (finding: ScriptedFinding) => ScriptedFinding | ScriptedFinding[] = (same) => same,
): Script {
  return (request) =>
    reviewer({
      findings: () => addedFaults(request).flatMap(describe),
      verdict({ text }) {
        const [evidence = ""] = request.text.split("<candidate id=");
        return evidence.includes(/fault\(".*"\)/.exec(text)?.[0] ?? "") ? "confirmed" : "rejected";
      },
    })(request);
}

function addedFaults({ text }: ModelRequest): ScriptedFinding[] {
  return [...text.matchAll(/<changed_file>\n(\S+)(.*?)<\/changed_file>/gs)].flatMap(
    ([, path = "", diff = ""]) =>
      [...diff.matchAll(/^\+(.*fault\("(.*)"\).*)/gm)].map(([, quote = "", slug]) => ({
        ...{ path, quote, slug },
        title: `Fault ${slug}`,
      })),
  );
}
