import "./recording.js";
import { expect, isVersion6, test } from "./app.js";

test("these tests run on version 7", () => expect(isVersion6).toBe(false));
