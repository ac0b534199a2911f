import type { CodegenConfig } from "@graphql-codegen/cli";

export default {
  schema: "../schema.graphqls",
  documents: ["src/**/*.{ts,tsx,graphql}", "!src/api/generated/**"],
  generates: {
    "src/api/generated/": {
      preset: "client",
      presetConfig: { fragmentMasking: false },
      config: {
        enumsAsTypes: true,
        useTypeImports: true,
        strictScalars: true,
        scalars: { DateTime: "string", Cursor: "string", JSON: "unknown", Upload: "globalThis.File" },
      },
    },
  },
} satisfies CodegenConfig;
