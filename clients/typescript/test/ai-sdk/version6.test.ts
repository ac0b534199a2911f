import { vi } from "vitest";
import "./recording.js";
import { expect, isVersion6, test } from "./app.js";

// The adapter and the tests both get the real version 6, which is installed under another name.
vi.mock("ai", () => import("ai6"));
vi.mock("@ai-sdk/openai-compatible", () => import("openai-compatible6"));

test("these tests run on version 6", () => expect(isVersion6).toBe(true));
