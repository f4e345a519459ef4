/** With one space for each stretch of white space and control characters, and none at the ends. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();
