import { mutate, query } from "../api/client";
import { errorCode } from "../api/errors";
import {
  ChangeDataSourceDocument,
  DataSourcesDocument,
  NewDataSourceDocument,
  RemoveConversationDocument,
  RemoveDataSourceDocument,
  RemoveSampleSessionDocument,
  SampleConversationsDocument,
  SampleSessionsDocument,
} from "../api/generated/graphql";
import { importFile } from "../conversations/import/upload";
import { addApproval } from "./approval";
import { sampleArchive } from "./archive";
import { conversations, migration } from "./content/conversations";
import { sessions } from "./content/sessions";
import { isSample, SAMPLE_ID_PREFIX, SAMPLE_SOURCE_NAME, SAMPLE_TAG } from "./markers";

/** Imports whatever is missing from the sample data, and returns the id of its data source. */
export async function loadSample(): Promise<string> {
  const { dataSources } = await query(DataSourcesDocument, {});
  const { id } =
    dataSources.find(({ metadata }) => isSample(metadata)) ??
    (await mutate(NewDataSourceDocument, { name: SAMPLE_SOURCE_NAME })).createDataSource;
  await mutate(ChangeDataSourceDocument, { id, input: { metadata: { sample: true } } });
  // The approval makes its conversation the most recent, so it comes before the one that should open first.
  await importArchive(sampleArchive([migration], []), id);
  await addApproval();
  await importArchive(sampleArchive(conversations, sessions), id);
  return id;
}

async function importArchive(archive: File, source: string) {
  const { problems } = await importFile(archive, { source });
  const failure = problems.find(({ error }) => error)?.error;
  if (failure) throw new Error(failure);
}

/**
 * Deletes the sample data. Its data source is also deleted, unless the user has their own conversations in it. Returns
 * whether the data source was deleted.
 */
export async function removeSample(source: string): Promise<boolean> {
  await removeSampleSessions();
  // A fork also has the sample tag but belongs to the user, so the external id is checked too. The oldest conversations
  // are deleted first, so that the page does not jump from one to the next.
  const { nodes } = (await query(SampleConversationsDocument, { source, tag: SAMPLE_TAG })).conversations;
  for (const { id } of nodes.filter(({ externalId }) => externalId?.startsWith(SAMPLE_ID_PREFIX)).reverse()) {
    await mutate(RemoveConversationDocument, { id });
  }
  try {
    await mutate(RemoveDataSourceDocument, { id: source, withConversations: false });
    return true;
  } catch (error) {
    if (errorCode(error) !== "INVALID_STATE") throw error;
    await mutate(ChangeDataSourceDocument, { id: source, input: { metadata: { sample: null } } });
    return false;
  }
}

export async function removeSampleSessions() {
  for (const job of new Set(sessions.map((session) => session.job))) {
    const { nodes } = (await query(SampleSessionsDocument, { job })).sessions;
    for (const { id } of nodes.filter(({ metadata }) => isSample(metadata)))
      await mutate(RemoveSampleSessionDocument, { id });
  }
}
