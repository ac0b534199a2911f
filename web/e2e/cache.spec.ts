import { gql } from "@apollo/client";
import { expect, test } from "@playwright/test";
import { cache } from "../src/api/cache";

test("an older copy of a conversation does not replace a newer one, until revisions are reset", () => {
  const query = gql`
    {
      conversation(id: "1") {
        id
        revision
        title
      }
    }
  `;
  const titleAfter = (revision: number, title: string) => {
    cache.writeQuery({ query, data: { conversation: { __typename: "Conversation", id: "1", revision, title } } });
    return cache.readQuery({ query }).conversation.title;
  };
  expect(titleAfter(5, "Renamed")).toBe("Renamed");
  expect(titleAfter(4, "Late answer")).toBe("Renamed");
  expect(titleAfter(6, "Renamed again")).toBe("Renamed again");
  cache.resetRevisions();
  expect(titleAfter(2, "From the backup")).toBe("From the backup");
});
