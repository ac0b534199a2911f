import type { CodegenConfig } from "@graphql-codegen/cli";

export default {
  schema: "../../schema.graphqls",
  documents: "src/**/*.graphql",
  emitLegacyCommonJSImports: false,
  generates: {
    "src/generated/": {
      preset: "client",
      presetConfig: { fragmentMasking: false },
      config: {
        documentMode: "string",
        enumsAsTypes: true,
        useTypeImports: true,
        strictScalars: true,
        skipTypename: true,
        // The server sends every selected field, so a result has no optional ones.
        avoidOptionals: { field: true },
        scalars: { DateTime: "string", Cursor: "string", JSON: "unknown", Upload: "Blob" },
      },
    },
  },
} satisfies CodegenConfig;
