import { joinSegments, Role, type Segment } from "./segments.ts";
import { TOKEN, UNSPACED_CHARACTER } from "./words.ts";

/** In UTF-16 code units, before cell borders are drawn. */
const MAX_SNIPPET_LENGTH = 300;
const MAX_COLUMNS_LENGTH = 150;
/** How much of the room that the match leaves may go before it. */
const LEAD_SHARE = 0.4;
const SENTENCE_START = /(?<=[.!?] |[。！？])(?!\p{Ll})/u;
const WORD_BREAK = new RegExp(String.raw`\s|${UNSPACED_CHARACTER.source}`, "v");
const LAST_SENTENCE_END = /^.*(?:(?=\n)|[.!?](?= \P{Ll})|[。！？])/su;
const LAST_WORD_END = new RegExp(String.raw`^.*(?=\s|(?!\p{M})${UNSPACED_CHARACTER.source})`, "sv");

/** Where tokens `first` to `last` of the text start and end. */
function spanOf(text: string, first: number, last: number): [start: number, end: number] {
  const tokens = text
    .matchAll(TOKEN)
    .drop(first)
    .take(last - first + 1)
    .toArray();
  return [tokens[0]!.index, tokens.at(-1)!.index + tokens.at(-1)![0].length];
}

/** The match with the text around it: from the start of a line or sentence to the end of one, where there is room. */
export function snippetOf(segments: readonly Segment[], firstToken: number, lastToken: number): string {
  const [matchStart, wholeEnd] = spanOf(joinSegments(segments), firstToken, lastToken);
  const text = joinSegments(upToNextTitle(segments, matchStart, wholeEnd));
  const matchEnd = Math.min(wholeEnd, matchStart + MAX_SNIPPET_LENGTH, text.length);
  const room = MAX_SNIPPET_LENGTH - (matchEnd - matchStart);

  const lineStart = text.lastIndexOf("\n", matchStart - 1) + 1;
  const earliest = Math.max(lineStart, matchStart - Math.floor(room * LEAD_SHARE));
  const lead = text.slice(earliest, matchStart);
  const sentenceStart = earliest === lineStart ? 0 : lead.search(SENTENCE_START);
  const wordStart = lead.search(WORD_BREAK);
  const start = earliest + (sentenceStart >= 0 ? sentenceStart : wordStart >= 0 ? wordStart : lead.length);

  const tail = text.slice(matchEnd, start + MAX_SNIPPET_LENGTH);
  const sentenceEnd = LAST_SENTENCE_END.exec(tail)?.[0].length ?? -1;
  // After a short match, such as a heading, part of the next sentence says more than none of it.
  const endsWell = sentenceEnd >= 0 && matchEnd + sentenceEnd - start > MAX_SNIPPET_LENGTH / 2;
  const end = matchEnd + (endsWell ? sentenceEnd : (LAST_WORD_END.exec(tail)?.[0].length ?? 0));

  const passage = `${sentenceStart < 0 ? "…" : ""}${text.slice(start, end).trim()}${endsWell || text[end] === "\n" ? "" : "…"}`;
  return `${columnsAt(segments, start)}${passage}`.replaceAll("\t", " | ").toWellFormed();
}

/** A row's figures mean nothing without the names of their columns. */
function columnsAt(segments: readonly Segment[], offset: number): string {
  let end = 0;
  const columns = segments.find(({ text }) => (end += text.length) > offset)?.columns;
  return columns && columns.length <= MAX_COLUMNS_LENGTH ? `${columns}\n` : "";
}

/** What stands in a margin is about something else, and so is the next title once some body text has been shown. */
function upToNextTitle(segments: readonly Segment[], matchStart: number, matchEnd: number): readonly Segment[] {
  let end = 0;
  let hasBody = false;
  const next = segments.findIndex(({ text, role }) => {
    const start = end;
    end += text.length;
    if (role === Role.margin) return start > matchStart;
    if (role === Role.title) return hasBody && start >= matchEnd;
    hasBody ||= role === Role.body && end > matchStart;
    return false;
  });
  return next < 0 ? segments : segments.slice(0, next);
}
