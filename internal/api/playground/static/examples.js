/** @typedef {{ title: string, query: string, variables: string }} Example */

// crypto.randomUUID is not available on pages that are served over plain HTTP from another machine.
function uuid() {
  const hex = Array.from(crypto.getRandomValues(new Uint8Array(15)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{3})(.{3})/, "$1-$2-4$3-8$4-");
}

/** @param {object} variables */
const json = (variables) => JSON.stringify(variables, null, 2);

/**
 * Returns the examples, with new ids on each call. They run unedited, in any order and any number of times.
 * @returns {Example[]}
 */
export const examples = () => [
  {
    title: "Watch live",
    query: `# Run this, then run "Add a thought" or "Branch a chat".
# It stays open while you are in another tab.
subscription Watch {
  events(kinds: [THOUGHT_ADDED, WORLD_LINE_SWITCHED]) {
    kind
    cursor
    ... on ThoughtAdded {
      thought { thoughtNumber content }
    }
    ... on WorldLineSwitched {
      conversation { title }
      worldLine
    }
  }
}
`,
    variables: "",
  },
  {
    title: "Add a thought",
    query: `# The session has an id of our choosing, so it is
# made only once. Each run adds one more thought.
mutation Think($session: ID!, $content: String!) {
  createSession(
    input: { id: $session, name: "The slow report" }
  ) { id }
  addThought(
    input: { sessionId: $session, content: $content }
  ) {
    thoughtNumber
    content
  }
}
`,
    variables: json({ session: uuid(), content: "Check the query plan first." }),
  },
  {
    title: "Branch a chat",
    query: `# Each run gives the question another answer,
# and switches the worldLine to it.
mutation Branch($chat: ID!, $question: ID!, $answer: ID!) {
  createConversation(input: { id: $chat }) { id }
  question: appendMessage(input: {
    id: $question, conversationId: $chat, role: USER
    message: { content: "Why is the report slow?" }
  }) { id }
  answer: appendMessage(input: {
    id: $answer, conversationId: $chat, role: ASSISTANT
    message: { content: "It scans every order." }
  }) { id }
  createBranch(input: {
    conversationId: $chat, parentId: $question
    role: ASSISTANT
    message: { content: "An index is missing." }
  }) {
    siblingIds
    conversation { title worldLine }
  }
}
`,
    variables: json({ chat: uuid(), question: uuid(), answer: uuid() }),
  },
  {
    title: "Rate a reply",
    query: `# Stores a reply with its tokens and cost, and rates it.
mutation Rate($chat: ID!, $node: ID!, $reply: ID!) {
  createConversation(
    input: { id: $chat, title: "A rated reply" }
  ) { id }
  appendMessage(input: {
    id: $node, conversationId: $chat, role: ASSISTANT
    message: {
      id: $reply, author: "example-model"
      content: "Restart the database."
      usage: { inputTokens: 820, outputTokens: 6, cost: 0.002 }
    }
  }) { id }
  setFeedback(
    versionId: $reply, rating: DOWN, comment: "It did not help."
  ) {
    feedback { rating comment }
  }
}
`,
    variables: json({ chat: uuid(), node: uuid(), reply: uuid() }),
  },
  {
    title: "Read usage",
    query: `# Run "Rate a reply" first, to have something to add up.
query Usage($from: DateTime!) {
  usage(from: $from, groupBy: [MODEL]) {
    model
    inputTokens
    outputTokens
    cost
  }
}
`,
    variables: json({ from: new Date(Date.now() - 7 * 24 * 3600 * 1000).toISOString() }),
  },
  {
    title: "Read sessions",
    query: `query Sessions($first: Int) {
  sessions(first: $first) {
    totalCount
    nodes {
      name
      status
      thoughts { thoughtNumber content isRevision }
      statistics { totalThoughts revisionCount }
    }
  }
}
`,
    variables: json({ first: 5 }),
  },
  {
    title: "Read chats",
    query: `query Conversations($first: Int) {
  conversations(first: $first) {
    nodes {
      title
      messages(last: 10) {
        nodes {
          role
          siblingIds
          currentVersion { content }
        }
      }
    }
  }
}
`,
    variables: json({ first: 5 }),
  },
];
