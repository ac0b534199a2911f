// An Apollo Client link that sends its operations through a Thoughtline client.
import { ApolloLink } from "@apollo/client/link";
import { Kind, OperationTypeNode, parseType, visit, type DocumentNode, type FieldNode } from "graphql";
import { Observable } from "rxjs";
import type { Thoughtline } from "./client.js";
import { ThoughtlineError } from "./errors.js";

/**
 * A terminating link. It resumes every subscription from its last cursor, whether or not the subscription mentions
 * cursors, and it retries queries. Pass `context: { retry: true }` with a mutation that is harmless to repeat.
 */
export class ThoughtlineLink extends ApolloLink {
  #client: Thoughtline;

  constructor(client: Thoughtline) {
    super();
    this.#client = client;
  }

  override request(operation: ApolloLink.Operation): Observable<ApolloLink.Result> {
    const { query, variables, operationType } = operation;
    return new Observable((observer) => {
      const controller = new AbortController();
      const { signal } = controller;
      const run = async () => {
        if (operationType !== OperationTypeNode.SUBSCRIPTION) {
          const { retry = operationType === OperationTypeNode.QUERY } = operation.getContext() as { retry?: boolean };
          return observer.next({
            data: await this.#client.request<Data>(query as object, variables, { retry, signal }),
          });
        }
        const resumable = makeResumable(query, variables);
        for await (const data of this.#client.subscribe<Data>(resumable.query as object, resumable.variables, {
          signal,
        }))
          observer.next({ data });
      };
      run().then(
        () => observer.complete(),
        (error: unknown) => {
          // Apollo's error policies apply only to errors that arrive as a result. An outage is a network error instead.
          if (!(error instanceof ThoughtlineError) || !error.response || error.transient) return observer.error(error);
          observer.next(error.response as ApolloLink.Result);
          observer.complete();
        },
      );
      return () => controller.abort();
    });
  }
}

type Data = Record<string, unknown>;

const name = (value: string) => ({ kind: Kind.NAME, value }) as const;
const afterVariable = { kind: Kind.VARIABLE, name: name("after") } as const;
const rootFields = new Set(["events", "thoughtAdded", "worldLineSwitched"]);
const cursorField: FieldNode = { kind: Kind.FIELD, name: name("cursor") };

/** Makes a subscription take `$after` and select `cursor`. The cursor that it had as its argument becomes the variable's value. */
function makeResumable(document: DocumentNode, given: Record<string, unknown>) {
  const variables = { ...given };
  let replaced: string | undefined;
  const withField = visit(document, {
    Field(field) {
      if (!rootFields.has(field.name.value) || !field.selectionSet) return;
      const after = field.arguments?.find((argument) => argument.name.value === "after")?.value;
      if (after?.kind === Kind.VARIABLE) variables.after = given[(replaced = after.name.value)];
      if (after?.kind === Kind.STRING) variables.after = after.value;
      const others = field.arguments?.filter((argument) => argument.name.value !== "after") ?? [];
      return {
        ...field,
        arguments: [...others, { kind: Kind.ARGUMENT, name: name("after"), value: afterVariable }],
        selectionSet: { ...field.selectionSet, selections: [...field.selectionSet.selections, cursorField] },
      };
    },
  });
  if (replaced && replaced !== "after") delete variables[replaced];
  const query = visit(withField, {
    OperationDefinition: (operation) => ({
      ...operation,
      variableDefinitions: [
        ...(operation.variableDefinitions ?? []).filter(
          ({ variable }) => ![replaced, "after"].includes(variable.name.value),
        ),
        { kind: Kind.VARIABLE_DEFINITION, variable: afterVariable, type: parseType("Cursor") },
      ],
    }),
  });
  return { query, variables };
}
