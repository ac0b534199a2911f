import { isSample } from "../../sample/markers";
import { useConversations } from "../context";
import { useDataSources, useSwitchSource } from "../sources/useDataSources";

/** Starts imports into the selected data source, or into the default one while the sample data is selected. */
export function useStartImport() {
  const { conversationStore, importer } = useConversations();
  const { sources, current } = useDataSources();
  const switchSource = useSwitchSource();
  const target = isSample(current?.metadata) ? conversationStore.defaultSource : conversationStore.filter.get().source;
  // When the request names no data source, an account archive restores the data sources that it contains.
  const explicitSourceId = target === conversationStore.defaultSource ? undefined : target;
  return {
    targetName: sources.find(({ id }) => id === target)?.name,
    usesSourcesFromFile: explicitSourceId === undefined,
    start(files: File[]) {
      if (files.length === 0) return;
      switchSource(target);
      importer.add(files, explicitSourceId);
    },
  };
}
