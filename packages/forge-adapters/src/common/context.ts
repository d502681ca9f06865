import {
  type Anchor,
  type Capabilities,
  type ForgeUser,
  type Message,
  renderMessage,
  renderTitle,
} from "@muster/core-domain";
import { Client, type ClientOptions } from "../http/client.ts";
import type { TransportOptions } from "../http/transport.ts";

/** What every adapter is made from. */
export interface Connection extends Pick<TransportOptions, "token" | "fetch" | "mask" | "signal"> {
  url: string;
}

/** What sets one forge apart in the code that all of them share. */
interface Dialect extends Pick<ClientOptions, "apiUrl" | "paging" | "headers"> {
  capabilities: Capabilities;
  whoAmI(client: Client): Promise<ForgeUser>;
  /** The fence for a one-click suggestion that replaces this many lines. */
  suggestionFence?(lines: number): string;
}

/** What the parts of an adapter share. */
export interface Context {
  url: string;
  client: Client;
  token(): Promise<string>;
  me(): Promise<ForgeUser>;
  render(message: Message, anchor?: Anchor): string;
  title(text: string, maxLength?: number): string;
}

const MAX_TITLE_LENGTH = 255;

export function createContext(connection: Connection, dialect: Dialect): Context {
  const { url, token, mask } = connection;
  const { maxCommentLength, maxSuggestionLines } = dialect.capabilities;
  const client = new Client({ ...connection, ...dialect });
  let me: Promise<ForgeUser> | undefined;

  function suggestionFence(anchor: Anchor | undefined): string | undefined {
    if (anchor?.newLine === undefined) return undefined;
    const lines = anchor.newLine - (anchor.startLine ?? anchor.newLine) + 1;
    return lines >= 1 && lines <= maxSuggestionLines ? dialect.suggestionFence?.(lines) : undefined;
  }

  return {
    url,
    client,
    token,
    me() {
      me ??= dialect.whoAmI(client).catch((error: unknown) => {
        me = undefined;
        throw error;
      });
      return me;
    },
    render: (message, anchor) =>
      renderMessage(message, {
        maxLength: maxCommentLength,
        mask,
        suggestionFence: suggestionFence(anchor),
      }),
    title: (text, maxLength = MAX_TITLE_LENGTH) => renderTitle(text, { maxLength, mask }),
  };
}
