import type { Tree } from "@muster/git-workspace";
import type { Masker } from "./masker.ts";
import { SourceFile } from "./source-file.ts";

/** A tree whose files come out masked, each read once. */
export class Sources {
  readonly tree: Tree;
  readonly #masker: Masker;
  readonly #files = new Map<string, Promise<SourceFile | undefined>>();

  constructor(tree: Tree, masker: Masker) {
    this.tree = tree;
    this.#masker = masker;
  }

  read(path: string): Promise<SourceFile | undefined> {
    const file = this.#files.get(path) ?? this.#load(path);
    this.#files.set(path, file);
    return file;
  }

  remember(file: SourceFile): void {
    this.#files.set(file.path, Promise.resolve(file));
  }

  async #load(path: string): Promise<SourceFile | undefined> {
    const content = await this.tree.read(path);
    return content && new SourceFile(path, content.kind, await this.#masker.mask(content.text));
  }
}
