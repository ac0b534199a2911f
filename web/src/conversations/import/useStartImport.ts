import { isSample } from "../../sample/marks";
import { useConversations } from "../context";
import { useDataSources, useSwitchSource } from "../sources/useDataSources";

/** Imports into the data source that is shown, but never among the sample data. */
export function useStartImport() {
  const { directory, importer } = useConversations();
  const { sources, current } = useDataSources();
  const switchSource = useSwitchSource();
  const target = isSample(current?.metadata) ? directory.defaultSource : directory.view.get().source;
  // Naming no data source lets an account's archive restore its own.
  const named = target === directory.defaultSource ? undefined : target;
  return {
    targetName: sources.find(({ id }) => id === target)?.name,
    keepsSources: named === undefined,
    start(files: File[]) {
      if (files.length === 0) return;
      switchSource(target);
      importer.add(files, named);
    },
  };
}
