/** The joiners are left alone, because Persian, Indic scripts and emoji need them. */
const invisible = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Spells out invisible characters, with which one name could pass for another. */
export const visibleName = (name: string) =>
  name.replace(invisible, (mark) => `[U+${mark.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}]`);
