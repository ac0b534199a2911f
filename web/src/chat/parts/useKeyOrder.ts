import { print } from "graphql";
import { useEffect, useState } from "react";
import { authorizationHeader } from "../../api/account";
import { ToolValuesDocument, type ToolValuesQuery } from "../../api/generated/graphql";
import { mayBeReordered, parseJson } from "../../api/json";
import { graphqlUrl } from "../../api/urls";
import type { ToolCall } from "./adapters";

type Values = Pick<ToolCall, "input" | "output">;

const orderedValues = new WeakMap<ToolCall, Values>();
/** The calls of a version that are rendered together share one request. */
const startedRequests = new Map<string, ReturnType<typeof fetchCalls>>();

/** The client parses every response, which loses the order, so this reads the response's text. */
async function fetchCalls(versionId: string) {
  const response = await fetch(graphqlUrl, {
    method: "POST",
    headers: { ...authorizationHeader(), "Content-Type": "application/json" },
    body: JSON.stringify({ query: print(ToolValuesDocument), variables: { versionId } }),
  });
  const node = (parseJson(await response.text()) as { data?: ToolValuesQuery }).data?.node;
  return node && "toolCalls" in node ? node.toolCalls : [];
}

/**
 * Returns a call's input and output with their keys in the stored order. JavaScript moves a key such as "2024" to the
 * front, so a call that has one is read again. Until then, or if that fails, only the order is wrong.
 */
export function useKeyOrder(call: ToolCall, versionId: string | undefined): Values {
  const [, setLoaded] = useState<Values>();
  useEffect(() => {
    if (!versionId || orderedValues.has(call) || !mayBeReordered([call.input, call.output])) return;
    if (!startedRequests.has(versionId)) {
      startedRequests.set(
        versionId,
        fetchCalls(versionId).catch(() => []),
      );
      queueMicrotask(() => startedRequests.delete(versionId));
    }
    void startedRequests.get(versionId)!.then((calls) => {
      const values = calls.find(({ id }) => id === call.id);
      if (!values) return;
      orderedValues.set(call, values);
      setLoaded(values);
    });
  }, [call, versionId]);
  return orderedValues.get(call) ?? call;
}
