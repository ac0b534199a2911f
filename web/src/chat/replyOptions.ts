import { useMemo } from "react";
import type { ReplyOptions } from "../api/generated/graphql";
import { createPreferenceStore } from "../api/storage";
import { useStore } from "../api/store";
import { useViewer } from "../api/viewer";

export const modelPreference = createPreferenceStore("model", "");
export const thinkPreference = createPreferenceStore<"on" | "off">("think", "off");

/** Returns the options for the next reply, or undefined if the server has no model. */
export function useReplyOptions(): ReplyOptions | undefined {
  const { models } = useViewer();
  const preferredModel = useStore(modelPreference);
  const think = useStore(thinkPreference) === "on";
  const model = models.find(({ name }) => name === preferredModel) ?? models[0];
  return useMemo(() => model && { model: model.name, think }, [model, think]);
}
