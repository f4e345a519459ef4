/**
 * A worker's value for the canvas's `DISABLE_SYSTEM_FONTS_LOAD`. Listing the system's fonts can take longer than
 * drawing a page, and most files bring their own, so it waits for one that does not.
 */
export const UNTIL_NEEDED = "until-needed";
