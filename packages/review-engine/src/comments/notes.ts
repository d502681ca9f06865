import { byImportance, type Message, paragraphs, renderMessage } from "@muster/core-domain";
import { encodeMarker } from "../memory/markers.ts";
import { isRecord, type Links, type Listed, listFindings, toStored } from "./listing.ts";
import { type SummaryInput, summaryMessage } from "./summary.ts";

export interface Note {
  message: Message;
  /** Those of the records that it holds. */
  keys: string[];
}

/**
 * The summary, and then the notes that hold the findings for which it has no room. `overflow` gives
 * the keys in each such note as it stands.
 *
 * A record only ever moves to a later note. So none is lost in a crash, as long as the new notes are
 * written first, and then the others from last to first.
 */
export function layOutNotes(
  input: SummaryInput,
  overflow: readonly (readonly string[])[],
  maxLength: number,
): Note[] {
  const homes = new Map(overflow.flatMap((keys, index) => keys.map((key) => [key, index + 1])));
  const all = [...input.ledger.records, ...(input.unverified ?? [])].sort(byImportance);
  const notes: Note[] = [];
  let homeless: Listed[] = [];

  for (let index = 0; index <= overflow.length || homeless.length > 0; index++) {
    const compose = (held: Listed[]): Message =>
      index === 0 ? summaryMessage(input, held) : overflowMessage(held, input);
    const own = all.filter((one) => ((isRecord(one) && homes.get(one.key)) || 0) === index);
    const waiting = [...own, ...homeless];
    const count = countThatFits(waiting, input, maxLength - lengthOf(compose([])));
    // Without the one, a finding larger than any note would make notes for ever.
    const held = waiting.splice(0, index === 0 ? count : Math.max(count, 1)).sort(byImportance);
    notes.push({ message: compose(held), keys: held.filter(isRecord).map(({ key }) => key) });
    homeless = waiting;
  }
  return notes;
}

/** A finding takes no more room among others than in a note of its own. */
function countThatFits(findings: readonly Listed[], links: Links, room: number): number {
  let used = 0;
  for (const [index, finding] of findings.entries()) {
    used += lengthOf(overflowMessage([finding], links));
    if (used > room) return index;
  }
  return findings.length;
}

function overflowMessage(findings: readonly Listed[], links: Links): Message {
  return {
    text: paragraphs(
      "### Muster review, continued",
      listFindings(findings, links) || "Nothing that was listed here is still open.",
    ),
    marker: encodeMarker({ type: "overflow", records: toStored(findings, links) }),
  };
}

function lengthOf(message: Message): number {
  return renderMessage(message, { maxLength: Infinity }).length;
}
