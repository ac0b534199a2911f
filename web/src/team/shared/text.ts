import { visibleName } from "../../ui/visibleName";

/** Whether someone has typed or pasted this name, as it is stored or as it is shown. */
export const isSameName = (typed: string, name: string) =>
  visibleName(typed).normalize() === visibleName(name).normalize();

export const formatInteger = new Intl.NumberFormat("en").format;

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export const formatDate = (time: string | Date) => dateFormat.format(new Date(time));
