import { isSample } from "../../sample/markers";
import { useConversations } from "../context";
import { useDataSources, useSwitchSource } from "../sources/useDataSources";

/** Starts imports into the selected data source, or into the default one while the sample data is selected. */
export function useStartImport() {
  const { conversationStore, importer } = useConversations();
  const { sources, current } = useDataSources();
  const switchSource = useSwitchSource();
  const target = isSample(current?.metadata) ? conversationStore.defaultSource : conversationStore.filter.get().source;
  const usesSourcesFromFile = target === conversationStore.defaultSource;
  return {
    targetName: sources.find(({ id }) => id === target)?.name,
    usesSourcesFromFile,
    /** Asks the user about the files first. An import cannot be undone in one step. */
    start: (files: File[]) => importer.offered.set([...importer.offered.get(), ...files]),
    startNow(files: File[], keepSources = usesSourcesFromFile) {
      if (files.length === 0) return;
      switchSource(keepSources ? conversationStore.defaultSource : target);
      // When the request names no data source, an account archive restores the data sources that it contains.
      importer.add(files, keepSources ? undefined : target);
    },
  };
}
