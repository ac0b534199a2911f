import { v7 as uuid } from "uuid";

/** Gives an input an id unless it has one. The id is what makes its write safe to repeat. */
export const withId = <T extends { id?: string | null }>(input: T) => ({ ...input, id: input.id ?? uuid() });
