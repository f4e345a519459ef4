/** A date as some text writes it. */
export interface WrittenDate {
  start: number;
  end: number;
  /** Each day that it can mean, as `2024-03-05`, or the month, as `2024-03`. */
  days: string[];
}

const LOCALES = "en id th de fr es pt it nl pl ru tr sv".split(" ");
const BUDDHIST_ERA = 543;
/** No document speaks of such a year in any other era. */
const FIRST_BUDDHIST_YEAR = 2400;

const fold = (name: string): string => name.toLowerCase().replace(/\.$/, "");

function monthNames(): Map<string, number> {
  const names = new Map([["sept", 9]]);
  for (const locale of LOCALES) {
    for (const length of ["long", "short"] as const) {
      // Beside a day, Slavic months take another ending.
      for (const day of ["numeric", undefined] as const) {
        const format = new Intl.DateTimeFormat(locale, { month: length, day, timeZone: "UTC" });
        for (let month = 1; month <= 12; month++) {
          const name =
            format.formatToParts(Date.UTC(2000, month - 1)).find(({ type }) => type === "month")?.value ?? "";
          if (/\p{L}/u.test(name) && !names.has(fold(name))) names.set(fold(name.normalize("NFKC")), month);
        }
      }
    }
  }
  return names;
}

let known: { months: Map<string, number>; pattern: RegExp } | undefined;

function dateWords(): NonNullable<typeof known> {
  const months = monthNames();
  const names = [...months.keys()].sort((a, b) => b.length - a.length).map((name) => name.replaceAll(".", "\\."));
  const month = String.raw`(?<![\p{sc=Latin}\p{sc=Cyrillic}])(?:${names.join("|")})\.?`;
  const day = String.raw`\d{1,2}(?:st|nd|rd|th|er|\.)?`;
  const year = String.raw`,? ?(?:de |of |พ\.ศ\. ?|ค\.ศ\. ?)?\d{4}`;
  const forms = [
    String.raw`\d{4}(?:[-/.]\d{1,2}[-/.]\d{1,2}| ?[年년] ?\d{1,2} ?[月월](?: ?\d{1,2} ?[日일号])?)`,
    String.raw`\d{1,2}(?<mark>[-/.])\d{1,2}\k<mark>(?:\d{4}|\d\d)`,
    `${day}(?: day of | of | de |[- ])?${month}(?:-?${year}|-\\d\\d)`,
    `${month}(?: ${day}(?!\\d))?${year}`,
  ];
  return { months, pattern: new RegExp(String.raw`(?<!\d)(?:${forms.join("|")})(?!\d)`, "giu") };
}

/** Whether `05/03/2024` has the day first, where the text's other dates all agree. */
export function isDayFirst(text: string): boolean | undefined {
  const dayFirst = /(?<![\d./-])(?:1[3-9]|2\d|3[01])[-/.](?:0?\d|1[0-2])[-/.]\d{4}/.test(text);
  const monthFirst = /(?<![\d./-])(?:0?\d|1[0-2])[-/.](?:1[3-9]|2\d|3[01])[-/.]\d{4}/.test(text);
  return dayFirst === monthFirst ? undefined : dayFirst;
}

function daysOf(year: string, month: number, day?: number): string[] {
  if (!(month >= 1 && month <= 12) || (day !== undefined && !(day >= 1 && day <= 31))) return [];
  const full = year.length === 2 ? [2000, 1900].map((century) => century + Number(year)) : [Number(year)];
  const rest = [month, day].flatMap((part) => (part === undefined ? [] : String(part).padStart(2, "0")));
  return full.map((each) => [each >= FIRST_BUDDHIST_YEAR ? each - BUDDHIST_ERA : each, ...rest].join("-"));
}

/** `text` has ASCII digits and plain spaces. */
export function datesIn(text: string, dayFirst?: boolean): WrittenDate[] {
  if (!/\d{4}|\d[-/.]\w+[-/.]\d/.test(text)) return [];
  known ??= dateWords();
  const { months, pattern } = known;
  return Array.from(text.matchAll(pattern)).flatMap(({ 0: date, index }) => {
    const [first = "", second, third] = date.match(/\d+/g) ?? [];
    const named = date
      .match(/\p{L}[\p{L}\p{M}.]*/gu)
      ?.flatMap((word) => months.get(fold(word.replace(/[พค]\.ศ\.$/, ""))) ?? [])[0];
    let days: string[];
    if (named) days = second ? daysOf(second, named, Number(first)) : daysOf(first, named);
    else if (first.length === 4) days = daysOf(first, Number(second), third ? Number(third) : undefined);
    else {
      const readings = [
        daysOf(third ?? "", Number(second), Number(first)),
        daysOf(third ?? "", Number(first), Number(second)),
      ];
      days = dayFirst === undefined ? readings.flat() : (readings[dayFirst ? 0 : 1] ?? []);
    }
    return days.length > 0 ? { start: index, end: index + date.length, days } : [];
  });
}
