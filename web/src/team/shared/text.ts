/** The joiners are left alone, because Persian, Indic scripts and emoji need them. */
const invisible = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Spells out invisible characters, with which one name could pass for another. */
export const visibleName = (name: string) =>
  name.replace(invisible, (mark) => `[U+${mark.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}]`);

/** Whether someone has typed or pasted this name, as it is stored or as it is shown. */
export const isSameName = (typed: string, name: string) =>
  visibleName(typed).normalize() === visibleName(name).normalize();

export const formatInteger = new Intl.NumberFormat("en").format;

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export const formatDate = (time: string | Date) => dateFormat.format(new Date(time));
