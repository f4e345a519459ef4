// Patterns for the ways that prompts and answers write a page number. They need the flags `iu`.

const WORDS_BEFORE = [
  String.raw`pages?|pp?\.|pgs?\.?|slides?|halaman|hal\.|hlm\.?|trang|seiten?|s\.|p[aá]gin[ae]s?|p[aá]gs?\.`,
  String.raw`sayfa|stron\p{L}{1,2}|str\.|sidan?|стр\.?|страниц\p{L}{0,2}|сторін\p{L}{2}|\p{L}{0,3}صفح[ةه]|ב?עמוד|पृष्ठ|पेज`,
].join("|");
export const PAGE_WORD_BEFORE = String.raw`(?:(?<![\p{sc=Latin}\p{sc=Cyrillic}.'’])(?:${WORDS_BEFORE}|p(?=\d{1,4}\b))|หน้า(?:ที่)?)`;
export const PAGE_WORD_AFTER = "(?:[页頁쪽]|ページ|페이지)";
export const RANGE_WORD = String.raw`\s?(?:[\p{Dash}~〜到至]|to|through|thru|bis|à|al?|sampai|hingga|ถึง|đến|から)\s?`;
export const LIST_WORD = String.raw`\s?(?:,\s?and|[,、&和と]|and|or|und|et|y|e|dan|และ|và|и)\s?`;

export const ENGLISH_NUMBERS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );
