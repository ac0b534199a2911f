import type { ReplyOptions } from "../api/generated/graphql";
import { preference } from "../api/storage";
import { useStore } from "../api/store";
import { useViewer } from "../api/viewer";

export const chosenModel = preference("model", "");
export const thinking = preference<"on" | "off">("think", "off");

/** How the next reply is to be written; undefined where the server has no model. */
export function useReplyOptions(): ReplyOptions | undefined {
  const { models } = useViewer();
  const chosen = useStore(chosenModel);
  const think = useStore(thinking) === "on";
  const model = models.find(({ name }) => name === chosen) ?? models[0];
  return model && { model: model.name, think };
}
