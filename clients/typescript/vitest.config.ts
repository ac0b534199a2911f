import { defineConfig } from "vitest/config";

// The tests run bin/thoughtline as it is. `make test-clients` builds it first.
export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    globalSetup: "test/support/globalSetup.ts",
    maxWorkers: 2,
    // Tests wait on signals, so these only bound one that fails.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
  },
});
