import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

export default defineConfig({
  test: { ...base.test, include: ["test/ai-sdk/real.ts"], expect: { poll: { timeout: 170_000, interval: 20 } } },
});
