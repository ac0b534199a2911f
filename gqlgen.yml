schema:
  - schema.graphqls

exec:
  package: generated
  filename: graph/generated/generated.go
  # List elements resolve in turn. Batching does not need them to overlap, and
  # one goroutine for each element of each nested list would have no bound.
  worker_limit: 1

model:
  package: generated
  filename: graph/generated/roots.go

# There is no resolver section: the resolvers in graph/ are written by hand, one
# file a subject, and the compiler checks them against the generated interfaces.

autobind:
  - github.com/thoughtline/thoughtline/models

omit_complexity: true
omit_typed_input_unmarshalers: true
skip_mod_tidy: true
skip_validation: true

models:
  ID:
    model: github.com/thoughtline/thoughtline/graph/scalars.ID
  String:
    model:
      - github.com/thoughtline/thoughtline/graph/scalars.String
      - github.com/thoughtline/thoughtline/graph/scalars.Text
  Int:
    model: github.com/thoughtline/thoughtline/graph/scalars.Int
  Float:
    model: github.com/99designs/gqlgen/graphql.Float
  DateTime:
    model: github.com/thoughtline/thoughtline/graph/scalars.DateTime
  JSON:
    model: github.com/thoughtline/thoughtline/graph/scalars.JSON
  Cursor:
    model: github.com/thoughtline/thoughtline/graph/scalars.Cursor
  Upload:
    model: github.com/thoughtline/thoughtline/graph/scalars.Upload
  Event:
    model: github.com/thoughtline/thoughtline/models.TypedEvent
  Conversation:
    fields:
      tags: { fieldName: TagList }
  Attachment:
    fields:
      text: { fieldName: FileText }
  File:
    fields:
      size: { fieldName: SizeInBytes }
  User:
    fields:
      role: { resolver: true }
