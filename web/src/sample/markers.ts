/**
 * These markers distinguish sample data from the user's own data. They are separate from the sample's content so that
 * the app's first load stays small.
 */

export const SAMPLE_SOURCE_NAME = "Sample data";
export const SAMPLE_TAG = "sample";
export const SAMPLE_ID_PREFIX = "thoughtline-sample:";

/** Sample data sources, conversations and sessions all have `sample: true` in their metadata. */
export function isSample(metadata: unknown): boolean {
  return typeof metadata === "object" && metadata !== null && "sample" in metadata && metadata.sample === true;
}
